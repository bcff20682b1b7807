"""What an import holds, and what can be done about balances that a wallet cannot."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from fractions import Fraction
from typing import Literal, NamedTuple, TypeVar

from bot.core.chips import WALLET_CAP
from bot.core.refusal import Refusal
from bot.features.imports.readers.limits import Limits
from bot.language import _
from bot.text.formatting import quote

LONGEST_NAME = 64

_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]+")
_EXACT_DIGITS = 15
_NAMES_SHOWN = 12
_LOOKED_AT = 200
"""How many characters of a cell are read as a name. A shown name is shorter, so the rest is skipped."""


class Where(NamedTuple):
    """A place in a file, for a refusal to name."""

    file: str
    unit: Literal["row", "line", "entry", "user"]
    position: int | str

    def __str__(self) -> str:
        file, at = quote(self.file), str(self.position)
        return {
            "row": _("{file}, row {number}", file=file, number=at),
            "line": _("{file}, line {number}", file=file, number=at),
            "entry": _("{file}, entry {number}", file=file, number=at),
            "user": _("{file}, user {user}", file=file, user=quote(at)),
        }[self.unit]


class Row(NamedTuple):
    where: Where
    user_id: int
    name: str
    balance: int | float
    """The balance is a float only if it is infinite."""
    staked: int
    """How much of the balance was at stake, in a file that Croupier exported."""


class Entry(NamedTuple):
    """A row whose amounts are still as written, as only whole columns show how to read them."""

    where: Where
    user_id: int
    name: str
    amounts: tuple[object, ...]
    rounded: bool


R = TypeVar("R", Row, Entry)


class Remark(NamedTuple):
    """Something that was assumed in reading a file. It has a code and facts, as a refusal does."""

    code: str
    facts: dict[str, object]


class Remedy(StrEnum):
    ZERO = "zero"
    SKIP = "skip"
    SCALE = "scale"


class ColumnTitles(NamedTuple):
    """The titles of the columns that were used, and of those that were not."""

    amounts: list[str]
    user: str | None
    server: str | None
    name: str | None
    ignored: list[str]
    guessed: list[str]
    """The columns that were chosen by their values, as their titles are unknown."""


@dataclass(frozen=True)
class Sheet:
    """The balances that were read from the files of one import."""

    formats: Sequence[str]
    """The kinds of file that were read: "csv", "json", "red", "unbelievaboat" or "workbook"."""
    rows: list[tuple[int, str, int | float]]
    remarks: tuple[Remark, ...] = ()
    titles: tuple[tuple[str, ColumnTitles], ...] = ()
    """Each different choice of columns, with the first file that has it."""
    other_rows: int = 0
    """How many rows were left out as other servers'."""
    stakes: dict[int, int] = field(default_factory=dict)
    """By user, how much of the balance was at stake when Croupier exported it."""

    @property
    def misfits(self) -> dict[str, int]:
        """How many balances no wallet can hold, by kind: "debt", "infinite" or "large"."""
        balances = (row[2] for row in self.rows if not fits(row[2]))
        return Counter("debt" if b < 0 else "infinite" if b == math.inf else "large" for b in balances)

    @property
    def scale(self) -> Fraction:
        """What `Remedy.SCALE` multiplies by: 1, or what brings the largest finite balance to the cap."""
        return Fraction(
            WALLET_CAP, max([WALLET_CAP, *(row[2] for row in self.rows if isinstance(row[2], int))])
        )

    def balances(self, remedy: str | None) -> list[tuple[int, str, int, int]]:
        """Return the (user, name, balance, part of it that was at stake) rows to apply.

        Scaling sets debts to 0, and infinite balances to the cap.
        """
        if self.misfits and remedy not in list(Remedy):
            raise Refusal("import.needs_remedy")
        top, bottom = self.scale.as_integer_ratio() if remedy == Remedy.SCALE else (1, 1)
        rows = []
        for user, name, balance in self.rows:
            if remedy == Remedy.SCALE:
                chips = WALLET_CAP if balance == math.inf else int(max(balance, 0)) * top // bottom
            elif fits(balance) or remedy == Remedy.ZERO:
                chips = int(balance) if fits(balance) else 0
            else:
                continue
            rows.append((user, name, chips, min(chips, self.stakes.get(user, 0) * top // bottom)))
        return rows


def fits(balance: float) -> bool:
    return 0 <= balance <= WALLET_CAP


def name_of(text: str) -> str:
    return _CONTROLS.sub(" ", text[:_LOOKED_AT]).strip()[:LONGEST_NAME]


def some_of(names: Sequence[str]) -> list[str]:
    """Return as many names of columns, keys or sheets as a message has room for."""
    return [name[:_LOOKED_AT] for name in names[:_NAMES_SHOWN]] + (["…"] if names[_NAMES_SHOWN:] else [])


def looks_rounded(user_id: int) -> bool:
    """Return whether an ID has only zeros after the 15 digits that a spreadsheet keeps."""
    return not str(user_id)[_EXACT_DIGITS:].strip("0")


def distinct(rows: Iterable[R], limits: Limits) -> Iterator[R]:
    """Pass rows on, but refuse a repeated user, or one row too many."""
    seen: dict[int, Where] = {}
    for row in rows:
        if row.user_id in seen:
            code = "import.rounded_user_repeated" if looks_rounded(row.user_id) else "import.user_repeated"
            raise Refusal(code, where=row.where, user=row.user_id, first=seen[row.user_id])
        seen[row.user_id] = row.where
        limits.check_rows(len(seen))
        yield row
