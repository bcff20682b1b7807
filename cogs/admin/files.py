"""/casino import, export and audit."""

import codecs
from collections.abc import Sequence
from contextlib import aclosing

import discord
from cachetools import LRUCache

from bot.core.refusal import Refusal
from bot.imports.rows import Remedy, Sheet
from bot.service.reports import Caller
from bot.store.audit import audit
from bot.store.exports import export
from bot.ui import admin_notes
from bot.ui.callers import check_can_attach
from bot.ui.controls import STALE_BUTTON, Button
from bot.ui.notes import Note, Picture
from bot.ui.reply import Context
from cogs.admin.base import REASON, AdminBase, admin
from cogs.declare import choices, command

LARGEST_EXPORT = 10 * 10**6
_EXPORTS = ("balances", "ledger")
_PREVIEWS_KEPT = 16
_PREVIEWS_KEPT_FOR_A_SERVER = 3
_LATEST_ACTIONS = 10


class FileCommands(AdminBase):
    async def cog_load(self) -> None:
        await super().cog_load()
        self._previews: LRUCache[tuple[int, str], Sheet] = LRUCache(_PREVIEWS_KEPT)
        self.on_answer("import", self._import)
        self.route("export", lambda press, route, caller: self._export(press, ":".join(route), caller))

    @command(
        admin,
        "import",
        file="Red's bank file, an UnbelievaBoat page, a CSV, or a zip of pages",
        file2="Another page",
        file3="Another page",
        reason=REASON,
    )
    async def import_(
        self,
        ctx: Context,
        file: discord.Attachment,
        file2: discord.Attachment | None = None,
        file3: discord.Attachment | None = None,
        reason: str | None = None,
    ) -> None:
        """Preview, then set, balances from another bot or a spreadsheet."""
        attachments: Sequence[discord.Attachment] = ctx.message.attachments or [
            a for a in (file, file2, file3) if a
        ]

        async def work(caller: Caller) -> list[Note]:
            with self.casino.uploads.turn(caller.guild_id, sum(a.size for a in attachments)):
                files = [(attachment.filename, await attachment.read()) for attachment in attachments]
                sheet = await self.casino.uploads.read(caller.guild_id, files)
            self._keep_preview(caller, sheet)
            return [self.ask(caller, "import", *admin_notes.import_preview(sheet))]

        await self.serve(ctx, reason, work)

    @command(admin, "export", what="The balances, or every transfer")
    @choices(what=_EXPORTS)
    async def export_(self, ctx: Context, what: str = "balances") -> None:
        """Download the balances or the ledger as CSV."""

        async def work(caller: Caller) -> list[Note]:
            if ctx.interaction:
                return await self._export(ctx.interaction, what, caller)
            # An answer to a mention is public. A press's is not.
            return [
                Note(
                    "Press for the file, which only you will see.",
                    rows=([Button("Download", ("export", what))],),
                )
            ]

        await self.desk.serve(ctx, work)

    @command(admin, "audit")
    async def audit_(self, ctx: Context) -> None:
        """Check every balance and stake against the ledger, and list the latest actions."""

        async def work(caller: Caller) -> list[Note]:
            with self.casino.long_reads.turn(caller.guild_id):
                [found] = await audit(self.casino.location, caller.guild_id)
            latest = await self.casino.reader.deeds(caller.guild_id, _LATEST_ACTIONS)
            return [admin_notes.audit(found, await self.casino.journal.describe(caller.guild_id, latest))]

        await self.desk.serve(ctx, work)

    def _keep_preview(self, caller: Caller, sheet: Sheet) -> None:
        # A server's own oldest preview makes room, so that it cannot push out those of other servers.
        own = [key for key in self._previews if key[0] == caller.guild_id]
        if len(own) >= _PREVIEWS_KEPT_FOR_A_SERVER:
            del self._previews[own[0]]
        self._previews[caller.guild_id, f"confirm:{caller.action_id}"] = sheet

    async def _import(self, _press: discord.Interaction, caller: Caller, answer: str) -> Note:
        sheet = self._previews.pop((caller.guild_id, caller.action_id), None)
        if sheet is None:
            raise Refusal(
                "That preview has been used, or I no longer have it. `/casino import` makes another."
            )
        if answer not in (list(Remedy) if sheet.misfits else [""]):
            raise Refusal(STALE_BUTTON)
        balances = sheet.balances(Remedy(answer) if answer else None)
        return self.tell(await self.casino.sweeps.load(caller, balances))

    async def _export(self, asker: discord.Interaction, what: str, caller: Caller) -> list[Note]:
        if what not in _EXPORTS:
            raise Refusal(STALE_BUTTON)
        check_can_attach(asker)
        # The mark tells a spreadsheet that the file is UTF-8.
        content = bytearray(codecs.BOM_UTF8)
        with self.casino.long_reads.turn(caller.guild_id):
            async with aclosing(
                export(self.casino.location, caller.guild_id, ledger=what == "ledger")
            ) as pieces:
                async for piece in pieces:
                    content += piece.encode()
                    if len(content) > LARGEST_EXPORT:
                        raise Refusal(
                            "That is over 10 MB, more than Discord takes. The host can use `croupier export`."
                        )
        return [
            Note(
                f"This server's {what}.",
                pictures=(Picture(f"{what}.csv", bytes(content), what),),
                private=True,
            )
        ]
