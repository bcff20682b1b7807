"""Reading the files that an admin uploads, and making those that they download."""

import codecs
from collections.abc import Sequence
from contextlib import aclosing
from functools import partial
from typing import Any

from cachetools import LRUCache

from bot.core.refusal import Refusal
from bot.features.imports import exports
from bot.features.imports.commands import PreviewImport
from bot.features.imports.readers.archives import File
from bot.features.imports.readers.limits import IN_DISCORD, Limits
from bot.features.imports.readers.reading import read_sheet
from bot.features.imports.readers.rows import Sheet
from bot.service.requests import Request
from bot.service.rights import check_not_named
from bot.service.workers.priority_queue import Priority
from bot.service.workers.turns import Turns
from bot.service.workers.worker import Worker
from bot.store.engines.location import Location

MOST_AT_ONCE = 8
LARGEST_EXPORT = 10 * 10**6
_PREVIEWS_KEPT = 16
_PREVIEWS_KEPT_FOR_A_SERVER = 3


async def read_in_worker(
    worker: Worker, files: Sequence[File], guild_id: int, limits: Limits, columns: Sequence[str]
) -> Sheet:
    """Read files as one import, in a process that is killed if they take too much memory or time."""
    memory = limits.memory_for(sum(len(content) for _, content in files))
    try:
        return await worker.submit(
            partial(read_sheet, files, guild_id, limits, columns), Priority.NORMAL, memory
        )
    except Refusal as refusal:
        if refusal.code == "job_too_large":
            raise Refusal("import.too_much_memory", way_out=limits.way_out) from None
        raise


class Files:
    def __init__(self, location: Location, long_reads: Turns) -> None:
        self._location, self._long_reads = location, long_reads
        # A process of its own, so that odds never wait for an upload.
        self._worker = Worker(most_waiting=MOST_AT_ONCE, most_seconds=IN_DISCORD.most_seconds, niceness=10)
        self._uploads = Turns(MOST_AT_ONCE, already="import.already_reading", busy="import.readers_busy")
        self._previews: LRUCache[tuple[int, str | None], Sheet] = LRUCache(_PREVIEWS_KEPT)

    def close(self) -> None:
        self._worker.close()

    async def preview(self, request: Request[Any], asked: PreviewImport) -> Sheet:
        """Read the files, and keep their balances until the request is confirmed."""
        IN_DISCORD.check_size(sum(upload.size for upload in asked.files))
        with self._uploads.take(request.guild_id):
            files = [(upload.filename, await upload.read()) for upload in asked.files]
            sheet = await read_in_worker(self._worker, files, request.guild_id, IN_DISCORD, asked.columns)
        check_not_named(request.actor, (row[0] for row in sheet.rows), "import_names_manager")
        # A server's own oldest preview makes room, so that it cannot push out those of other servers.
        own = [key for key in self._previews if key[0] == request.guild_id]
        if len(own) >= _PREVIEWS_KEPT_FOR_A_SERVER:
            del self._previews[own[0]]
        self._previews[request.guild_id, request.id] = sheet
        return sheet

    def take_preview(self, request: Request[Any]) -> Sheet:
        if (sheet := self._previews.pop((request.guild_id, request.confirms), None)) is None:
            raise Refusal("preview_gone")
        return sheet

    async def export(self, guild_id: int, *, ledger: bool) -> bytes:
        # The mark tells a spreadsheet that the file is UTF-8.
        content = bytearray(codecs.BOM_UTF8)
        with self._long_reads.take(guild_id):
            async with aclosing(exports.export(self._location, guild_id, ledger=ledger)) as pieces:
                async for piece in pieces:
                    content += piece.encode()
                    if len(content) > LARGEST_EXPORT:
                        raise Refusal("export_too_large")
        return bytes(content)
