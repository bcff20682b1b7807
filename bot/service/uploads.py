"""Reading the files that admins upload, in a process of their own, so that odds never wait for them."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from bot.core.refusal import Refusal
from bot.imports.archives import File
from bot.imports.limits import IN_DISCORD
from bot.imports.reading import read_sheet
from bot.imports.rows import Sheet
from bot.service.workers import Worker

MOST_AT_ONCE = 8
READING_SECONDS = 30


class Uploads:
    def __init__(self) -> None:
        self._worker = Worker(most_waiting=MOST_AT_ONCE, most_seconds=READING_SECONDS, niceness=10)
        self._servers: set[int] = set()

    def close(self) -> None:
        self._worker.close()

    @contextmanager
    def turn(self, guild_id: int, size: int) -> Iterator[None]:
        """Hold a server's one place in the queue, while `size` bytes of its files are fetched and read."""
        IN_DISCORD.check_size(size)
        if guild_id in self._servers:
            raise Refusal("I am still reading this server's last import. Try again when it is answered.")
        if len(self._servers) >= MOST_AT_ONCE:
            raise Refusal("I am reading other servers' imports just now. Try again in a minute.")
        self._servers.add(guild_id)
        try:
            yield
        finally:
            self._servers.remove(guild_id)

    async def read(self, guild_id: int, files: Sequence[File]) -> Sheet:
        """Call this during the server's `turn`."""
        return await self._worker.run(read_sheet, files, guild_id, IN_DISCORD)
