"""The roulette bets that a table takes."""

from functools import lru_cache

from bot.core.bets import Offer
from bot.games.roulette.rules.bets import EVEN_MONEY, Kind
from bot.games.roulette.rules.calls import SECTORS, SNAKE, finale, neighbours
from bot.games.roulette.rules.rule_sets import RouletteRules, prize

_PLAINEST_FIRST = list(dict.fromkeys((*EVEN_MONEY, Kind.DOZEN, Kind.COLUMN, *Kind)))


@lru_cache(maxsize=64)
def offers(rules: RouletteRules) -> list[Offer]:
    rule_set = rules.rule_set
    bets = sorted(
        rule_set.bets,
        key=lambda bet: (_PLAINEST_FIRST.index(bet.kind), bet.pockets[-1] * (bet.kind is Kind.STRAIGHT)),
    )
    calls = list(SECTORS.values()) if rule_set.has_sectors else []
    if rule_set.has_calls:
        calls += [
            SNAKE,
            *map(finale, range(10)),
            *(neighbours(pocket, rule_set.wheel) for pocket in sorted(rule_set.wheel)),
        ]
    limits = rules.min_bet, rules.max_bet
    singles = (Offer.of_one(bet, prize(bet, rules), rules.pays(bet.payout), limits) for bet in bets)
    return [*singles, *map(Offer.of_several, calls)]
