"""What a column's title says that it holds."""

import re
from collections.abc import Sequence
from enum import Enum
from functools import lru_cache

from bot.core.parsing.names import fold

LONGEST_TITLE = 100
ID_IN_KEY = re.compile("[0-9]{15,}")
_HOLDER = (
    "(?:economy|eco|data|value|json|current|results?|leaderboard|records|rows"
    "|(?:user|member|player|profile|account)s?){0,3}"
)
_COIN = "(?:balances?|bal|chips|amount|coins?|credits?|money|cash|wallets?|currency|funds|purse|pocket)"


class Kind(Enum):
    """What a column holds. Each value is the pattern of its titles, and the first that fits counts."""

    USER_ID = "(?:discord|discorduser|user|member|player|userdiscord|iduser)id"
    ID = "id"
    USER = "user|member|player|uid|iduser|discord|discorduser|authorid|accountid"
    KEY = "key"
    SERVER_ID = "(?:id|discord)?(?:guild|server)(?:discord)?id|id(?:guild|server)|gid"
    SERVER = "(?:discord)?(?:guild|server)(?:name|key|snowflake)?"
    NAME = "name"
    DISPLAY_NAME = "displayname"
    USERNAME = "(?:user)?username"
    NICKNAME = "nickname"
    TOTAL = "total"
    BALANCE = "balance|chips"
    WALLET = f"{_HOLDER}{_COIN}(?:(?:in)?{_COIN}|inhand|onhand)?"
    POINTS = f"{_HOLDER}points"
    WORTH = f"{_HOLDER}(?:networth|total{_COIN}|{_COIN}total)"
    """A sum that may count more than chips, such as items or all that was ever won."""
    VALUE = "value"
    BANK = f"{_HOLDER}{_COIN}?(?:in)?bank(?:s|ed|account)?{_COIN}?"
    MAYBE_BANK = f".*bank.*|{_HOLDER}(?:deposit(?:ed)?|savings|vault){_COIN}?"
    OTHER = ".*"


# Each of these has its likeliest kind first.
USERS = (Kind.USER_ID, Kind.ID, Kind.USER)
SERVERS = (Kind.SERVER_ID, Kind.SERVER)
NAMES = (Kind.NAME, Kind.DISPLAY_NAME, Kind.USERNAME, Kind.NICKNAME)
MONEY = (Kind.TOTAL, Kind.BALANCE, Kind.WALLET, Kind.POINTS, Kind.WORTH, Kind.VALUE, Kind.BANK)

_KINDS = re.compile("|".join(f"(?P<{kind.name}>{kind.value})" for kind in Kind))
_ABOUT_A_BANK = re.compile(
    "max|cap|limit|space|size|storage|quota|level|lvl|tier|upgrade|interest|rate"
    "|last|time|date|cooldown|name|note|rupt|rob|heist|id$|edat$"
)


@lru_cache(maxsize=1_024)
def kind_of(title: str) -> Kind:
    """Return what a title says its column holds. A note in brackets, as in "Balance (chips)", is ignored."""
    text = _folded(title)
    before, _, rest = text.partition("(")
    bare = before + rest.rpartition(")")[2]
    match = None if ID_IN_KEY.search(bare) else _KINDS.fullmatch(_letters(bare))
    kind = Kind[str(match.lastgroup)] if match else Kind.OTHER
    if kind in (Kind.BANK, Kind.MAYBE_BANK) and _ABOUT_A_BANK.search(_letters(text)):
        return Kind.OTHER
    return kind


def only_holds(title: str) -> bool:
    """Return whether a title is a word such as "users" or "data", which does not say what is counted."""
    return bool(re.fullmatch(_HOLDER, spelling(title)))


def spelling(title: str) -> str:
    """Return a title without its case, spaces and punctuation."""
    return re.sub(r"[\W_]+", "", _folded(title)) or title[:LONGEST_TITLE]


def likeliest(columns: Sequence[int], kinds: Sequence[Kind], wanted: Sequence[Kind]) -> list[int]:
    """Return the columns of the first wanted kind, or failing that of the second, and so on."""
    ranks = ([column for column in columns if kinds[column] is kind] for kind in wanted)
    return next(filter(None, ranks), [])


def _folded(title: str) -> str:
    # Folding takes time with the square of the length, when the text is all accents.
    if len(title) > LONGEST_TITLE:
        return ""
    return title.lower() if title.isascii() else fold(title)


def _letters(text: str) -> str:
    return re.sub("[^a-z]+", "", text)
