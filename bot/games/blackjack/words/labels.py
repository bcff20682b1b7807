"""The catalogue's entries for blackjack and its bets. A hand's key is its cards and their count."""

from bot.language import NP_, pgettext

GAME = NP_("game", "blackjack")
RULE_SET = NP_("rules", "standard")
# fmt: off
BETS = (
    NP_("bet", "blackjack"), NP_("bet", "insurance"), NP_("bet", "a split {cards}"),
    NP_("bet", "{cards} (soft {number})"), NP_("bet", "{cards} ({number}, bust)"),
    NP_("bet", "{cards} (blackjack)"),
)
COUNTS = (NP_("bet", "soft {number}"), NP_("bet", "{number}, bust"), NP_("bet", "bust"))
# fmt: on
_MOVES = {
    "hit": NP_("blackjack move", "Hit"),
    "stand": NP_("blackjack move", "Stand"),
    "double": NP_("blackjack move", "Double"),
    "split": NP_("blackjack move", "Split"),
    "insure": NP_("blackjack move", "Insure"),
    "decline": NP_("blackjack move", "Decline"),
}


def move_label(verb: str) -> str:
    return pgettext("blackjack move", _MOVES[verb])
