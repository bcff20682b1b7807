"""What a change of the settings would do to the house's edge, for an admin to see before they save it."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from bot.core.bets import Choice
from bot.core.game import GameWithOdds
from bot.core.model import Model
from bot.core.settings import GuildSettings
from bot.features.dashboard.visit import Visit
from bot.language import _, bet_label, game_label, listed, percent
from bot.odds.exact import Odds

MOST_LINES = 8


async def of_payout(visit: Visit, game: GameWithOdds, payout: str, after: GuildSettings) -> list[str]:
    """Give a payout's edge before and after under each rule set that has it, the server's own first."""
    names = dict.fromkeys((game.model(after).rules.name, *game.rule_sets))
    bets: list[tuple[Model, Choice[Any]]] = []
    for name in names:
        models = game.model(visit.settings, name), game.model(after, name)
        bets += [(model, example) for model in models if (example := model.example(payout))]
    odds = await visit.books.odds(bets)
    alike = defaultdict(list)
    for (model, _bet), was, now in zip(bets[::2], odds[::2], odds[1::2], strict=True):
        alike[was.edge, now.edge].append(f"`{model.rules.name}`")
    lines = [
        _(
            "Under {rule_sets} rules, the house edge goes from {was} to {edge}.",
            rule_sets=listed(sets),
            **_edges(*edges),
        )
        for edges, sets in alike.items()
    ]
    return lines + _warning(odds[1::2])


async def of_house_rules(visit: Visit, after: GuildSettings) -> list[str]:
    """Give the edge of each bet that a change of house rules or rule sets would move."""
    lines, moved = [], []
    for game in visit.casino.games.values():
        if not isinstance(game, GameWithOdds):
            continue
        models = game.model(visit.settings), game.model(after)
        old, new = ((one.rules.name, one.rules.house_rules_that_change_odds()) for one in models)
        if old == new:
            continue
        had, has = [await visit.books.odds([(one, bet) for bet in one.catalogue()]) for one in models]
        earlier = {odds.name: odds for odds in had}
        for odds in has:
            if (was := earlier.get(odds.name)) and was.edge != odds.edge:
                slots = {
                    "game": game_label(game.name),
                    "bet": bet_label(odds.name),
                    **_edges(was.edge, odds.edge),
                }
                lines.append(_("At {game}, the house edge on {bet} goes from {was} to {edge}.", **slots))
                moved.append(odds)
    return (
        lines[:MOST_LINES] + ([_("Other bets change too.")] if lines[MOST_LINES:] else []) + _warning(moved)
    )


def _edges(was: Fraction, now: Fraction) -> dict[str, str]:
    return {"was": percent(was, 2), "edge": percent(now, 2)}


def _warning(odds: Sequence[Odds]) -> list[str]:
    warning = _("⚠️ This favours the player, so steady betting makes chips out of nothing.")
    return [warning] if any(one.edge < 0 for one in odds) else []
