"""What the Playtest dock shows. playtest/records.gd is the other side."""

from difflib import unified_diff
from typing import Literal, TypedDict

from fairway.editor.views import Cell, Chart, Grid, Line, Note
from fairway.playtest import table
from fairway.playtest.rating_edit import plan_ratings
from fairway.playtest.report import EncounterReport, Report
from fairway.playtest.words import counted

MOST_ROWS = 300  # of any list, so that filling it does not hold up the editor
_LONGEST_NAME = 16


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


class RatingsView(TypedDict):
    summary: str
    changes: Grid
    diff: list[Paragraph]
    before: bytes
    after: bytes


def report_view(report: Report, warning: str = "") -> ReportView:
    shown = _flagged_first(report.encounters)
    legend = table.LEGEND
    if len(shown) < len(report.encounters):
        legend += f" Only {MOST_ROWS} are listed, the flagged among them; the page has them all."
    return ReportView(
        summary=report.summary,
        presets=[preset.name for preset in report.presets if preset.name][:MOST_ROWS],
        reading=_reading(report, warning),
        curve=_curve(report),
        funnel=_funnel(report),
        encounters=Grid(headings=list(table.HEADINGS), rows=[_row(each) for each in shown]),
        legend=legend,
    )


def ratings_view(report: Report, before: bytes, source: str) -> RatingsView:
    """Raises `UsageError` if the file cannot take the ratings."""
    changes, after = plan_ratings(report, before, source)
    rows = [
        [Cell(text=text) for text in (name, "–" if old is None else f"{old:g}", f"{new:g}")]
        for name, old, new in changes[:MOST_ROWS]
    ]
    summary = f"{counted(len(changes), 'rating')} will change."
    return RatingsView(
        summary=summary if changes else "It has every rating that these results support.",
        changes=Grid(headings=["Encounter", "Now", "New"], rows=rows),
        diff=_diff(before, after),
        before=before,
        after=after,
    )


def _flagged_first(encounters: list[EncounterReport]) -> list[EncounterReport]:
    """As many as are listed, still in their order."""
    ranked = sorted(range(len(encounters)), key=lambda at: not _faults(encounters[at]))
    return [encounters[at] for at in sorted(ranked[:MOST_ROWS])]


def _faults(each: EncounterReport) -> str:
    return " + ".join(flag.title for flag in each.flags if flag.kind != "too_few")


def _row(each: EncounterReport) -> list[Cell]:
    evidence = "\n".join(flag.evidence for flag in each.flags)
    return [
        Cell(text=text, is_warning=bool(_faults(each)), tooltip=evidence)
        for text in table.cells(each)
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
    sections = {"The director": report.director.words, "Notes": [warning, *report.notes]}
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
        Note(x=at, y=losses["y"][at], text=f"{_faults(each)}: {_short(each.label)}")
        for at, each in enumerate(encounters)
        if _faults(each)
    ]
    return _chart(report, "share", [losses, aim], notes)


def _funnel(report: Report) -> Chart:
    encounters = report.encounters
    places = list(range(len(encounters)))
    lines = [
        Line(label="Players who reached it", x=places, y=[each.players for each in encounters]),
        Line(label="Stopped on a loss", x=places, y=[each.stopped_beaten for each in encounters]),
    ]
    notes = [
        Note(x=at, y=each.players, text=f"{each.stopped:,} stopped")
        for at, each in enumerate(encounters)
        if each.has("wall") or each.has("drop_off")
    ]
    return _chart(report, "whole", lines, notes)


def _chart(
    report: Report, unit: Literal["share", "whole"], lines: list[Line], notes: list[Note]
) -> Chart:
    names = [_short(each.label) for each in report.encounters]
    order = "in order of play" if report.ordered else "easiest first"
    return Chart(
        title="", x_label=order, unit=unit, lines=lines, x_names=names, notes=notes[:MOST_ROWS]
    )


def _short(label: str) -> str:
    return label if len(label) <= _LONGEST_NAME else f"{label[: _LONGEST_NAME - 1]}…"


def _diff(before: bytes, after: bytes) -> list[Paragraph]:
    old, new = (content.decode("utf-8-sig").splitlines() for content in (before, after))
    lines = list(unified_diff(old, new, lineterm="", n=1))[2:]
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
