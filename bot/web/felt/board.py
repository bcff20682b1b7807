"""A game's layout, as the page draws it. Lengths are in a board's own units, which stretch to the screen."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, pairwise
from typing import NamedTuple

from bot.web.felt.protocol import Token

Point = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, *points: Point) -> "Box":
        xs, ys = zip(*points, strict=True)
        return cls(*(round(n, 1) for n in (min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))))

    def at(self, across: float = 0.5, down: float = 0.5) -> Point:
        """A point, by its share of the width and of the height."""
        return round(self.x + across * self.width, 1), round(self.y + down * self.height, 1)

    def rows(self, *weights: float) -> list["Box"]:
        return [Box.around(self.at(0, top), self.at(1, bottom)) for top, bottom in _shares(weights)]

    def columns(self, *weights: float) -> list["Box"]:
        return [Box.around(self.at(left, 0), self.at(right, 1)) for left, right in _shares(weights)]


def _shares(weights: Sequence[float]) -> list[tuple[float, float]]:
    return list(pairwise(edge / sum(weights) for edge in accumulate(weights, initial=0)))


@dataclass(frozen=True, kw_only=True)
class Area:
    """Something printed on the cloth."""

    key: str
    """By this a bet covers it, or a result lights it."""
    box: Box
    outline: Sequence[Point] = ()
    """Its shape, if that is not its box, which then only centres the label."""
    look: str = ""
    label: str = ""
    caption: str = ""
    dice: Sequence[int] = ()
    size: float = 16


@dataclass(frozen=True, kw_only=True)
class Spot:
    """Where a chip is dropped."""

    bet: str
    box: Box
    outline: Sequence[Point] = ()
    chips: Point | None = None
    """Where chips lie, if not in its middle."""
    spread: float = 0
    """The width over which several players' chips may lie side by side."""
    shows: str = ""
    """The bet whose chips lie here, if that is another."""
    shy: bool = False
    """Whether it is there only while it holds chips, or is open and has a `hint`."""
    hint: str = ""


@dataclass(frozen=True, kw_only=True)
class Seating:
    """Where a card game's hands lie."""

    house: Box
    own: Box
    side_bets: Box
    """The viewer's stacks that have no spot."""
    others: Sequence[Box]
    """The other players are shared out among these."""


@dataclass(kw_only=True)
class Board:
    name: str
    size: Point
    areas: list[Area] = field(default_factory=list)
    spots: list[Spot] = field(default_factory=list)
    anchors: dict[str, Point] = field(default_factory=dict)
    """Where a marker can lie."""
    seating: Seating | None = None

    def add(self, area: Area, chips: Point | None = None, spread: float = 0) -> None:
        """An area that is also the spot of the bet that its key names."""
        self.areas.append(area)
        box = Box.around(*area.outline) if area.outline else area.box
        self.spots.append(Spot(bet=area.key, box=box, outline=area.outline, chips=chips, spread=spread))


@dataclass(frozen=True, kw_only=True)
class BetShown:
    terms: str
    covers: Sequence[str] = ()
    """The keys of the areas that light up before the drop, beside its own."""
    chips: int = 1
    """How many chips one drop puts down."""
    is_personal: bool = False
    """Whether its spot holds only the viewer's chips. The others' lie with their hands."""


@dataclass(frozen=True)
class Reply:
    """A large button, for a move that the table is waiting for."""

    verb: str
    label: str
    key: str
    """The letter that presses it."""
    look: str = ""


@dataclass(frozen=True, kw_only=True)
class FeltLayout:
    about: str
    bets: Mapping[str, BetShown]
    tall: Sequence[Board]
    """For an upright phone. The player turns from one board to the next."""
    wide: Sequence[Board]
    low: Sequence[Board] = ()
    """For a phone on its side, if the wide ones would not do."""
    moves: Mapping[str, str]
    """The label of each control, by its verb. The last is the main one."""
    changes: Mapping[str, str] = field(default_factory=dict)
    """The same for what can be done to a stack."""
    prompts: Sequence[Sequence[Reply]] = ()
    """While the viewer can give any reply of one of these, it replaces the rack and the moves."""
    wheel: Sequence[Token] = ()
