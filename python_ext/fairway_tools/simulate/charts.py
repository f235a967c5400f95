"""Draws a chart with matplotlib; two tunings' charts stand side by side on one scale."""

import io
import warnings
from collections.abc import Sequence
from itertools import cycle

from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from fairway.simulation import Chart

# Okabe and Ito's palette, safe for colour blindness. Dashes and hatching say the same again.
_COLORS = ("#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#555555")
_DASHES = ("-", "--", "-.", ":")
_HATCHES = ("", "//", "..", "xx")


def draw(charts: Sequence[tuple[str, Chart]], image_format: str = "svg") -> bytes:
    """One image of `(caption, chart)` pairs. The same charts always give the same bytes."""
    style = {"text.parse_math": False, "svg.hashsalt": "fairway", "svg.fonttype": "none"}
    with rc_context(style), warnings.catch_warnings():  # type: ignore[arg-type]
        # The browser draws the text, so a glyph that matplotlib's own font lacks does no harm.
        warnings.filterwarnings("ignore", "Glyph")
        figure = Figure(figsize=(4.4 + 3.6 * len(charts), 3.6), layout="constrained")
        share_x = charts[0][1].kind != "bars"  # bars are placed by name, and names may differ
        row = figure.subplots(1, len(charts), sharex=share_x, sharey=True, squeeze=False)[0]
        for axes, (caption, chart) in zip(row, charts, strict=True):
            _plot(axes, chart)
            axes.set_title(caption, loc="left", fontsize=11)
        image = io.BytesIO()
        metadata = {"Date": None} if image_format == "svg" else {}
        figure.savefig(image, format=image_format, metadata=metadata)
    return image.getvalue()


def _plot(axes: Axes, chart: Chart) -> None:
    if chart.band:
        axes.axhspan(*chart.band, color="#009E73", alpha=0.1, linewidth=0)
    if chart.kind == "bars":
        _bars(axes, chart)
    else:
        _lines(axes, chart)
    axes.set(xlabel=chart.x_label, ylabel=chart.y_label, axisbelow=True)
    if chart.percent:
        axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(axis="y", color="#E4E4E4")
    if len(chart.series) > 1:
        axes.legend(frameon=False, fontsize=9)


def _lines(axes: Axes, chart: Chart) -> None:
    drawstyle = "steps-post" if chart.kind == "steps" else "default"
    for series, color, dashes in zip(chart.series, cycle(_COLORS), cycle(_DASHES)):
        marker = "o" if len(series.x) <= 20 else ""
        axes.plot(
            series.x, series.y, dashes + marker, color=color, label=series.name, drawstyle=drawstyle
        )
    axes.xaxis.set_major_locator(MaxNLocator(integer=True, steps=[1, 2, 5, 10]))
    if chart.kind == "steps" and not chart.percent:
        axes.yaxis.set_major_locator(MaxNLocator(integer=True))


def _bars(axes: Axes, chart: Chart) -> None:
    names = list(dict.fromkeys(str(name) for series in chart.series for name in series.x))
    width = 0.8 / max(len(chart.series), 1)
    styles = zip(chart.series, cycle(_COLORS), cycle(_HATCHES))
    for index, (series, color, hatch) in enumerate(styles):
        places = [names.index(str(name)) - 0.4 + width * (index + 0.5) for name in series.x]
        axes.bar(
            places, series.y, width, color=color, hatch=hatch, edgecolor="white", label=series.name
        )
    axes.set_xticks(range(len(names)), names, rotation=90 if len(names) > 10 else 0)
