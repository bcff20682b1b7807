"""Looking back: a player's figures and history, and the proof of a result."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, NamedTuple

from bot.core.chips import GIFT_REASONS, Reason
from bot.core.game import Game
from bot.core.receipts import Receipt, combined
from bot.core.refusal import Refusal
from bot.service.odds import OddsService
from bot.service.requests import Member, Request
from bot.service.rights import check_admin
from bot.service.tables.fairness import Attempt, attempts
from bot.service.wallets.accounts import player_or_stand_in, stored_or_stand_in
from bot.service.wallets.statistics import bet_of
from bot.store.reader import Reader
from bot.store.records import Drawn, Entry, FinalSeat, Player, Round
from bot.store.unit_of_work import UnitOfWork
from bot.store.writer import Writer

PAGE = 10
CHART_ENTRIES = 1_000
MOST_ROUNDS_READ = 1_000
MOST_PAGES = 10**9


@dataclass(frozen=True)
class Stats:
    player: Player
    expected: Fraction
    balances: list[int]
    """Their chips, stakes included, after each of the latest actions that changed them."""


@dataclass(frozen=True)
class History:
    page: int
    more: bool
    entries: list[Entry]
    others: dict[int, Player]
    """The other party to each gift."""
    owner: Player | None = None
    """Whose it is, if not the asker's."""


class Receipts(NamedTuple):
    receipts: tuple[Receipt, ...]
    players: dict[int, Player]


class FinalStandings(NamedTuple):
    seats: list[FinalSeat]
    players: Mapping[int, Player]


class DrawProof(NamedTuple):
    drawn: Drawn
    attempts: list[Attempt]
    label: str
    """What the seed yields, worked out again."""


@dataclass(frozen=True)
class Proof:
    played: Round
    outcomes: int
    draws: list[DrawProof]
    settled: Receipts
    """The asker's come first."""


class Queries:
    def __init__(self, writer: Writer, reader: Reader, games: Mapping[str, Game], odds: OddsService) -> None:
        self._writer, self._reader, self._games, self._odds = writer, reader, games, odds

    async def stats(self, guild_id: int, member: Member) -> Stats:
        player = await self._player(guild_id, member)
        stakes = await self._reader.exposures(guild_id, player.account)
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
        """The asker's own or, for an admin, any member's."""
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
            others=await self._players(request.guild_id, others),
            owner=owner,
        )

    async def receipts(self, guild_id: int, first: int, last: int) -> Receipts:
        """What the results numbered `first` to `last` did to each player, and who those players are."""
        if last - first > MOST_ROUNDS_READ:
            raise Refusal("too_many_results", most=MOST_ROUNDS_READ)
        receipts = combined(await self._reader.receipts(guild_id, first, last))
        return Receipts(receipts, await self._players(guild_id, [receipt.account for receipt in receipts]))

    async def final_standings(self, guild_id: int, table_id: int) -> FinalStandings:
        seats = await self._reader.final_seats(guild_id, table_id)
        return FinalStandings(seats, await self._players(guild_id, [seat.account for seat in seats]))

    async def proof(self, request: Request[Any], number: int | None) -> Proof:
        """Work a past result out again: by default, the channel's latest."""
        if number is None:
            number = await self._reader.latest_round(request.guild_id, request.channel.id)
        played = await self._reader.round(request.guild_id, number)
        if played is None:
            raise Refusal("no_such_result")
        game, inputs, draws = self._games[played.game], played.inputs.split(","), []
        outcomes = game.outcomes(played.rule_set)
        for drawn in played.draws:
            made = attempts(played.seed, ",".join(inputs[: drawn.inputs]), drawn.number, len(outcomes))
            draws.append(DrawProof(drawn, made, game.label(outcomes[made[-1].value % len(outcomes)])))
        receipts, players = await self.receipts(request.guild_id, number, number)
        own_first = sorted(receipts, key=lambda r: players[r.account].user_id != request.member.user_id)
        return Proof(played, len(outcomes), draws, Receipts(tuple(own_first), players))

    async def _player_for_admin(self, request: Request[Any], member: Member) -> Player:
        """Under their stored name, since a button knows only their ID."""

        async def find(unit: UnitOfWork) -> Player:
            await check_admin(unit, request.actor)
            return await stored_or_stand_in(unit, member)

        return await self._writer.submit(request.guild_id, None, find)

    async def _player(self, guild_id: int, member: Member) -> Player:
        return await self._writer.submit(guild_id, None, lambda unit: player_or_stand_in(unit, member))

    async def _players(self, guild_id: int, accounts: list[int]) -> dict[int, Player]:
        if not accounts:
            return {}
        return await self._writer.submit(guild_id, None, lambda unit: unit.players(accounts))
