"""What a front end stores for itself: the message that shows each table, and notes by name."""

import secrets

from bot.store.cache import Cache
from bot.store.reader import Reader
from bot.store.records import TableKey
from bot.store.unit_of_work import UnitOfWork
from bot.store.writer import Writer


class Notebook:
    def __init__(self, writer: Writer, reader: Reader, cache: Cache) -> None:
        self._writer, self._reader, self._cache = writer, reader, cache

    async def live_messages(self) -> dict[TableKey, int | None]:
        """Return every open table, and every table whose live message is still up, with that message."""
        return dict.fromkeys(self._cache.all_tables()) | await self._reader.messages()

    async def swap_message(self, key: TableKey, message_id: int | None) -> int | None:
        """Remember a table's live message, and return the one that it replaces."""
        return await self._writer.submit(key.guild_id, None, lambda unit: unit.swap_message(key, message_id))

    async def note(self, name: str) -> str | None:
        return await self._writer.submit(0, None, lambda unit: unit.stored.driver.note(name))

    async def set_note(self, name: str, value: str) -> None:
        async def decide(unit: UnitOfWork) -> None:
            unit.changes.notes[name] = value

        await self._writer.submit(0, None, decide)

    async def try_writing(self) -> None:
        """Check that the database accepts writes. Each process uses its own row, so none blocks another."""
        shards = self._cache.database.driver.shards
        await self.set_note(f"written by {shards.ids[0]}/{shards.count}", secrets.token_hex(8))
