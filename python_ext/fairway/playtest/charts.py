"""The page's difficulty curve, funnel and spread of scores."""

from collections.abc import Sequence

from fairway.pages.axes import Axis, Tick, name_axis, number_axis
from fairway.pages.plot import Plot
from fairway.playtest.fit import rating_at
from fairway.playtest.report import EncounterReport, Report
from fairway.playtest.table import cells, headings
from fairway.words import percent

_WIDTH = 1080
_CHANCES = (0.999, 0.99, 0.97, 0.9, 0.7, 0.5, 0.3, 0.1, 0.03, 0.01, 0.001)


def difficulty_curve(report: Report) -> Plot:
    encounters, shown = report.encounters, headings(report)
    aims = [each.rating_on_aim for each in encounters]
    # An encounter that is always or never won has no true place on the scale, and must not set it.
    scale = [-2, 1, *aims, *(each.rating for each in encounters if 0 < each.win_rate < 1)]
    ticks = [Tick(rating_at(chance), f"{chance * 100:g}%") for chance in _CHANCES]
    hardness = Axis(min(scale) - 0.7, max(scale) + 0.7, ticks, "↑ harder")
    plot = Plot("How hard each encounter is", _names(encounters), hardness, _WIDTH, 280)
    lows = list(enumerate(each.rating_low for each in encounters))
    highs = list(enumerate(each.rating_high for each in encounters))
    if report.ordered and len(encounters) > 1:
        plot.area("doubt", lows, highs)
        plot.line("curve", enumerate(each.rating for each in encounters))
    else:
        for ends in zip(lows, highs, strict=True):
            plot.line("whisker", ends)
    plot.steps("aim", [(place - 0.5, aim) for place, aim in enumerate([*aims, aims[-1]])])
    radius = min(max(_WIDTH / len(encounters) / 2, 2), 5)
    for place, each in enumerate(encounters):
        plot.dot(
            _kind(each), (place, each.rating), 7 if each.faults else radius, _tooltip(each, shown)
        )
    # Where callouts crowd each other, the major faults keep theirs.
    flagged = [(place, each) for place, each in enumerate(encounters) if each.faults]
    for place, each in sorted(flagged, key=lambda pair: pair[1].faults[0].kind.is_minor):
        text = " + ".join(flag.kind.title for flag in each.faults)
        text += f": {percent(each.chance)}" if each.has("spike") else ""
        plot.callout(_kind(each), (place, each.rating), text)
    return plot


def funnel(report: Report) -> Plot:
    encounters, shown = report.encounters, headings(report)
    players = number_axis(
        [0, *(each.players or 0 for each in encounters)], "Players who reached it"
    )
    plot = Plot("How many reached each encounter", _names(encounters), players, _WIDTH, 190)
    width = min(0.76, 64 * len(encounters) / _WIDTH)
    for place, each in enumerate(encounters):
        reached = each.players or 0
        went_on, unbeaten = reached - (each.gave_up or 0), reached - (each.gave_up_beaten or 0)
        layers = ("on", 0, went_on), ("won", went_on, unbeaten), ("beaten", unbeaten, reached)
        for style, bottom, top in layers:
            if top > bottom:
                plot.bar(style, place, width, (bottom, top), _tooltip(each, shown))
    for place, each in enumerate(encounters):
        if each.has("wall") or each.has("drop_off"):
            plot.callout(_kind(each), (place, each.players or 0), f"{each.gave_up:,} gave up")
    return plot


def spread_of_scores(report: Report) -> Plot | None:
    """A box plot, with each score as a share of its par."""
    scored = [(each, own) for each in report.encounters if (own := each.scores) and own.par > 0]
    if not scored:
        return None
    ends = (end / own.par for _, own in scored for end in (own.tenth, own.nine_tenths))
    shares = number_axis([1, *ends], "Of par", percent=True)
    plot = Plot("Scores against par", _names([each for each, _ in scored]), shares, _WIDTH, 220)
    width = min(0.6, 48 * len(scored) / _WIDTH)
    for place, (each, own) in enumerate(scored):
        plot.line("whisker", [(place, own.tenth / own.par), (place, own.nine_tenths / own.par)])
        plot.bar("on", place, width, (own.quarter / own.par, own.three_quarters / own.par))
        plot.dot(_kind(each), (place, own.median / own.par), 5, f"{own.median:,.10g}")
    plot.line("aim", [(-0.5, 1), (len(scored) - 0.5, 1)])
    return plot


def _names(encounters: Sequence[EncounterReport]) -> Axis:
    styles = [f"called {_kind(each)}" if each.faults else "" for each in encounters]
    return name_axis([each.label for each in encounters], styles=styles)


def _kind(each: EncounterReport) -> str:
    return each.flags[0].kind.name if each.flags else ""


def _tooltip(each: EncounterReport, shown: list[str]) -> str:
    lines = (
        f"{name}: {cell}" for name, cell in zip(shown, cells(each, shown), strict=True) if cell
    )
    return "\n".join(lines)
