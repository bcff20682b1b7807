"""Which of a player's bets they mean by "it" or "the 4", and which have just won."""

from collections.abc import Callable
from typing import Any

from bot.core.bets import Decision, Wager
from bot.core.parsing.names import two_readings
from bot.core.refusal import Refusal
from bot.core.table import Seat
from bot.games.craps.bets import Bet, Kind
from bot.games.craps.kinds import KINDS, resolve
from bot.games.craps.names import IT, plain
from bot.games.craps.offers import is_legal
from bot.games.craps.table import CrapsTable


def pointed_at(typed: str, table: CrapsTable, seat: Seat[Bet], fits: Callable[[Bet], bool]) -> Bet | None:
    """The one bet that `fits` and that the words point at, or None if they are to be read as a name."""
    text, bets = plain(typed), [wager.bet.spot for wager in seat.wagers if fits(wager.bet)]
    if text == IT:
        winners = [wager.bet.spot for wager, won in last_wins(table, seat) if won.stays_up]
        bets = [bet for bet in bets if bet in winners] or bets
        if not bets:
            raise Refusal("craps.no_bet_for_it", **holdings(seat))
    else:
        bets = [bet for bet in bets if str(bet.number) == text and bet.kind is not Kind.HOP]
        if not bets or seat.stake_on(Bet(Kind.PLACE, bets[0].number)):
            return None
    if len(bets) > 1:
        raise two_readings(typed, (bet.name for bet in bets))
    return bets[0]


def can_raise(bet: Bet, table: CrapsTable, seat: Seat[Bet]) -> bool:
    most = KINDS[bet.kind].limits(bet.spot, seat, table.rules)[1]
    return is_legal(bet.spot, table.stage, seat) and seat.stake_on(bet) < most


def last_wins(table: CrapsTable, seat: Seat[Bet]) -> list[tuple[Wager[Bet], Decision]]:
    """The wagers that the last throw paid, with the stakes that they then had."""
    if not table.recent:
        return []
    before = {was.bet: was.stake for command in reversed(seat.undo) for was in command}
    up = [Wager(w.bet, min(w.stake, before.get(w.bet.spot, w.stake))) for w in seat.wagers]
    wins = []
    for wager, stayed in [*((w, False) for w in seat.last_bets), *((w, True) for w in up)]:
        outcome = resolve(wager.bet, table.last_point, table.recent[-1], table.rules)
        if isinstance(outcome, Decision) and outcome.stays_up == stayed and outcome.winnings(wager.stake):
            wins.append((wager, outcome))
    return wins


def holdings(seat: Seat[Bet]) -> dict[str, Any]:
    """For a refusal: the bets that the player does have."""
    held = [wager.bet.name for wager in seat.wagers]
    return {"held": held, "holdings": "craps.bets_up" if held else "craps.no_bets_up"}
