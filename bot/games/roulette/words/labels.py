"""The catalogue's entries for roulette, its rule sets and its bets. `bet_label` finds a bet's by its key."""

from bot.language import NP_

GAME = NP_("game", "roulette")
RULE_SETS = (
    NP_("rules", "european"),
    NP_("rules", "classic"),
    NP_("rules", "french"),
    NP_("rules", "prison"),
    NP_("rules", "american"),
)
# fmt: off
BETS = (
    NP_("bet", "straight"), NP_("bet", "split"), NP_("bet", "street"), NP_("bet", "trio"),
    NP_("bet", "corner"), NP_("bet", "first four"), NP_("bet", "top line"), NP_("bet", "six line"),
    NP_("bet", "dozen"), NP_("bet", "column"), NP_("bet", "even money"), NP_("bet", "green"),
    NP_("bet", "red"), NP_("bet", "black"), NP_("bet", "even"), NP_("bet", "odd"), NP_("bet", "low"),
    NP_("bet", "high"), NP_("bet", "red in prison"), NP_("bet", "black in prison"),
    NP_("bet", "even in prison"), NP_("bet", "odd in prison"), NP_("bet", "low in prison"),
    NP_("bet", "high in prison"), NP_("bet", "straight {number}"), NP_("bet", "split {number}"),
    NP_("bet", "street {number}"), NP_("bet", "trio {number}"), NP_("bet", "corner {number}"),
    NP_("bet", "six line {number}"), NP_("bet", "dozen {number}"), NP_("bet", "column {number}"),
    NP_("bet", "neighbours {number}"), NP_("bet", "finale {number}"), NP_("bet", "voisins"),
    NP_("bet", "tiers"), NP_("bet", "orphelins"), NP_("bet", "jeu zero"), NP_("bet", "snake"),
)
# fmt: on
