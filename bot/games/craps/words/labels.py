"""The catalogue's entries for craps, its rule sets and its bets. `bet_label` finds a bet's by its key."""

from bot.language import NP_

GAME = NP_("game", "craps")
RULE_SETS = (NP_("rules", "standard"), NP_("rules", "crapless"))
# fmt: off
BETS = (
    NP_("bet", "pass"), NP_("bet", "don't pass"), NP_("bet", "come"), NP_("bet", "don't come"),
    NP_("bet", "pass odds"), NP_("bet", "don't pass odds"), NP_("bet", "come odds"),
    NP_("bet", "don't come odds"), NP_("bet", "put"), NP_("bet", "put odds"), NP_("bet", "place"),
    NP_("bet", "buy"), NP_("bet", "lay"), NP_("bet", "big"), NP_("bet", "hard"), NP_("bet", "field"),
    NP_("bet", "any seven"), NP_("bet", "any craps"), NP_("bet", "aces"), NP_("bet", "ace deuce"),
    NP_("bet", "yo"), NP_("bet", "boxcars"), NP_("bet", "hop"), NP_("bet", "hard hop"),
    NP_("bet", "easy hop"), NP_("bet", "fire"), NP_("bet", "small"), NP_("bet", "tall"), NP_("bet", "all"),
    NP_("bet", "come {number}"), NP_("bet", "don't come {number}"), NP_("bet", "pass odds on {number}"),
    NP_("bet", "don't pass odds on {number}"), NP_("bet", "come odds {number}"),
    NP_("bet", "don't come odds {number}"), NP_("bet", "odds {number}"), NP_("bet", "don't odds {number}"),
    NP_("bet", "put {number}"), NP_("bet", "put odds {number}"), NP_("bet", "place {number}"),
    NP_("bet", "buy {number}"), NP_("bet", "lay {number}"), NP_("bet", "big {number}"),
    NP_("bet", "hard {number}"), NP_("bet", "field {number}"), NP_("bet", "hop {number}"),
    NP_("bet", "fire {number}"), NP_("bet", "number {number}"), NP_("bet", "horn high {number}"),
    NP_("bet", "across without {number}"), NP_("bet", "inside without {number}"), NP_("bet", "horn"),
    NP_("bet", "world"), NP_("bet", "c&e"), NP_("bet", "hi-lo"), NP_("bet", "three way craps"),
    NP_("bet", "all tall small"), NP_("bet", "inside"), NP_("bet", "outside"), NP_("bet", "across"),
    NP_("bet", "even numbers"), NP_("bet", "iron cross"), NP_("bet", "hardways"),
    NP_("bet", "hop the fours"), NP_("bet", "hop the fives"), NP_("bet", "hop the sixes"),
    NP_("bet", "hop the sevens"), NP_("bet", "hop the eights"), NP_("bet", "hop the nines"),
    NP_("bet", "hop the tens"),
)
# fmt: on
