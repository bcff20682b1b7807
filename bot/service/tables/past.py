"""Looking back at past results: what they paid, and their proofs."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple
from weakref import WeakValueDictionary

from bot.core.game import Game
from bot.core.receipts import Receipt, combined
from bot.core.refusal import Refusal
from bot.service.requests import Request
from bot.service.tables.fairness import DrawProof, prove
from bot.service.workers.pacer import Pacer
from bot.store.reader import Reader
from bot.store.records import FinalSeat, Player, Round, TableKey
from bot.store.writer import Writer

MOST_ROUNDS_READ = 1_000


class Receipts(NamedTuple):
    receipts: tuple[Receipt, ...]
    players: dict[int, Player]


class FinalStandings(NamedTuple):
    seats: list[FinalSeat]
    players: Mapping[int, Player]


@dataclass(frozen=True)
class Proof:
    played: Round
    outcomes: int
    draws: list[DrawProof]
    settled: Receipts
    """What the result did to each player, starting with the one who asks."""


class PastRounds:
    def __init__(self, writer: Writer, reader: Reader, games: Mapping[str, Game]) -> None:
        self._writer, self._reader, self._games = writer, reader, games
        self._pacers: WeakValueDictionary[int, Pacer] = WeakValueDictionary()
        """One for each server that is reading receipts. A full table's take as long as many bets."""

    async def receipts(self, guild_id: int, first: int, last: int) -> Receipts:
        """Return what results `first` to `last` did to each player, and who those players are."""
        if last - first > MOST_ROUNDS_READ:
            raise Refusal("too_many_results", most=MOST_ROUNDS_READ)
        async with self._pacers.setdefault(guild_id, Pacer()).turn():
            return await self._receipts(guild_id, first, last)

    async def rounds_at(self, key: TableKey, count: int, account: int | None) -> list[Round]:
        """Return a table's latest rounds that decided a bet, or those of an account's last receipt."""
        rounds = []
        for played in await self._reader.rounds_at(key, count, account):
            async with self._pacers.setdefault(key.guild_id, Pacer()).turn():
                receipts = await self._reader.receipts(key.guild_id, played.number, played.number)
            rounds.append(played._replace(receipts=tuple(receipts)))
        return rounds

    async def final_standings(self, guild_id: int, table_id: int) -> FinalStandings:
        seats = await self._reader.final_seats(guild_id, table_id)
        return FinalStandings(seats, await self._players(guild_id, [seat.account for seat in seats]))

    async def proof(self, request: Request[Any], number: int | None) -> Proof:
        """Work a past result out again: by default, the channel's latest."""
        async with self._pacers.setdefault(request.guild_id, Pacer()).turn():
            return await self._proof(request, number)

    async def _proof(self, request: Request[Any], number: int | None) -> Proof:
        if number is None:
            number = await self._reader.latest_round(request.guild_id, request.channel.id)
        played = await self._reader.round(request.guild_id, number)
        if played is None:
            raise Refusal("no_such_result")
        if played.game not in self._games:
            raise Refusal("game_removed", game=played.game)
        game = self._games[played.game]
        draws = prove(game, played.rule_set, played.seed, played.inputs.split(","), played.draws)
        receipts, players = await self._receipts(request.guild_id, number, number)
        own_first = sorted(receipts, key=lambda r: players[r.account].user_id != request.member.user_id)
        return Proof(played, len(game.outcomes(played.rule_set)), draws, Receipts(tuple(own_first), players))

    async def _receipts(self, guild_id: int, first: int, last: int) -> Receipts:
        receipts = combined(await self._reader.receipts(guild_id, first, last))
        return Receipts(receipts, await self._players(guild_id, [receipt.account for receipt in receipts]))

    async def _players(self, guild_id: int, accounts: list[int]) -> dict[int, Player]:
        if not accounts:
            return {}
        return await self._writer.submit(guild_id, None, lambda unit: unit.players(accounts))
