"""The craps bets that can be made just now."""

from bot.core.bets import Offer
from bot.core.refusal import Refusal
from bot.core.table import Seat
from bot.games.craps.rules.bets import ODDS_BEHIND, ON_THE_POINT, Bet, Kind
from bot.games.craps.rules.combinations import COMBINATIONS
from bot.games.craps.rules.kinds import KINDS, every_bet
from bot.games.craps.rules.kinds.base import Stage
from bot.games.craps.rules.rule_sets import CrapsRules
from bot.games.craps.rules.table import CrapsTable

_RARELY_BET = (Kind.PUT, Kind.BUY, Kind.LAY, Kind.BIG, Kind.HOP)
NO_SEAT: Seat[Bet] = Seat(number=0, account=0, idle_at=0)


def offers(table: CrapsTable, seat: Seat[Bet] | None) -> list[Offer]:
    stage, rules, seat = table.stage, table.rules, seat or NO_SEAT
    bets = sorted(every_bet(rules), key=lambda bet: bet.kind in _RARELY_BET)
    found = [offer_of(bet, seat, rules) for bet in bets if is_legal(bet, stage, seat)]
    groups = (c for c in COMBINATIONS.values() if all(is_legal(bet, stage, seat) for bet, _ in c.parts))
    return [*found, *map(Offer.of_several, groups)]


def offer_of(bet: Bet, seat: Seat[Bet], rules: CrapsRules) -> Offer:
    kind = KINDS[bet.kind]
    best = max(map(rules.pays, kind.payouts(bet)))
    return Offer.of_one(bet, kind.prize(bet, rules), best, kind.limits(bet, seat, rules))


def open_odds(seat: Seat[Bet], rules: CrapsRules) -> list[Bet]:
    """List the odds that the seat's flat bets still have room for."""
    behind = [
        Bet(ODDS_BEHIND[w.bet.kind], w.bet.number)
        for w in seat.wagers
        if w.bet.kind in ODDS_BEHIND and w.bet.number
    ]
    return [odds for odds in behind if seat.stake_on(odds) < KINDS[odds.kind].limits(odds, seat, rules)[1]]


def afresh(bet: Bet, stage: Stage) -> Bet:
    """Return a bet that has come down, as it would be made again."""
    if bet.kind in ON_THE_POINT:
        return Bet(bet.kind, stage.point)
    return Bet(bet.kind) if bet.kind in (Kind.COME, Kind.DONT_COME) else bet.spot


def can_rebet(table: CrapsTable, seat: Seat[Bet]) -> bool:
    return any(is_legal(afresh(wager.bet, table.stage), table.stage, seat) for wager in seat.last_bets)


def is_legal(bet: Bet, stage: Stage, seat: Seat[Bet]) -> bool:
    try:
        KINDS[bet.kind].admit(bet, stage, seat)
    except Refusal:
        return False
    return True
