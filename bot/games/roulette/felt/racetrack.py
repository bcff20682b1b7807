"""The call bets: the wheel drawn as a racetrack, with its sectors inside, and the finales."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from bot.games.roulette.rules.calls import SECTORS, SNAKE, finale, neighbours
from bot.games.roulette.rules.rule_sets import RouletteRules
from bot.games.roulette.rules.wheel import colour, label
from bot.language import _, bet_label
from bot.text.formatting import as_label
from bot.web.felt.board import Area, Board, Box, Point, Spot

_STEPS = 4
"""How many straight pieces make the edge of one pocket."""
_ZERO_AT = 1.0
"""How many pockets the zero is from the end of the track. This puts jeu zero at that end."""


class _Track(NamedTuple):
    frame: Box
    pockets: int

    @property
    def lane(self) -> float:
        return 54 if self.frame.height > self.frame.width else self.frame.height * 0.275

    def edge(self, start: float, end: float, depth: float) -> list[Point]:
        """List points along the track, between two positions counted in pockets, `depth` in from its rim."""
        steps = round(abs(end - start) * _STEPS)
        return [self.at(start + (end - start) * step / steps, depth) for step in range(steps + 1)]

    def centred(self, point: Point) -> Point:
        """Find the nearest point on the line that runs down the middle of the track."""
        x, y = self.frame.at()
        return (x, point[1]) if self.frame.height > self.frame.width else (point[0], y)

    def at(self, position: float, depth: float) -> Point:
        width, length = sorted((self.frame.width, self.frame.height))
        radius, straight = width / 2, length - width
        bend = math.pi * (radius - self.lane / 2)
        half, gone = divmod((position + _ZERO_AT) / self.pockets % 1 * 2, 1)
        # Each half is a quarter turn, a straight and a quarter turn.
        gone *= bend + straight
        run = min(max(gone - bend / 2, 0), straight)
        angle, side = (gone - run) / bend * math.pi, -1 if half else 1
        out = side * (radius - depth) * math.sin(angle)
        down = side * (run - straight / 2 - (radius - depth) * math.cos(angle))
        x, y = self.frame.at()
        dx, dy = (out, down) if self.frame.height > self.frame.width else (down, -out)
        return round(x + dx, 1), round(y + dy, 1)


def add_racetrack(board: Board, frame: Box, legend: Box, rules: RouletteRules) -> None:
    """Add the racetrack and, in `legend`, what a tap on it stakes."""
    wheel = rules.rule_set.wheel
    track = _Track(frame, len(wheel))
    for index, pocket in enumerate(wheel):
        outline = [*track.edge(index, index + 1, 0), *track.edge(index + 1, index, track.lane)]
        middle, name = track.at(index + 0.5, track.lane / 2), label(pocket)
        look = f"pocket {colour(pocket)}"
        board.areas.append(
            Area(key=name, box=_about(middle), outline=outline, look=look, label=name, size=17)
        )
        board.spots.append(
            Spot(
                bet=neighbours(pocket, wheel).name,
                box=Box.around(*outline),
                outline=outline,
                chips=track.at(index + 0.5, track.lane),
            )
        )
    if rules.rule_set.has_sectors:
        _add_sectors(board, track, wheel)
    cost = _("A tap on a number stakes 5 chips: on it, and on two neighbours each side.")
    board.areas.append(Area(key="legend", box=legend, look="heading legend", label=cost, size=13))


def add_finales(board: Board, boxes: Sequence[Box]) -> None:
    for call, box in zip([*map(finale, range(10)), SNAKE], boxes, strict=True):
        board.add(Area(key=call.name, box=box, look="minor", label=as_label(bet_label(call.name)), size=13))


def _add_sectors(board: Board, track: _Track, wheel: Sequence[int]) -> None:
    taken: set[int] = set()
    # Jeu zero is a part of voisins, so it comes first.
    for name in sorted(SECTORS, key=lambda name: SECTORS[name].unit):
        pockets = {pocket for bet, _weight in SECTORS[name].parts for pocket in bet.pockets} - taken
        taken |= pockets
        edges = (track.edge(i, i + 1, track.lane) for i, pocket in enumerate(wheel) if pocket in pockets)
        outline = list(dict.fromkeys(point for edge in edges for point in edge))
        middle = track.centred(Box.around(*outline).at())
        (x, y), is_upright = middle, track.frame.height > track.frame.width
        board.add(
            Area(
                key=name,
                box=_about(middle),
                outline=outline,
                look="minor",
                label=bet_label(name).upper(),
                size=13,
            ),
            chips=(x + 56, y) if is_upright else (x, y + 24),
        )


def _about(middle: Point) -> Box:
    x, y = middle
    return Box.around((x - 1, y - 1), (x + 1, y + 1))
