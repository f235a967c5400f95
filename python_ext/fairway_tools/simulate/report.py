"""A study's findings as one HTML page. Two tunings' charts stand side by side, on one scale."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from fairway.pages.axes import Axis, name_axis, number_axis
from fairway.pages.plot import Plot
from fairway.pages.rendering import render
from fairway.simulation import Chart
from fairway_tools.simulate.sides import Side, flag_lines, paired_tables

_WIDTH, _HEIGHT = 1080, 280
_COLOURS, _PATTERNS = 7, 4  # in page.css
_MOST_DOTS = 20


class _Figure(NamedTuple):
    title: str
    plots: list[tuple[str, Plot]]  # each with its caption
    legend: list[tuple[str, str]]
    has_lines: bool


def page(sides: Sequence[Side], command: str) -> str:
    by_title: dict[str, list[tuple[str, Chart]]] = {}
    for name, findings in sides:
        for chart in findings.charts:
            by_title.setdefault(chart.title, []).append((name if len(sides) > 1 else "", chart))
    return render(
        "simulation.html",
        title=sides[0].findings.title,
        summary=sides[0].findings.method,
        command=command,
        sides=[side.name for side in sides],
        flags=flag_lines(sides),
        tables=paired_tables(sides),
        figures=[_figure(title, charts) for title, charts in by_title.items()],
    )


def _figure(title: str, charts: Sequence[tuple[str, Chart]]) -> _Figure:
    first, series = charts[0][1], [each for _, chart in charts for each in chart.series]
    names = enumerate(dict.fromkeys(each.name for each in series))
    styles = {name: f"colour{n % _COLOURS} pattern{n % _PATTERNS}" for n, name in names}
    values = [y for each in series for y in each.y]
    values += [y for each in series for interval in each.intervals for y in interval]
    values += [y for _, chart in charts for y in chart.band or ()] + [0] * (first.kind == "bars")
    y = number_axis(values, first.y_label, first.percent)
    plots, width = [], _WIDTH // len(charts)
    for caption, chart in charts:
        if chart.kind == "bars":
            plots.append((caption, _bars(chart, y, width, styles)))
        else:
            x = number_axis((float(x) for each in series for x in each.x), chart.x_label)
            plots.append((caption, _lines(chart, x, y, width, styles)))
    return _Figure(title, plots, [(s, name) for name, s in styles.items()], first.kind != "bars")


def _plot(chart: Chart, x: Axis, y: Axis, width: int) -> Plot:
    plot = Plot(f"{chart.y_label} by {chart.x_label}", x, y, width, _HEIGHT)
    if chart.band:
        plot.bar("band", (x.low + x.high) / 2, x.high - x.low, chart.band)
    return plot


def _lines(chart: Chart, x: Axis, y: Axis, width: int, styles: dict[str, str]) -> Plot:
    plot = _plot(chart, x, y, width)
    for series in chart.series:
        for at, (low, high) in zip(map(float, series.x), series.intervals, strict=False):
            plot.line("whisker", [(at, low), (at, high)])
        pairs = zip(map(float, series.x), series.y, strict=True)
        points = [(at, value) for at, value in pairs if math.isfinite(value)]
        (plot.steps if chart.kind == "steps" else plot.line)(f"line {styles[series.name]}", points)
        for point in points if len(points) <= _MOST_DOTS else ():
            plot.dot(styles[series.name], point, 4, series.name)
    return plot


def _bars(chart: Chart, y: Axis, width: int, styles: dict[str, str]) -> Plot:
    names = list(dict.fromkeys(str(name) for series in chart.series for name in series.x))
    plot = _plot(chart, name_axis(names, chart.x_label), y, width)
    each = 0.8 / max(len(chart.series), 1)
    for index, series in enumerate(chart.series):
        places = [names.index(str(name)) - 0.4 + each * (index + 0.5) for name in series.x]
        for place, value in zip(places, series.y, strict=True):
            if math.isfinite(value):
                plot.bar(f"bar {styles[series.name]}", place, each * 0.94, (0, value), series.name)
        for place, (low, high) in zip(places, series.intervals, strict=False):
            plot.line("whisker", [(place, low), (place, high)])
    return plot
