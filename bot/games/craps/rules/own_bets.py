"""Which of a player's bets they mean by "it" or "my 4", and which have just won."""

import re
from collections.abc import Callable
from typing import Any

from bot.core.bets import Decision, Wager
from bot.core.parsing.names import fold, two_readings
from bot.core.refusal import Refusal
from bot.core.table import Seat
from bot.games.craps.rules.bets import ON_THE_POINT, Bet, Kind
from bot.games.craps.rules.kinds import KINDS, resolve
from bot.games.craps.rules.names import ALL_OF_A_KIND, EVERYTHING, IT
from bot.games.craps.rules.offers import is_legal
from bot.games.craps.rules.table import CrapsTable


def pointed_at(typed: str, table: CrapsTable, seat: Seat[Bet], fits: Callable[[Bet], bool]) -> list[Bet]:
    """List the bets that "it" or "my 4" means, of those that `fits` picks. A bet's name gives none."""
    text, bets = fold(typed), [wager.bet.spot for wager in seat.wagers if fits(wager.bet)]
    if mine := re.fullmatch("my ([0-9]{1,2})", text):
        if seat.stake_on(Bet(Kind.PLACE, number := int(mine[1]))):
            return []
        return _one(
            typed, [b for b in bets if b.number == number and b.kind not in (*ON_THE_POINT, Kind.HOP)]
        )
    if text == IT:
        winners = [wager.bet.spot for wager, won in last_wins(table, seat) if won.stays_up]
        bets = _one(typed, [bet for bet in bets if bet in winners] or bets)
    elif text in ALL_OF_A_KIND:
        bets = [bet for bet in bets if bet.kind in ALL_OF_A_KIND[text]]
    elif text != EVERYTHING:
        return []
    if not bets:
        raise Refusal("craps.no_bet_for_it", **holdings(seat))
    return bets


def can_raise(bet: Bet, table: CrapsTable, seat: Seat[Bet]) -> bool:
    most = KINDS[bet.kind].limits(bet.spot, seat, table.rules)[1]
    return is_legal(bet.spot, table.stage, seat) and seat.stake_on(bet) < most


def changes_of(bet: Bet, table: CrapsTable, seat: Seat[Bet]) -> list[str]:
    """List what a player can do to a bet that is up: press it, call it on or off, or take it down."""
    kind = KINDS[bet.kind]
    possible = {
        "press": is_legal(bet.spot, table.stage, seat),
        "on" if kind.is_off(bet, table.point) else "off": kind.can_be_called,
        "down": not kind.is_locked(bet),
    }
    return [change for change, can in possible.items() if can]


def last_wins(table: CrapsTable, seat: Seat[Bet]) -> list[tuple[Wager[Bet], Decision]]:
    """List the wagers that the last throw paid, with the stakes that they then had."""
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
    """Return the facts with which a refusal lists the bets that the player does have."""
    held = [wager.bet.name for wager in seat.wagers]
    return {"held": held, "holdings": "craps.bets_up" if held else "craps.no_bets_up"}


def _one(typed: str, bets: list[Bet]) -> list[Bet]:
    if len(bets) > 1:
        raise two_readings(typed, (bet.name for bet in bets))
    return bets
