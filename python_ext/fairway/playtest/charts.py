"""The difficulty curve and the funnel, as SVG that page.css colours."""

import math
from collections.abc import Iterator, Sequence
from html import escape

from fairway.difficulty.odds import AVERAGE_ODDS, logit
from fairway.playtest.report import EncounterReport, Report
from fairway.playtest.table import HEADINGS, cells
from fairway.playtest.words import percent

_WIDTH, _LEFT, _RIGHT, _TOP = 1080, 64, 16, 30
_MOST_NAMES = 45
_LONGEST_NAME = 22
_CHARACTER = 7  # pixels, about
_CHANCES = (0.999, 0.99, 0.97, 0.9, 0.7, 0.5, 0.3, 0.1, 0.03, 0.01, 0.001)


class _Frame:
    """Encounters from left to right, and values from `low` up to `high`."""

    def __init__(
        self, encounters: Sequence[EncounterReport], height: int, low: float, high: float
    ) -> None:
        self._encounters, self._height, self._low, self._high = encounters, height, low, high
        self.slot = (_WIDTH - _LEFT - _RIGHT) / len(encounters)

    def x(self, place: float) -> float:
        return round(_LEFT + (place + 0.5) * self.slot, 1)

    def y(self, value: float) -> float:
        share = (min(max(value, self._low), self._high) - self._low) / (self._high - self._low)
        return round(_TOP + self._height * (1 - share), 1)

    def points(self, values: Sequence[float]) -> list[str]:
        return [f"{self.x(place)},{self.y(value)}" for place, value in enumerate(values)]

    def rule(self, value: float, text: str) -> str:
        y = self.y(value)
        return (
            f'<path class="grid" d="M{_LEFT} {y}H{_WIDTH - _RIGHT}"/>'
            f'<text x="{_LEFT - 8}" y="{y + 4}" text-anchor="end">{text}</text>'
        )

    def callouts(self, texts: Sequence[str], values: Sequence[float]) -> Iterator[str]:
        """Over their points, but for those that would overlap one already there."""
        placed: list[tuple[float, float, float]] = []
        for place, (text, value) in enumerate(zip(texts, values, strict=True)):
            half, y = len(text) * _CHARACTER / 2 + 3, self.y(value) - 11
            x = min(max(self.x(place), _LEFT + half), _WIDTH - half)
            if text and not any(abs(x - a) < half + h and abs(y - b) < 15 for a, b, h in placed):
                placed.append((x, y, half))
                yield (
                    f'<text class="called over {_kind(self._encounters[place])}" x="{x}" y="{y}" '
                    f'text-anchor="middle">{escape(text)}</text>'
                )

    def svg(self, description: str, parts: Sequence[str]) -> str:
        every = math.ceil(len(self._encounters) / _MOST_NAMES)
        longest = max(len(_short(each.label)) for each in self._encounters) * _CHARACTER
        is_flat, y = longest < self.slot * every, _TOP + self._height + 18
        names = []
        for place in range(0, len(self._encounters), every):
            each, x = self._encounters[place], self.x(place)
            turn = '"middle"' if is_flat else f'"end" transform="rotate(-45 {x} {y - 4})"'
            kind = f"called {_kind(each)}" if _is_fault(each) else ""
            name = escape(_short(each.label))
            names.append(f'<text class="{kind}" x="{x}" y="{y}" text-anchor={turn}>{name}</text>')
        bottom = y + 8 + (0 if is_flat else round(longest * 0.72))
        first = len(_short(self._encounters[0].label)) * _CHARACTER * 0.72
        left = 0 if is_flat else min(round(self.x(0) - first), 0)
        return (
            f'<div class="scroll"><svg viewBox="{left} 0 {_WIDTH - left} {bottom}" role="img" '
            f'aria-label="{description}">\n' + "\n".join([*parts, *names]) + "\n</svg></div>"
        )


