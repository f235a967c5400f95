"""The one chart renderer: shapes that parts.html writes as SVG, and page.css colours."""

import math
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from fairway.pages.axes import Axis

_LEFT, _RIGHT, _TOP = 64, 20, 30
_CHARACTER, _LINE = 7, 15  # pixels, about
_SLANT = 0.72  # of a text's length, when it is turned by 45 degrees

Point = tuple[float, float]


class Shape(NamedTuple):
    tag: str
    style: str
    attributes: dict[str, object]
    text: str = ""
    tooltip: str = ""


class Plot:
    """Its methods take values on the axes. A `style` is a class of page.css."""

    def __init__(self, description: str, x: Axis, y: Axis, width: int, height: int) -> None:
        self.description = description
        self.shapes: list[Shape] = []
        self._x_axis, self._y_axis, self._width, self._height = x, y, width, height
        self._callouts: list[tuple[float, float, float]] = []
        self._draw_y_axis()
        left, bottom = self._draw_x_axis()
        self.view_box = f"{left} 0 {width - left} {bottom}"

    def line(self, style: str, points: Iterable[Point]) -> None:
        self._add("polyline", style, {"points": self._path(points)})

    def steps(self, style: str, points: Sequence[Point]) -> None:
        """Each value holds until the next."""
        corners = zip(points, [*points[1:], *points[-1:]], strict=True)
        self.line(style, (each for (x, y), (until, _) in corners for each in ((x, y), (until, y))))

    def area(self, style: str, lows: Sequence[Point], highs: Sequence[Point]) -> None:
        self._add("polygon", style, {"points": self._path([*lows, *highs[::-1]])})

    def dot(self, style: str, point: Point, radius: float, tooltip: str = "") -> None:
        place = {"cx": self._x(point[0]), "cy": self._y(point[1]), "r": round(radius, 1)}
        self.shapes.append(Shape("circle", f"dot {style}", dict(place), tooltip=tooltip))

    def bar(self, style: str, x: float, width: float, span: Point, tooltip: str = "") -> None:
        left, right = self._x(x - width / 2), self._x(x + width / 2)
        top, bottom = sorted(map(self._y, span))
        size = {"width": max(round(right - left, 1), 0.1), "height": round(bottom - top, 1)}
        self.shapes.append(Shape("rect", style, {"x": left, "y": top, **size}, tooltip=tooltip))

    def callout(self, style: str, point: Point, text: str) -> None:
        """Over its point, unless it would overlap one that is already there."""
        half, y = len(text) * _CHARACTER / 2 + 3, self._y(point[1]) - 11
        x = min(max(self._x(point[0]), _LEFT + half), self._width - half)
        if not any(abs(x - a) < half + h and abs(y - b) < _LINE for a, b, h in self._callouts):
            self._callouts.append((x, y, half))
            self._add("text", f"called over middle {style}", {"x": x, "y": y}, text)

    def _draw_y_axis(self) -> None:
        self._add("text", "label", {"x": 4, "y": 13}, self._y_axis.label)
        last = math.inf
        for value, text, _ in sorted(self._y_axis.ticks):
            is_on_axis = self._y_axis.low <= value <= self._y_axis.high
            if is_on_axis and (y := self._y(value)) < last - _LINE:
                self._add("path", "grid", {"d": f"M{_LEFT} {y}H{self._width - _RIGHT}"})
                self._add("text", "end", {"x": _LEFT - 8, "y": y + 4}, text)
                last = y

    def _draw_x_axis(self) -> tuple[int, int]:
        """Gives how far its texts reach to the left and down."""
        ticks, y, left = self._x_axis.ticks, _TOP + self._height + 18, 0
        longest = max((len(tick.text) for tick in ticks), default=0) * _CHARACTER
        is_flat = longest * len(ticks) < self._width - _LEFT - _RIGHT
        for value, text, style in ticks:
            place: dict[str, object] = {"x": (x := self._x(value)), "y": y}
            if not is_flat:
                place["transform"] = f"rotate(-45 {x} {y - 4})"
                left = min(left, round(x - len(text) * _CHARACTER * _SLANT))
            self._add("text", f"{'middle' if is_flat else 'end'} {style}", place, text)
        bottom = y + 8 + (0 if is_flat else round(longest * _SLANT))
        if self._x_axis.label:
            place = {"x": (_LEFT + self._width - _RIGHT) / 2, "y": bottom + _LINE}
            self._add("text", "label middle", place, self._x_axis.label)
            bottom += _LINE + 6
        return left, bottom

    def _path(self, points: Iterable[Point]) -> str:
        """Of many points in one column of pixels, the ends and the extremes draw the same."""
        placed = ((self._x(x), self._y(y)) for x, y in points if math.isfinite(y))
        kept: list[Point] = []
        for _, column in groupby(placed, lambda point: round(point[0])):
            own = list(column)
            if len(own) > 4:
                own = [own[0], *(pick(own, key=lambda p: p[1]) for pick in (min, max)), own[-1]]
            kept += own
        return " ".join(f"{x},{y}" for (x, y), _ in groupby(kept))

    def _x(self, value: float) -> float:
        return round(_LEFT + (self._width - _LEFT - _RIGHT) * self._x_axis.share(value), 1)

    def _y(self, value: float) -> float:
        return round(_TOP + self._height * (1 - self._y_axis.share(value)), 1)

    def _add(self, tag: str, style: str, attributes: dict[str, object], text: str = "") -> None:
        self.shapes.append(Shape(tag, style, attributes, text))
