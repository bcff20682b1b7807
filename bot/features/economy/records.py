"""A player's statistics and history."""

from collections import Counter
from fractions import Fraction
from typing import Any

from bot.core.chips import GIFT_REASONS, Reason
from bot.features.economy.commands import History, ShowHistory, ShowStats, Stats
from bot.service.paging import MOST_PAGES, PAGE
from bot.service.requests import Request
from bot.service.rights import check_admin
from bot.service.services import Services
from bot.service.wallets.accounts import player_or_stand_in, stored_or_stand_in
from bot.service.wallets.statistics import bet_of, game_of
from bot.store.records import Player
from bot.store.unit_of_work import UnitOfWork

CHART_ENTRIES = 1_000


class Records:
    def __init__(self, services: Services) -> None:
        self._writer, self._reader = services.writer, services.reader
        self._games, self._odds = services.games, services.odds

    async def stats(self, request: Request[Any], asked: ShowStats) -> Stats:
        guild_id, member = request.guild_id, asked.member or request.member
        player = await self._writer.submit(guild_id, None, lambda unit: player_or_stand_in(unit, member))
        exposures = await self._reader.exposures(guild_id, player.account)
        # The edge of a game that has been removed can no longer be worked out.
        stakes = {terms: stake for terms, stake in exposures.items() if game_of(terms) in self._games}
        odds = await self._odds.solve([bet_of(terms, self._games) for terms in stakes]) if stakes else []
        expected = Fraction(-sum(bet.edge * stake for bet, stake in zip(odds, stakes.values(), strict=True)))
        changes: Counter[str] = Counter()
        for entry in await self._reader.entries(guild_id, player.account, 0, CHART_ENTRIES):
            if entry.transfer.reason is not Reason.WELCOME:
                changes[entry.action_id] += entry.transfer.gain + entry.transfer.staking
        balances = [player.chips]
        for change in filter(None, changes.values()):
            balances.append(balances[-1] - change)
        return Stats(player, expected, balances[::-1])

    async def history(self, request: Request[Any], asked: ShowHistory) -> History:
        """Return a page of the asker's history. An admin may ask for any member's."""
        member, page = asked.member or request.member, min(asked.page, MOST_PAGES)
        is_own = member.user_id == request.member.user_id

        async def find(unit: UnitOfWork) -> Player:
            if is_own:
                return await player_or_stand_in(unit, request.member)
            await check_admin(unit, request.actor)
            # A button knows only the member's ID, so the stored name is used.
            return await stored_or_stand_in(unit, member)

        player = await self._writer.submit(request.guild_id, None, find)
        entries = await self._reader.entries(request.guild_id, player.account, page * PAGE, PAGE + 1)
        others = [int(entry.transfer.memo) for entry in entries if entry.transfer.reason in GIFT_REASONS]
        return History(
            page=page,
            more=len(entries) > PAGE,
            entries=entries[:PAGE],
            others=await self._writer.submit(request.guild_id, None, lambda unit: unit.players(others)),
            owner=None if is_own else player,
        )
