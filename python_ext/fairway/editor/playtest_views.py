"""What the Playtest dock shows."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from fairway.editor.views import Cell, Chart, Grid, Line, Note
from fairway.playtest import balance, table
from fairway.playtest.report import EncounterReport, Report
from fairway.results.headings import Chosen
from fairway.tuning.encounter_edit import changed_lines
from fairway.words import counted, percent, shortened

MOST_ROWS = 300  # of any list, so that filling it does not hold up the editor
_LONGEST_NAME = 16
_HOW_TO_COMPARE = "Choose an older build above, to see what has become harder or easier."
_ROLES = [
    ("player", "Player"),
    ("encounter", "Encounter"),
    ("encounter", "and"),
    *(
        (role, role.title())
        for role in ("result", "attempts", "wins", "losses", "score", "preset", "time")
    ),
    ("strength", "Strength"),
]


class Paragraph(TypedDict):
    style: Literal["heading", "title", "plain", "quiet", "added", "removed"]
    text: str


class ReportView(TypedDict):
    summary: str
    presets: list[str]
    reading: list[Paragraph]
    curve: Chart
    funnel: Chart
    encounters: Grid
    legend: str
    spread: Chart
    scores: Grid
    build_names: list[str]
    builds: Grid
    comparison: list[Paragraph]


class ColumnChoice(TypedDict):
    role: str
    label: str
    heading: str  # empty for none
    is_chosen: bool  # rather than understood from its heading


class ColumnsView(TypedDict):
    headings: list[str]
    choices: list[ColumnChoice]
    is_needed: bool


class BalanceView(TypedDict):
    summary: str
    changes: Grid
    diff: list[Paragraph]
    before: bytes
    after: bytes


def report_view(report: Report, warning: str = "") -> ReportView:
    shown = _flagged_first(report.encounters)
    legend, headings, builds = table.LEGEND, table.headings(report), report.builds[::-1]
    if len(shown) < len(report.encounters):
        legend += f" Only {MOST_ROWS} are listed, the flagged among them; the page has them all."
    return ReportView(
        summary=report.summary,
        presets=[preset.name for preset in report.presets if preset.name][:MOST_ROWS],
        reading=_reading(report, warning),
        curve=_curve(report),
        funnel=_funnel(report),
        encounters=Grid(headings=headings, rows=[_row(each, headings) for each in shown]),
        legend=legend,
        spread=_spread(report),
        scores=_grid(table.SCORE_HEADINGS, table.score_rows(report)),
        build_names=[each.name for each in builds[:MOST_ROWS]],
        builds=_grid(table.BUILD_HEADINGS, list(map(table.build_cells, builds))),
        comparison=[
            Paragraph(style="plain", text=line)
            for line in report.comparison[-MOST_ROWS:] or [_HOW_TO_COMPARE]
        ],
    )


def columns_view(headings: list[str], used: Chosen, chosen: Chosen, is_needed: bool) -> ColumnsView:
    """`used` has the headings that were read for each role, or that look right for it."""
    left = {role: list(own) for role, own in used.items()}
    left["encounter"] = left.get("group", []) + left.get("encounter", [])
    left.setdefault("result", left.get("lost", []))
    left.setdefault("time", left.get("date", []))
    choices = []
    for role, label in _ROLES:
        heading = left[role].pop(0) if left.get(role) else ""
        is_chosen = role in chosen or (is_needed and bool(heading))
        choices.append(ColumnChoice(role=role, label=label, heading=heading, is_chosen=is_chosen))
    return ColumnsView(headings=headings[:MOST_ROWS], choices=choices, is_needed=is_needed)


def balance_view(report: Report, before: bytes, source: str) -> BalanceView:
    """Raises `UsageError` if the file cannot take the changes."""
    changes, after, summary = balance.plan_balance(report, before, source)
    return BalanceView(
        summary=summary,
        changes=_grid(balance.HEADINGS, [each.cells() for each in changes]),
        diff=diff_view(before, after),
        before=before,
        after=after,
    )


def _flagged_first(encounters: list[EncounterReport]) -> list[EncounterReport]:
    """As many as are listed, still in their order."""
    ranked = sorted(range(len(encounters)), key=lambda at: not _faults(encounters[at]))
    return [encounters[at] for at in sorted(ranked[:MOST_ROWS])]


def _faults(each: EncounterReport) -> str:
    return " + ".join(flag.kind.title for flag in each.faults)


def _grid(headings: Sequence[str], rows: list[list[str]]) -> Grid:
    cells = [[Cell(text=text) for text in row] for row in rows[:MOST_ROWS]]
    return Grid(headings=list(headings), rows=cells)


def _row(each: EncounterReport, headings: list[str]) -> list[Cell]:
    evidence = "\n".join(flag.evidence for flag in each.flags)
    return [
        Cell(text=text, is_warning=bool(_faults(each)), tooltip=evidence)
        for text in table.cells(each, headings)
    ]


def _reading(report: Report, warning: str) -> list[Paragraph]:
    reading = [Paragraph(style="heading", text="What to change")]
    for advice in report.advice[:MOST_ROWS]:
        reading.append(Paragraph(style="title", text=advice.title))
        reading.append(Paragraph(style="plain", text=f"{advice.evidence} {advice.remedy}"))
    if not report.advice:
        reading.append(Paragraph(style="plain", text=table.NOTHING_TO_CHANGE))
    elif (more := len(report.advice) - MOST_ROWS) > 0:
        reading.append(Paragraph(style="quiet", text=f"The page has {more:,} more."))
    presets = [
        f"{each.label}: {percent(each.win_rate)} won, against an aim of {percent(each.target)}."
        for each in report.presets[:MOST_ROWS]
    ]
    sections = {
        "Presets": presets,
        "The director": report.director.words,
        "Notes": [warning, *report.notes],
    }
    for heading, lines in sections.items():
        if any(lines):
            reading.append(Paragraph(style="heading", text=heading))
            reading += (Paragraph(style="plain", text=line) for line in lines if line)
    return reading


def _curve(report: Report) -> Chart:
    """Drawn as losses, so that harder is higher, as on the page."""
    encounters = report.encounters
    places = list(range(len(encounters)))
    losses = Line(
        label="An average player loses",
        x=places,
        y=[1 - each.chance for each in encounters],
        low=[1 - each.chance_high for each in encounters],
        high=[1 - each.chance_low for each in encounters],
    )
    aim = Line(label="Aim", x=places, y=[1 - each.aim for each in encounters])
    notes = [
        Note(
            x=at, y=losses["y"][at], text=f"{_faults(each)}: {shortened(each.label, _LONGEST_NAME)}"
        )
        for at, each in enumerate(encounters)
        if any(not flag.kind.is_minor for flag in each.faults)
    ]
    return _chart(report, "share", [losses, aim], notes)


def _funnel(report: Report) -> Chart:
    encounters = report.encounters
    places = list(range(len(encounters)))
    lines = [
        Line(
            label="Players who reached it", x=places, y=[each.players or 0 for each in encounters]
        ),
        Line(label="Gave up there", x=places, y=[each.gave_up or 0 for each in encounters]),
    ]
    notes = [
        Note(x=at, y=each.players or 0, text=f"{each.gave_up:,} gave up")
        for at, each in enumerate(encounters)
        if each.has("wall") or each.has("drop_off")
    ]
    return _chart(report, "whole", lines, notes)


def _spread(report: Report) -> Chart:
    scored = [(each, own) for each in report.encounters if (own := each.scores) and own.par > 0]
    places = list(range(len(scored)))
    scores = Line(
        label="Median and middle half, as % of par",
        x=places,
        y=[100 * own.median / own.par for _, own in scored],
        low=[100 * own.quarter / own.par for _, own in scored],
        high=[100 * own.three_quarters / own.par for _, own in scored],
    )
    lines = [scores, Line(label="Par", x=places, y=[100] * len(scored))] if scored else []
    names = [shortened(each.label, _LONGEST_NAME) for each, _ in scored]
    return Chart(title="", x_label="", unit="number", lines=lines, x_names=names)


def _chart(
    report: Report, unit: Literal["share", "whole"], lines: list[Line], notes: list[Note]
) -> Chart:
    names = [shortened(each.label, _LONGEST_NAME) for each in report.encounters]
    order = "in order of play" if report.ordered else "easiest first"
    return Chart(
        title="", x_label=order, unit=unit, lines=lines, x_names=names, notes=notes[:MOST_ROWS]
    )


def diff_view(before: bytes, after: bytes) -> list[Paragraph]:
    lines = changed_lines(before, after)
    shown = []
    for line in lines[:MOST_ROWS]:
        if line.startswith("@"):
            shown.append(Paragraph(style="quiet", text="…"))
        elif line.startswith(" "):
            shown.append(Paragraph(style="quiet", text=f" {line}"))
        else:
            text = f"{line[0]} {line[1:]}"
            shown.append(Paragraph(style="added" if line[0] == "+" else "removed", text=text))
    if (more := len(lines) - MOST_ROWS) > 0:
        shown.append(Paragraph(style="quiet", text=f"… and {counted(more, 'more line')}"))
    return shown
