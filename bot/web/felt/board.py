"""A game's layout, as the page draws it. Lengths are in a board's own units, which stretch to the screen."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, pairwise
from typing import Literal, NamedTuple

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
        """Return a point in the box, given as a share of the width and of the height."""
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
    """The name by which a bet covers this area, or a result lights it."""
    box: Box
    outline: Sequence[Point] = ()
    """The area's shape, if it is not a rectangle. The box then only centres the label."""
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
    """Where chips lie, if not in the middle of the spot."""
    spread: float = 0
    """The width over which several players' chips may lie side by side."""
    shy: bool = False
    """Whether the spot is hidden while it is empty. With a `hint`, it also shows while it takes bets."""
    hint: str = ""


@dataclass(frozen=True, kw_only=True)
class Seating:
    """Where a card game's hands lie."""

    house: Box
    own: Box
    side_bets: Box
    """Where the viewer's side bets lie."""
    others: Sequence[Box]
    """The other players are shared out among these boxes."""


@dataclass(kw_only=True)
class Board:
    name: str
    size: Point
    areas: list[Area] = field(default_factory=list)
    spots: list[Spot] = field(default_factory=list)
    anchors: dict[str, Point] = field(default_factory=dict)
    """The points where a marker can lie, by name."""
    seating: Seating | None = None

    def add(self, area: Area, chips: Point | None = None, spread: float = 0) -> None:
        """Add an area, and over it a spot for the bet that the area's key names."""
        self.areas.append(area)
        box = Box.around(*area.outline) if area.outline else area.box
        self.spots.append(Spot(bet=area.key, box=box, outline=area.outline, chips=chips, spread=spread))


@dataclass(frozen=True, kw_only=True)
class BetShown:
    terms: str
    covers: Sequence[str] = ()
    """The keys of the areas that light up before the drop, as well as the bet's own area."""
    chips: int = 1
    """How many chips one drop puts down."""
    is_personal: bool = False
    """Whether the bet's spot shows only the viewer's chips. Other players' chips lie by their hands."""


@dataclass(frozen=True)
class Reply:
    """A large button, for a move that the table is waiting for."""

    verb: str
    label: str
    key: str
    """The key on the keyboard that presses the button."""
    look: str = ""


@dataclass(frozen=True, kw_only=True)
class FeltLayout:
    about: str
    bets: Mapping[str, BetShown]
    tall: Sequence[Board]
    """The boards for an upright phone. The player sees one at a time."""
    wide: Sequence[Board]
    low: Sequence[Board] = ()
    """The boards for a phone on its side, if the wide ones would not fit."""
    short: Sequence[Board] = ()
    """The boards for a small upright phone, if the tall ones would not fit."""
    tiny: Sequence[Board] = ()
    """The boards for the smallest upright phones, if the short ones would be too hard to tap."""
    moves: Mapping[str, str]
    """The label of each control, by its verb. The last is the main one."""
    changes: Mapping[str, str] = field(default_factory=dict)
    """The label of each thing that can be done to a stack, by its verb."""
    prompts: Sequence[Sequence[Reply]] = ()
    """Sets of replies. A set replaces the rack and the moves while the viewer can give any reply in it."""
    has_hint: bool = False
    """Whether the game gives a hint at which reply to choose."""
    saves_bets: bool = False
    wheel: Sequence[Token] = ()
    side_bets: Sequence[str] = ()
    """The keys of the bets that have no spot, such as insurance."""
    labels: Mapping[str, str] = field(default_factory=dict)
    """What a bet is shown as, where that differs from its key. `layout_of` fills this in."""


@dataclass(frozen=True)
class LayoutShown:
    type: Literal["layout"]
    layout: FeltLayout
