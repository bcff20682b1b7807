"""Plugs wallets, standings and seasons into the casino."""

from bot.features.economy import commands
from bot.features.economy.leaderboards import Leaderboards
from bot.features.economy.records import Records
from bot.features.economy.wallets import Wallets
from bot.service.feature import Feature
from bot.service.services import Services
from bot.text.refusals import sentences_in


class Economy(Feature):
    sentences = sentences_in("bot.features.economy")

    def __init__(self, services: Services) -> None:
        wallets, records, handle = Wallets(services.writer), Records(services), services.handle
        leaderboards = self.leaderboards = Leaderboards(services)
        handle(commands.ShowBalance, wallets.balance)
        handle(commands.ClaimDaily, wallets.daily)
        handle(commands.Give, wallets.give)
        handle(commands.ShowStats, records.stats)
        handle(commands.ShowHistory, records.history)
        handle(commands.ShowLeaderboard, leaderboards.page)
        handle(commands.EndSeason, leaderboards.end_season)
