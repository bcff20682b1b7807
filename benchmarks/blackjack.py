"""What a blackjack move costs, against a roulette bet by the same 200 players at 50 tables."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.bettors import Bettor, Bettors, bettors_at
from benchmarks.casinos import accepted
from benchmarks.crowd import PLAYERS, SERVERS
from benchmarks.figures import Figure, medians, ratio
from bot.core.actions import Command, PlaceBets
from bot.games.blackjack.rules.house_rules import DEALER_STANDS, Option
from bot.games.blackjack.rules.table import Choose, Deal, Decline, current_hand
from bot.service.commands import Play, ShowTable
from bot.service.views import TableView

ROUNDS = 10
_BETS_A_ROUND = 2


def measure() -> Iterator[Figure]:
    found = medians(_run)
    move, bet = found["move"], found["bet"]
    yield Figure("A blackjack move", ratio(move, bet, "µs"), "1.5x or less", move <= 1.5 * bet)
    yield Figure("The same, with each round's showdown and payouts", ratio(found["with showdown"], bet, "µs"))


async def _run() -> dict[str, float]:
    with TemporaryDirectory() as folder:
        async with bettors_at(Path(folder, "casino.db"), SERVERS) as bettors:
            await bettors.sit_down()
            betting = moving = ending = moves = last_moves = 0.0
            for _ in range(ROUNDS):
                betting += await bettors.everyone(bettors.bet, _BETS_A_ROUND)
                # One player at each table waits for the others, so that no timed move ends a round.
                tables = await _deal(bettors)
                count, seconds = await _play(bettors, [hand for hands in tables for hand in hands[1:]])
                moves, moving = moves + count, moving + seconds
                count, seconds = await _play(bettors, [hands[0] for hands in tables])
                last_moves, ending = last_moves + count, ending + seconds
    return {
        "bet": 1e6 * betting / (ROUNDS * _BETS_A_ROUND * PLAYERS),
        "move": 1e6 * moving / moves,
        "with showdown": 1e6 * (moving + ending) / (moves + last_moves),
    }


async def _deal(bettors: Bettors) -> list[list[tuple[Bettor, TableView]]]:
    """Returns, for each table, the players who have a move, each with what they see."""
    tables = defaultdict(list)

    async def decline(bettor: Bettor) -> None:
        if "decline" in (await accepted(bettors.casino, ShowTable("blackjack"), *bettor)).moves:
            await _act(bettors, bettor, Decline())

    await bettors.everyone(lambda bettor: _act(bettors, bettor, PlaceBets("2", "blackjack")))
    await bettors.everyone(lambda bettor: _act(bettors, bettor, Deal()))
    await bettors.everyone(decline)
    for bettor in bettors.all:
        if Option.HIT in (view := await accepted(bettors.casino, ShowTable("blackjack"), *bettor)).moves:
            tables[bettor.channel].append((bettor, view))
    return list(tables.values())


async def _play(bettors: Bettors, hands: list[tuple[Bettor, TableView]]) -> tuple[int, float]:
    """Everyone hits to 17, all at once. Returns the number of moves, and the seconds that they took."""

    async def play(bettor: Bettor, view: TableView) -> int:
        moves = 0
        while view.own_seat and (wager := current_hand(view.own_seat)):
            option = Option.HIT if wager.bet.total.points < DEALER_STANDS else Option.STAND
            view, moves = await _act(bettors, bettor, Choose(option)), moves + 1
        return moves

    started = time.perf_counter()
    return sum(await asyncio.gather(*(play(*hand) for hand in hands))), time.perf_counter() - started


async def _act(bettors: Bettors, bettor: Bettor, command: Command) -> TableView:
    return await accepted(bettors.casino, Play("blackjack", command), *bettor)
