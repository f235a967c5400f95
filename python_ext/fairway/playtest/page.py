"""The report as one HTML page."""

from fairway.pages.rendering import render
from fairway.playtest import table
from fairway.playtest.charts import difficulty_curve, funnel, spread_of_scores
from fairway.playtest.report import Report
from fairway.words import counted, percent


def page(report: Report) -> str:
    headings = table.headings(report)
    return render(
        "playtest.html",
        title="Playtest report",
        summary=report.summary,
        report=report,
        words=table,
        figures=_figures(report),
        curve=difficulty_curve(report),
        funnel=funnel(report) if report.players else None,
        headings=headings,
        encounters=[table.cells(each, headings[:-1]) for each in report.encounters],
        presets=[table.preset_cells(each)[:-1] for each in report.presets],
        builds=list(map(table.build_cells, report.builds)),
        scores=table.score_rows(report),
        spread=spread_of_scores(report),
        notes=[f"Read from {counted(report.files, 'file')}.", *report.notes],
    )


def _figures(report: Report) -> dict[str, str]:
    figures = {"players": f"{report.players:,}"} if report.players else {}
    figures[f"won, aiming for {percent(report.target)}"] = percent(report.win_rate)
    reached = report.encounters[-1].players
    if report.ordered and len(report.encounters) > 1 and reached and report.players:
        figures["reached the last encounter"] = percent(reached / report.players)
    changes = sum(advice.is_fault for advice in report.advice)
    return figures | {f"thing{'s' * (changes != 1)} to change": f"{changes:,}"}
