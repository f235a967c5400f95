"""What the Bots dock asks for and shows."""

import math
from collections.abc import Mapping
from pathlib import Path
from typing import Any, TypedDict

from fairway.bots.budget import USUAL_ENCOUNTERS
from fairway.bots.run_log import log_text
from fairway.bots.subject import Subject
from fairway.bots.tasks import Answer, Request
from fairway.editor.playtest_views import MOST_ROWS, Paragraph, diff_view
from fairway.editor.views import Cell, Chart, Grid, Line, Note
from fairway.simulation import findings
from fairway.tuning.director_settings import DirectorSettings
from fairway.tuning.reading import read_limited


class TunedView(TypedDict):
    settings: dict[str, float]  # for the node
    reading: list[Paragraph]
    charts: list[Chart]
    tables: list[Grid]
    table_titles: list[str]
    diff: list[Paragraph]  # from `before` to `after`, which are the tuning file
    before: bytes
    after: bytes
    playtest: str  # the runs, as a log


def request_of(asked: Mapping[str, Any]) -> Request:
    return Request(
        bots=list(asked["bots"]),
        task=asked["task"],
        names=[asked["encounter"]] if asked["encounter"] else [],
        sweep=asked["sweep"],
        encounters=USUAL_ENCOUNTERS if asked["is_minutes"] else int(asked["budget"]),
        minutes=asked["budget"] if asked["is_minutes"] else None,
    )


def subject_of(node: Mapping[str, Any], tuning: Path | None) -> Subject:
    """`node` has the FairwayDifficulty's properties, or is empty if the scene has none."""
    stated = {name: node[name] for name in DirectorSettings.model_fields if name in node}
    settings, adaptive = DirectorSettings.model_validate(stated), node.get("adaptive", True)
    if tuning is None:
        return Subject(settings=settings, adaptive=adaptive)
    return Subject(read_limited(tuning), node["tuning_path"], settings, adaptive)


def tuned_view(answer: Answer, subject: Subject) -> TunedView:
    reading, whole, director = [], answer.whole(), answer.director
    for each in answer.findings:
        reading.append(Paragraph(style="heading", text=each.title))
        reading += (Paragraph(style="title", text=flag) for flag in each.flags)
        words = director.words if director else [each.method]
        reading += (Paragraph(style="plain", text=line) for line in words)
    reading += (Paragraph(style="plain", text=note) for note in answer.notes)
    charts = [_chart(chart, is_log=bool(director)) for chart in whole.charts]
    tables = [] if director else whole.tables  # its chart says the same
    if director:
        charts[0]["notes"] = [
            Note(x=math.log2(bot.strength), y=director.target, text=f"{bot.strength:.3g}")
            for bot in director.bots
        ]
    after = subject.with_strengths(answer.strengths).content
    return TunedView(
        settings=director.settings if director else {},
        reading=reading,
        charts=charts,
        tables=[_grid(table) for table in tables],
        table_titles=[table.title for table in tables],
        diff=diff_view(subject.content, after),
        before=subject.content,
        after=after,
        playtest=log_text(answer.runs),
    )


def _chart(chart: findings.Chart, is_log: bool) -> Chart:
    names = [str(x) for x in chart.series[0].x] if chart.kind == "bars" else []
    lines = []
    for series in chart.series:
        xs = range(len(names)) if names else [float(x) for x in series.x]
        points = sorted(zip(xs, series.y, series.intervals, strict=True))
        lines.append(
            Line(
                label=series.name,
                x=[math.log2(x) if is_log else x for x, _, _ in points],
                y=[y for _, y, _ in points],
                low=[low for _, _, (low, _) in points],
                high=[high for _, _, (_, high) in points],
            )
        )
    label = f"{chart.y_label} by {chart.x_label}"
    return Chart(
        title=chart.title, x_label=label, unit="share", lines=lines, x_names=names, x_is_log2=is_log
    )


def _grid(table: findings.Table) -> Grid:
    rows = [[Cell(text=text) for text in row] for row in table.texts()[:MOST_ROWS]]
    return Grid(headings=[column.heading for column in table.columns], rows=rows)
