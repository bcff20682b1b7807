"""Imports, exports and audits that an admin asks for."""

import codecs
from collections.abc import Sequence
from contextlib import aclosing
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, cast

from cachetools import LRUCache

from bot.core.refusal import Refusal
from bot.features.imports import exports
from bot.features.imports.readers.limits import IN_DISCORD
from bot.features.imports.readers.reading import read_sheet
from bot.features.imports.readers.rows import Sheet
from bot.service.admin_log import AdminLog
from bot.service.events import AdminActed
from bot.service.requests import Request
from bot.service.rights import check_not_named
from bot.service.workers.turns import Turns
from bot.service.workers.worker import Worker
from bot.store.engines.location import Location
from bot.store.maintenance.audit import Audit, audit

if TYPE_CHECKING:
    from bot.features.admin.commands import PreviewImport

MOST_AT_ONCE = 8
READING_SECONDS = 30
LARGEST_EXPORT = 10 * 10**6
_PREVIEWS_KEPT = 16
_PREVIEWS_KEPT_FOR_A_SERVER = 3
_LATEST_ACTIONS = 10


class Upload(Protocol):
    """A file that is fetched only if it is small enough, and its server's turn has come."""

    filename: str
    size: int

    async def read(self) -> bytes: ...


class AuditReport(NamedTuple):
    audit: Audit
    latest: list[AdminActed]


class Files:
    def __init__(self, location: Location, admin_log: AdminLog, long_reads: Turns) -> None:
        self._location, self._log, self._long_reads = location, admin_log, long_reads
        # A process of its own, so that odds never wait for an upload.
        self._worker = Worker(most_waiting=MOST_AT_ONCE, most_seconds=READING_SECONDS, niceness=10)
        self._uploads = Turns(MOST_AT_ONCE, already="import.already_reading", busy="import.readers_busy")
        self._previews: LRUCache[tuple[int, str | None], Sheet] = LRUCache(_PREVIEWS_KEPT)

    def close(self) -> None:
        self._worker.close()

    async def preview(self, request: Request[Any], uploads: Sequence[Upload]) -> Sheet:
        """Read the files, and keep their balances until the request is confirmed."""
        IN_DISCORD.check_size(sum(upload.size for upload in uploads))
        columns = cast("PreviewImport", request.command).columns
        with self._uploads.take(request.guild_id):
            files = [(upload.filename, await upload.read()) for upload in uploads]
            sheet = await self._worker.run(read_sheet, files, request.guild_id, IN_DISCORD, columns)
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

    async def audit(self, guild_id: int) -> AuditReport:
        with self._long_reads.take(guild_id):
            [found] = await audit(self._location, guild_id)
        return AuditReport(found, await self._log.latest(guild_id, _LATEST_ACTIONS))
