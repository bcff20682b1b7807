from dataclasses import dataclass

from bot.core.settings import GuildSettings, Rules, Setting, Takes, house_rule

TIES = Setting("dealer_wins_ties", Takes.SWITCH, default=False, group="", label="", help="")
PAUSE = Setting("pause", Takes.NUMBER, 5, group="", label="", help="")


@dataclass(frozen=True, kw_only=True)
class OwnRules(Rules):
    wins_ties: bool = house_rule(TIES)
    pause: int = house_rule(PAUSE, changes_odds=False)


def test_a_table_keeps_each_house_rule_as_the_server_has_it():
    rules = OwnRules.from_settings(GuildSettings().with_values({"dealer_wins_ties": True}), "standard", {})
    assert rules.wins_ties is True
    assert rules.pause == 5


def test_a_house_rule_counts_towards_the_odds_unless_it_says_otherwise():
    assert OwnRules(name="standard", wins_ties=True).house_rules_that_change_odds() == {TIES: True}
