"""The other names that craps' bets go by."""

import re

from bot.core.parsing.names import bare
from bot.games.craps.rules.bets import Kind
from bot.games.craps.rules.combinations import COMBINATIONS, HOP_TOTALS

EVERYTHING = "everything"
POINT = "point"
IT = "it"
"""The word for the player's bet that has just won, or else for their only bet."""
ALL_OF_A_KIND = {
    "place bets": (Kind.PLACE,),
    "buy bets": (Kind.BUY,),
    "lay bets": (Kind.LAY,),
    "numbers": (Kind.PLACE, Kind.BUY),
}

_SLANG = {
    Kind.PASS: ("pass line", "passline", "line", "front line", "do pass"),
    Kind.DONT_PASS: (
        *("dp", "dont pass line", "dont pass bar", "dontpass"),
        *("dont", "donts", "dont side", "dark side", "back line"),
    ),
    Kind.COME: ("coming", "come line", "do come"),
    Kind.DONT_COME: ("dc", "dontcome", "dont come bar"),
    Kind.PASS_ODDS: ("pass line odds", "line odds"),
    Kind.DONT_PASS_ODDS: ("dp odds", "dont odds"),
    Kind.DONT_COME_ODDS: ("dc odds",),
    Kind.LAY: ("no", "against"),
    Kind.HARD: ("hardway", "hard way"),
    Kind.ANY_SEVEN: ("big red",),
    Kind.ANY_CRAPS: ("craps", "crap check", "craps check", "any crap"),
    Kind.ACES: ("snake eyes", "snakeeyes", "two craps"),
    Kind.ACE_DEUCE: ("acey deucey", "acey deucy", "three craps"),
    Kind.YO: ("yo eleven", "yo leven"),
    Kind.BOXCARS: ("midnight", "box cars", "twelve craps"),
    Kind.SMALL: ("all small",),
    Kind.TALL: ("all tall",),
    Kind.ALL: ("make em all", "make them all"),
    "world": ("whirl",),
    "c&e": ("c and e", "ce", "c n e"),
    "hi-lo": ("hilo", "high low", "hi/lo", "high/low"),
    "inside": ("inside numbers",),
    "outside": ("outside numbers",),
    "across": ("across board", "all across"),
    "even numbers": ("evens",),
    "iron cross": ("ironcross",),
    "hardways": ("hard ways", "all hardways", "all hard ways", "hards"),
    "three way craps": ("3way craps",),
    "all tall small": ("ats", "all small tall", "small tall all", "tall small all"),
}
NAMES = {bare(typed): name for name in (*Kind, *COMBINATIONS) for typed in (name, *_SLANG.get(name, ()))}
KIND_NAMES = {typed: name for typed, name in NAMES.items() if isinstance(name, Kind)}
# "2 craps" is an amount and a bet when it stands alone.
IDIOMS = frozenset(name for name in NAMES if not re.fullmatch("[0-9]+ craps", name))

_FLAT = "pass line|pass|line|dont pass|dont come|dont|dp|dc|come|put"
_REWRITES = [
    (re.compile(pattern), plain)
    for pattern, plain in (
        (r"\bdo not\b", "dont"),
        (
            r"^(?:hopping |(?=[1-6][-/ ][1-6] (?:hopping|on hop|hop)$))(.*?)(?: hopping| on hop| hop)?$",
            r"hop \1",
        ),
        *(
            (rf"^hop hard {2 * die}$|^hard {2 * die} (?:hopping|on hop|hop)$", f"hop {die}-{die}")
            for die in (2, 3, 4, 5)
        ),
        (r"^([0-9]+) (?:hard|hardway|hard way)$", r"hard \1"),
        (r"^(?:odds )?behind(?: (?:my )?(?:line|point))?$|^odds on (?:my )?(?:line|point)$", "odds"),
        (rf"^(?:odds on|odds behind|behind) (?:my )?({_FLAT})\b", r"\1 odds"),
        (r"^(?:odds )?behind (?:my )?(?=[0-9])|^odds on my ", "odds "),
        (r"^(?:lay|free) odds\b", "odds"),
        (r"^lay against ", "lay "),
        (r"^(across|inside) (?:except|but|but not|not|less|minus) ", r"\1 without "),
        *((rf"^hop (?:{word}|{total}s?)$", f"hop {total}s") for total, word in HOP_TOTALS.items()),
    )
]


def plain(typed: str) -> str:
    """Rewrite what was typed in the parser's own words."""
    text = bare(typed)
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    return text
