import pytest

from bot.core.actions import Join, PlaceBets
from bot.core.settings import GuildSettings
from tests.support.pure import GAMES


@pytest.mark.parametrize(("game", "rule_set"), [(g, name) for g in GAMES.values() for name in g.rule_sets])
def test_every_offer_can_be_said_in_either_order(game, rule_set):
    table = game.open(GuildSettings(), Join(rules=rule_set), 0)
    for offer in game.offers(table, None):
        for line in (f"60 on {offer.name}", f"60 {offer.name}", f"{offer.name} for 60"):
            assert [c.command for c in game.hear(table, line).clauses] == [PlaceBets("60", offer.name)], line
