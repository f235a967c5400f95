"""The report's tables, worded once for the terminal, the page and the editor."""

from collections.abc import Callable

from fairway.playtest.report import BuildReport, EncounterReport, Flagged, PresetReport, Report
from fairway.words import percent

PRESET_HEADINGS = ("Preset", "Players", "Attempts", "Won", "Aim", "Flags")
BUILD_HEADINGS = ("Build", "Players", "Attempts", "Won", "In this report")
SCORE_HEADINGS = ("Encounter", "Par", "Best", "25%", "Median", "75%", "Par for its aim")
LEGEND = (
    "Won has its 95% interval. Retries are the losses before a first win. Gave up counts players "
    "who stopped there with more left to play. A higher rating is harder: at 0 an average player "
    "wins 7 in 10."
)
NOTHING_TO_CHANGE = (
    "Nothing stands out from chance: no win rate is surely far from its aim, and there is no sure "
    "spike or wall."
)


def _won(each: EncounterReport) -> str:
    interval = f"{each.win_rate_low * 100:.0f}–{each.win_rate_high * 100:.0f}"
    return f"{percent(each.win_rate)} ({interval})" if each.attempts else "–"


def _rating(each: EncounterReport) -> str:
    return f"{each.rating:+z.1f} ± {each.rating_high - each.rating:.1f}" if each.attempts else "–"


def _count(count: int | None) -> str:
    return "–" if count is None else f"{count:,}"


def _titles(each: Flagged) -> str:
    return ", ".join(flag.kind.title for flag in each.flags)


_COLUMNS: dict[str, Callable[[EncounterReport], str]] = {
    "Encounter": lambda each: each.label,
    "Players": lambda each: _count(each.players),
    "Attempts": lambda each: _count(each.attempts),
    "Won": _won,
    "Before": lambda each: "–" if each.old_win_rate is None else percent(each.old_win_rate),
    "Aim": lambda each: percent(each.aim),
    "Retries": lambda each: "–" if each.retries is None else f"{each.retries:.1f}",
    "Gave up": lambda each: _count(each.gave_up),
    "Rating": _rating,
    "Takes": lambda each: "–" if each.seconds is None else f"{each.seconds:,.0f} s",
    "Flags": _titles,
}


def headings(report: Report) -> list[str]:
    """Of the encounters' columns that these results have something for."""
    return [
        heading
        for heading, cell in _COLUMNS.items()
        if any(cell(each) != "–" for each in report.encounters)
    ]


def cells(each: EncounterReport, shown: list[str]) -> list[str]:
    return [_COLUMNS[heading](each) for heading in shown]


def score_rows(report: Report) -> list[list[str]]:
    return [
        [
            each.label,
            f"{own.par:,.10g}",
            own.best,
            *(f"{each:,.10g}" for each in (own.quarter, own.median, own.three_quarters)),
            f"{own.par_for_aim:,.10g}",
        ]
        for each in report.encounters
        if (own := each.scores)
    ]


def build_cells(each: BuildReport) -> list[str]:
    shown = "yes" if each.is_shown else "no"
    return [each.name, _count(each.players), _count(each.attempts), percent(each.win_rate), shown]


def preset_cells(each: PresetReport) -> list[str]:
    rates = percent(each.win_rate), percent(each.target)
    return [each.label, _count(each.players), _count(each.attempts), *rates, _titles(each)]