def difficulty_curve(report: Report) -> str:
    encounters = report.encounters
    ratings = [each.rating for each in encounters]
    aims = [_rating_at(each.aim) for each in encounters]
    # An encounter that is always or never won has no true place on the scale, and must not set it.
    scale = [-2, 1, *aims, *(each.rating for each in encounters if 0 < each.win_rate < 1)]
    frame = _Frame(encounters, 280, min(scale) - 0.7, max(scale) + 0.7)
    lows = frame.points([each.rating_low for each in encounters])
    highs = frame.points([each.rating_high for each in encounters])
    parts = []
    if report.ordered and len(encounters) > 1:
        parts.append(f'<polygon class="doubt" points="{" ".join(lows + highs[::-1])}"/>')
    else:
        parts += (f'<path class="whisker" d="M{a}L{b}"/>' for a, b in zip(lows, highs, strict=True))
    last = math.inf
    for chance in _CHANCES:
        if _TOP < (y := frame.y(_rating_at(chance))) < min(frame.y(-math.inf), last - 14):
            parts.append(frame.rule(_rating_at(chance), f"{chance * 100:g}%"))
            last = y
    steps = "".join(f"V{frame.y(aim)}H{frame.x(place + 0.5)}" for place, aim in enumerate(aims))
    parts.append(f'<path class="aim" d="M{_LEFT} {frame.y(aims[0])}{steps}"/>')
    parts.append(f'<text x="{_LEFT - 8}" y="14" text-anchor="end">↑ harder</text>')
    if report.ordered:
        parts.append(f'<polyline class="curve" points="{" ".join(frame.points(ratings))}"/>')
    for place, each in enumerate(encounters):
        radius = 7 if _is_fault(each) else min(max(frame.slot / 2, 2), 5)
        parts.append(
            f'<circle class="dot {_kind(each)}" cx="{frame.x(place)}" cy="{frame.y(each.rating)}" '
            f'r="{radius:.1f}">{_tooltip(each)}</circle>'
        )
    texts = [_called(each) if _is_fault(each) else "" for each in encounters]
    return frame.svg("How hard each encounter is", [*parts, *frame.callouts(texts, ratings)])


def funnel(report: Report) -> str:
    encounters = report.encounters
    most = max(each.players for each in encounters)
    frame = _Frame(encounters, 190, 0, most)
    parts = [frame.rule(count, f"{count:,}") for count in sorted({0, most // 2, most})]
    width = min(frame.slot * 0.76, 64)
    for place, each in enumerate(encounters):
        went_on, unbeaten = each.players - each.stopped, each.players - each.stopped_beaten
        layers = ("on", 0, went_on), ("won", went_on, unbeaten), ("beaten", unbeaten, each.players)
        bars = "".join(
            f'<rect class="{name}" x="{frame.x(place) - width / 2:.1f}" y="{frame.y(top)}" '
            f'width="{width:.2f}" height="{frame.y(bottom) - frame.y(top):.1f}"/>'
            for name, bottom, top in layers
            if top > bottom
        )
        parts.append(f"<g>{_tooltip(each)}{bars}</g>")
    texts = [
        f"{each.stopped:,} stopped" if each.has("wall") or each.has("drop_off") else ""
        for each in encounters
    ]
    parts += frame.callouts(texts, [each.players for each in encounters])
    return frame.svg("How many players reached each encounter", parts)


def _rating_at(chance: float) -> float:
    return AVERAGE_ODDS - logit(chance)


def _kind(each: EncounterReport) -> str:
    return each.flags[0].kind if each.flags else ""


def _is_fault(each: EncounterReport) -> bool:
    return _kind(each) not in ("", "too_few")


def _called(each: EncounterReport) -> str:
    titles = " + ".join(flag.title for flag in each.flags)
    return f"{titles}: {percent(each.chance)}" if each.has("spike") else titles


def _short(label: str) -> str:
    return label if len(label) <= _LONGEST_NAME else f"{label[: _LONGEST_NAME - 1]}…"


def _tooltip(each: EncounterReport) -> str:
    lines = (f"{name}: {cell}" for name, cell in zip(HEADINGS, cells(each), strict=True) if cell)
    return "<title>" + escape("\n".join(lines)) + "</title>"
