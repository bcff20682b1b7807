"""Plugs wallets, standings and seasons into the casino."""

from bot.core.parsing.amounts import parse_number
from bot.features.admin.feature import Admin
from bot.features.economy import commands
from bot.features.economy.leaderboards import Leaderboards
from bot.features.economy.records import Records
from bot.features.economy.seasons import Seasons
from bot.features.economy.wallets import Wallets
from bot.service.feature import Feature
from bot.service.services import Services
from bot.text.refusals import sentences_in


class Economy(Feature):
    sentences = sentences_in("bot.features.economy")

    def __init__(self, services: Services) -> None:
        writer, reader, handle = services.writer, services.reader, services.handle
        wallets = self.wallets = Wallets(writer)
        records = self.records = Records(writer, reader, services.games, services.odds)
        leaderboards = self.leaderboards = Leaderboards(writer, reader, services.options.directory)
        seasons = Seasons(services.feature(Admin).bulk, leaderboards)
        handle(
            commands.ShowBalance,
            lambda request, asked: wallets.balance(request, asked.member or request.member),
        )
        handle(commands.ClaimDaily, lambda request, _: wallets.daily(request))
        handle(commands.Give, lambda request, asked: wallets.give(request, asked.member, asked.amount))
        handle(
            commands.ShowStats,
            lambda request, asked: records.stats(request.guild_id, asked.member or request.member),
        )
        handle(
            commands.ShowHistory, lambda request, asked: records.history(request, asked.page, asked.member)
        )
        handle(
            commands.ShowLeaderboard,
            lambda request, asked: leaderboards.page(request, parse_number(asked.season), asked.page),
        )
        handle(
            commands.EndSeason, lambda request, asked: seasons.end(request, check_members=asked.check_members)
        )
