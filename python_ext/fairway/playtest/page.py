"""The report as one HTML page that needs no other file, no script and no network."""

from collections.abc import Iterable, Sequence
from html import escape
from pathlib import Path

from fairway.playtest.charts import difficulty_curve, funnel
from fairway.playtest.report import Report
from fairway.playtest.table import HEADINGS, LEGEND, NOTHING_TO_CHANGE, cells
from fairway.playtest.words import counted, percent

_FUNNEL_KEY = (
    '<span class="key on"></span>went on<span class="key beaten"></span>stopped after a loss'
    '<span class="key won"></span>stopped after a win'
)


def page(report: Report) -> str:
    style = Path(__file__).with_name("page.css").read_text("utf-8")
    order = "In order of play" if report.ordered else "Easiest first"
    curve_hint = (
        f"{order}: how often an average player would win, allowing for who reached each "
        "encounter and for the director's help. The shading is the 95% interval, the dashes "
        "the aim."
    )
    director = _list(report.director.words)
    files = [f"Read from {counted(report.files, 'file')}.", *report.notes]
    parts = [
        '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>Playtest report</title>\n<style>\n{style}</style>",
        f"<header><h1>Playtest report</h1><p>{escape(report.summary)}</p></header>\n<main>",
        _figures(report),
        _section("What to change", "", _advice(report)),
        _section("The difficulty curve", curve_hint, difficulty_curve(report)),
        _section("The funnel", f"Players who reached each encounter:{_FUNNEL_KEY}", funnel(report)),
        _section("The director", "", director),
        _section("Every encounter", LEGEND, _encounters(report)),
        _section("Presets", "", _presets(report)) if len(report.presets) > 1 else "",
        _section("About these results", "", _list(files)),
    ]
    return "\n".join([*filter(None, parts), "</main>\n</html>\n"])


def _section(title: str, hint: str, body: str) -> str:
    hint = f'<p class="hint">{hint}</p>\n' if hint else ""
    return f"<section>\n<h2>{title}</h2>\n{hint}{body}\n</section>"


def _list(lines: Iterable[str]) -> str:
    return "<ul>" + "".join(f"<li>{escape(line)}</li>" for line in lines) + "</ul>"


def _figures(report: Report) -> str:
    figures = {
        "players": f"{report.players:,}",
        f"won, aiming for {percent(report.target)}": percent(report.win_rate),
    }
    if report.ordered and len(report.encounters) > 1:
        reached = report.encounters[-1].players / report.players
        figures["reached the last encounter"] = percent(reached)
    changes = sum(advice.kind != "too_few" for advice in report.advice)
    figures[f"thing{'s' * (changes != 1)} to change"] = f"{changes:,}"
    items = (
        f"<div><dt>{escape(name)}</dt><dd>{escape(n)}</dd></div>" for name, n in figures.items()
    )
    return f'<dl class="figures">{"".join(items)}</dl>'


def _advice(report: Report) -> str:
    items = "\n".join(
        f'<li class="{each.kind}"><h3>{escape(each.title)}</h3>'
        f'<p class="evidence">{escape(each.evidence)}</p><p>{escape(each.remedy)}</p></li>'
        for each in report.advice
    )
    return f'<ul class="advice">\n{items}\n</ul>' if items else f"<p>{NOTHING_TO_CHANGE}</p>"


def _encounters(report: Report) -> str:
    is_timed = any(each.seconds is not None for each in report.encounters)
    rows = []
    for each in report.encounters:
        seconds = ["–" if each.seconds is None else f"{each.seconds:,.0f} s"] * is_timed
        tags = (
            f'<span class="tag {flag.kind}" title="{escape(flag.evidence)}">{flag.title}</span>'
            for flag in each.flags
        )
        rows.append(_row([*cells(each)[:-1], *seconds], f'<td class="tags">{" ".join(tags)}</td>'))
    flags = f'<th class="tags">{HEADINGS[-1]}</th>'
    return _table([*HEADINGS[:-1], *["Takes"] * is_timed], rows, flags)


def _presets(report: Report) -> str:
    rows = (
        _row([each.name, f"{each.players:,}", f"{each.attempts:,}", percent(each.win_rate)])
        for each in report.presets
    )
    return _table(["Preset", "Players", "Attempts", "Won"], rows)


def _row(texts: Sequence[str], more: str = "", tag: str = "td") -> str:
    figures = "".join(f"<{tag}>{escape(text)}</{tag}>" for text in texts[1:])
    return f'<tr><th class="name">{escape(texts[0])}</th>{figures}{more}</tr>'


def _table(headings: Sequence[str], rows: Iterable[str], more: str = "") -> str:
    head, body = _row(headings, more, "th"), "\n".join(rows)
    return (
        f'<div class="scroll"><table><thead>{head}</thead><tbody>\n{body}\n</tbody></table></div>'
    )
