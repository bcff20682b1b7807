"""/casino import, export and audit."""

from functools import partial

import discord

from bot.core.refusal import Refusal
from bot.discord_ui.actors import check_can_attach, event_id_of
from bot.discord_ui.dispatcher import Answer
from bot.discord_ui.reply import Mention, Source, interaction_of
from bot.features.admin.commands import AuditBooks
from bot.features.admin.words import actions
from bot.features.imports import messages
from bot.features.imports.commands import ConfirmImport, Export, PreviewImport
from cogs.admin.base import REASON, AdminBase, admin
from cogs.declare import choices, command

_EXPORTS = ("balances", "ledger")


class FileCommands(AdminBase):
    async def cog_load(self) -> None:
        await super().cog_load()
        self.on_answer("import", self._import)
        self.dispatcher.route("export", lambda press, route: self._export(press, ":".join(route)))

    @command(
        admin,
        "import",
        file="Balances as a workbook, CSV or JSON, or a zip of such files",
        file2="Another page",
        file3="Another page",
        reason=REASON,
        column="The column with the balances, or several to add, such as: wallet, bank",
    )
    async def import_(
        self,
        source: Source,
        file: discord.Attachment,
        file2: discord.Attachment | None = None,
        file3: discord.Attachment | None = None,
        reason: str | None = None,
        column: str | None = None,
    ) -> None:
        """Preview, then set, balances from another bot or a spreadsheet."""
        files = (
            source.message.attachments
            if isinstance(source, Mention)
            else list(filter(None, (file, file2, file3)))
        )
        await self.answer(
            source,
            PreviewImport(files, [column] if column else []),
            lambda sheet, _: self.question(messages.import_preview(sheet), event_id_of(source), reason),
            reason,
        )

    @command(admin, "export", what="The balances, or every transfer")
    @choices(what=_EXPORTS)
    async def export_(self, source: Source, what: str = "balances") -> None:
        """Download the balances or the ledger as CSV."""
        if interaction_of(source):
            await self._export(source, what)
        else:
            # An answer to a mention is public. A press's is not.
            await self.dispatcher.say(source, messages.offer_export(what))

    @command(admin, "audit")
    async def audit_(self, source: Source) -> None:
        """Check every balance and stake against the ledger, and list the latest actions."""
        await self.answer(source, AuditBooks(), partial(actions.audit, phrasebook=self.dispatcher.phrasebook))

    async def _import(self, press: discord.Interaction, question_id: str, remedy: str) -> Answer:
        return await self.confirm(press, question_id, ConfirmImport(remedy), self.acted)

    async def _export(self, source: Source, what: str) -> None:
        if what not in _EXPORTS:
            raise Refusal("unknown_button")
        check_can_attach(source)
        await self.answer(source, Export(ledger=what == "ledger"), partial(messages.exported, what=what))
