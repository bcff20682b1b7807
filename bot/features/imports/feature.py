"""Plugs imports and exports into the casino."""

from bot.features.admin.feature import Admin
from bot.features.imports import commands
from bot.features.imports.uploads import Files
from bot.service.feature import Feature
from bot.service.services import Services
from bot.text.refusals import sentences_in


class Imports(Feature):
    sentences = sentences_in("bot.features.imports")

    def __init__(self, services: Services) -> None:
        files = self.files = Files(services.location, services.long_reads)
        load, handle = services.feature(Admin).bulk.load, services.handle
        handle(commands.PreviewImport, files.preview)
        handle(
            commands.ConfirmImport,
            lambda request, asked: load(request, files.take_preview(request).balances(asked.remedy)),
        )
        handle(
            commands.ImportBalances, lambda request, asked: load(request, asked.sheet.balances(asked.remedy))
        )
        handle(commands.Export, lambda request, asked: files.export(request.guild_id, ledger=asked.ledger))

    def stop(self) -> None:
        self.files.close()
