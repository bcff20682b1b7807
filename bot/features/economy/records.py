"""A player's statistics and history."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from bot.core.chips import GIFT_REASONS, Reason
from bot.core.game import Game
from bot.service.odds import OddsService
from bot.service.paging import MOST_PAGES, PAGE
from bot.service.requests import Member, Request
from bot.service.rights import check_admin
from bot.service.wallets.accounts import player_or_stand_in, stored_or_stand_in
from bot.service.wallets.statistics import bet_of, game_of
from bot.store.reader import Reader
from bot.store.records import Entry, Player
from bot.store.unit_of_work import UnitOfWork
from bot.store.writer import Writer

CHART_ENTRIES = 1_000


@dataclass(frozen=True)
class Stats:
    player: Player
    expected: Fraction
    balances: list[int]
    """The player's chips, stakes included, after each of the latest actions that changed them."""


@dataclass(frozen=True)
class History:
    page: int
    more: bool
    entries: list[Entry]
    others: dict[int, Player]
    """The other party to each gift."""
    owner: Player | None = None
    """The player whose history this is, or None if it is the asker's own."""


class Records:
    def __init__(self, writer: Writer, reader: Reader, games: Mapping[str, Game], odds: OddsService) -> None:
        self._writer, self._reader, self._games, self._odds = writer, reader, games, odds

    async def stats(self, guild_id: int, member: Member) -> Stats:
        player = await self._player(guild_id, member)
        exposures = await self._reader.exposures(guild_id, player.account)
        # The edge of a game that has been removed can no longer be worked out.
        stakes = {terms: stake for terms, stake in exposures.items() if game_of(terms) in self._games}
        odds = await self._odds.solve([bet_of(terms, self._games) for terms in stakes]) if stakes else []
        expected = -sum(
            (bet.edge * staked for bet, staked in zip(odds, stakes.values(), strict=True)), Fraction(0)
        )
        changes: dict[str, int] = {}
        for entry in await self._reader.entries(guild_id, player.account, 0, CHART_ENTRIES):
            if entry.transfer.reason is not Reason.WELCOME:
                changes[entry.action_id] = (
                    changes.get(entry.action_id, 0) + entry.transfer.gain + entry.transfer.staking
                )
        balances = [player.chips]
        for change in filter(None, changes.values()):
            balances.append(balances[-1] - change)
        return Stats(player, expected, balances[::-1])

    async def history(self, request: Request[Any], page: int, member: Member | None) -> History:
        """Return a page of the asker's history. An admin may ask for any member's."""
        owner = None
        if member and member.user_id != request.member.user_id:
            owner = await self._player_for_admin(request, member)
        page, player = min(page, MOST_PAGES), owner or await self._player(request.guild_id, request.member)
        entries = await self._reader.entries(request.guild_id, player.account, page * PAGE, PAGE + 1)
        others = [int(entry.transfer.memo) for entry in entries if entry.transfer.reason in GIFT_REASONS]
        return History(
            page=page,
            more=len(entries) > PAGE,
            entries=entries[:PAGE],
            others=await self._writer.submit(request.guild_id, None, lambda unit: unit.players(others)),
            owner=owner,
        )

    async def _player_for_admin(self, request: Request[Any], member: Member) -> Player:
        """Return a player under their stored name, as a button knows only their ID. Admins only."""

        async def find(unit: UnitOfWork) -> Player:
            await check_admin(unit, request.actor)
            return await stored_or_stand_in(unit, member)

        return await self._writer.submit(request.guild_id, None, find)

    async def _player(self, guild_id: int, member: Member) -> Player:
        return await self._writer.submit(guild_id, None, lambda unit: player_or_stand_in(unit, member))
