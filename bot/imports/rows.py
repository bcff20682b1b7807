"""What an import holds, and what can be done about balances that a wallet cannot."""

import math
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple, Protocol, TypeVar

from bot.core.chips import WALLET_CAP
from bot.core.refusal import Refusal, quote
from bot.imports.limits import Limits

LONGEST_NAME = 64
AS_TEXT = "Format the ID column as text, and fill it in again from the original."

_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]+")
_EXACT_DIGITS = 15
_LOOKED_AT = 200
"""Only this much of a text can reach a name or a refusal, so no more of it is worked on."""


class Row(NamedTuple):
    where: str
    """Its place in its file, for a refusal to name."""
    user_id: int
    name: str
    balance: int | float
    """A float only if it is infinite."""


class _OfUser(Protocol):
    @property
    def where(self) -> str: ...

    @property
    def user_id(self) -> int: ...


R = TypeVar("R", bound=_OfUser)


class Remedy(StrEnum):
    ZERO = "zero"
    SKIP = "skip"
    SCALE = "scale"


@dataclass(frozen=True)
class Sheet:
    source: str
    rows: list[tuple[int, str, int | float]]
    remarks: tuple[str, ...] = ()
    """What was assumed in reading it, for the admin to check."""

    @property
    def misfits(self) -> dict[str, int]:
        """How many balances there are of each kind that no wallet can hold."""
        counts = {"in debt": 0, "infinite": 0, f"above {WALLET_CAP:,}": 0}
        kinds = list(counts)
        for *_, balance in self.rows:
            if not fits(balance):
                counts[kinds[0 if balance < 0 else 1 if balance == math.inf else 2]] += 1
        return {kind: count for kind, count in counts.items() if count}

    @property
    def scale(self) -> Fraction:
        """What `Remedy.SCALE` multiplies by: 1, or what brings the largest finite balance to the cap."""
        return Fraction(WALLET_CAP, max([WALLET_CAP, *(b for *_, b in self.rows if isinstance(b, int))]))

    def balances(self, remedy: Remedy | None) -> list[tuple[int, str, int]]:
        """The rows to apply. Scaling sets debts to 0, and infinite balances to the cap."""
        if remedy is Remedy.SCALE:
            top, bottom = self.scale.as_integer_ratio()
            return [
                (user, name, WALLET_CAP if b == math.inf else int(max(b, 0)) * top // bottom)
                for user, name, b in self.rows
            ]
        assert remedy or not self.misfits
        kept = self.rows if remedy is not Remedy.SKIP else [row for row in self.rows if fits(row[2])]
        return [(user, name, int(b) if fits(b) else 0) for user, name, b in kept]


def fits(balance: float) -> bool:
    return 0 <= balance <= WALLET_CAP


def excerpt(text: str) -> str:
    """Quote a text from a file, which may be megabytes long."""
    return quote(text[:_LOOKED_AT])


def name_of(text: str) -> str:
    return _CONTROLS.sub(" ", text[:_LOOKED_AT]).strip()[:LONGEST_NAME]


def user_id_of(text: str, where: str) -> int:
    if not re.fullmatch("[1-9][0-9]{16,18}", text) or int(text) >= 2**63:
        raise Refusal(
            f"{where}: {excerpt(text)} is not a Discord user ID, which has 17 to 19 digits. "
            f"Mend or remove it."
        )
    return int(text)


def looks_rounded(user_id: int) -> bool:
    """Spreadsheets keep 15 digits of a number, and write zeros for the rest."""
    return not str(user_id)[_EXACT_DIGITS:].strip("0")


def distinct(rows: Iterable[R], limits: Limits) -> Iterator[R]:
    """Pass rows on, but refuse a repeated user, or one row too many."""
    seen: dict[int, str] = {}
    for row in rows:
        if row.user_id in seen:
            way_out = (
                f"It looks rounded by a spreadsheet. {AS_TEXT}"
                if looks_rounded(row.user_id)
                else "Keep one of the two."
            )
            raise Refusal(f"{row.where} repeats user {row.user_id}, from {seen[row.user_id]}. {way_out}")
        seen[row.user_id] = row.where
        limits.check_rows(len(seen))
        yield row
