"""The catalogue's entries for slots, its lines and its symbols, whose keys are what is stored."""

from bot.games.slots.rules.reels import STRIP, Symbol
from bot.language import NP_, ngettext, pgettext

GAME = NP_("game", "slots")
RULE_SET = NP_("rules", "standard")
# fmt: off
BETS = (
    NP_("bet", "slots"), NP_("bet", "three sevens"), NP_("bet", "three bars"), NP_("bet", "three bells"),
    NP_("bet", "three plums"), NP_("bet", "three cherries"), NP_("bet", "three lemons"),
    NP_("bet", "two cherries"),
)
SYMBOLS = (
    NP_("symbol", "seven"), NP_("symbol", "bar"), NP_("symbol", "bell"), NP_("symbol", "plum"),
    NP_("symbol", "cherry"), NP_("symbol", "lemon"),
)
# fmt: on


def symbol_label(symbol: str) -> str:
    return pgettext("symbol", symbol)


def symbols_on_a_reel() -> list[str]:
    return [
        ngettext("{count} seven", "{count} sevens", STRIP.count(Symbol.SEVEN)),
        ngettext("{count} bar", "{count} bars", STRIP.count(Symbol.BAR)),
        ngettext("{count} bell", "{count} bells", STRIP.count(Symbol.BELL)),
        ngettext("{count} plum", "{count} plums", STRIP.count(Symbol.PLUM)),
        ngettext("{count} cherry", "{count} cherries", STRIP.count(Symbol.CHERRY)),
        ngettext("{count} lemon", "{count} lemons", STRIP.count(Symbol.LEMON)),
    ]
