"""The report: one HTML page that needs no other file, no script and no network."""

from base64 import b64encode
from collections.abc import Sequence
from html import escape

from fairway.simulation import Chart, Table
from fairway_tools.simulate.charts import draw
from fairway_tools.simulate.sides import Side, flag_lines, paired_tables

_STYLE = """
body { font: 16px/1.5 system-ui, sans-serif; color: #1d2a22; background: #fff;
       max-width: 76rem; margin: 2rem auto; padding: 0 1rem }
h2 { font-size: 1.15rem; margin: 2rem 0 .5rem }
code { background: #eef3ee; padding: .15rem .4rem; border-radius: .25rem }
table { display: block; overflow-x: auto; border-collapse: collapse;
        font-variant-numeric: tabular-nums }
th, td { padding: .25rem .6rem; border-bottom: 1px solid #dde5dd; text-align: right }
td { white-space: nowrap }
.key { text-align: left }
img { max-width: 100% }
.flags { background: #fff6e0; border-left: 4px solid #e69f00; padding: .6rem 1rem .6rem 2rem }
"""


def page(sides: Sequence[Side], command: str) -> str:
    first = sides[0].findings
    parts = [
        '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{escape(first.title)}</title>\n<style>{_STYLE}</style>",
        f"<h1>{escape(first.title)}</h1>",
        f"<p>{escape(first.method)}</p>\n<p><code>{escape(command)}</code></p>",
    ]
    if len(sides) > 1:
        parts.append(f"<p>Each figure is: {escape(sides[0].name)} → {escape(sides[1].name)}</p>")
    if flags := flag_lines(sides):
        items = "".join(f"<li>{escape(flag)}</li>" for flag in flags)
        parts.append(f'<h2>Flags</h2>\n<ul class="flags">{items}</ul>')
    parts += map(_table, paired_tables(sides))
    by_title: dict[str, list[tuple[str, Chart]]] = {}
    for name, findings in sides:
        for chart in findings.charts:
            by_title.setdefault(chart.title, []).append((name if len(sides) > 1 else "", chart))
    parts += (_figure(title, charts) for title, charts in by_title.items())
    return "\n".join([*parts, "</html>\n"])


def _table(table: Table) -> str:
    def row(tag: str, texts: Sequence[str]) -> str:
        kinds = ["key"] * table.keys + ["figure"] * (len(texts) - table.keys)
        cells = zip(kinds, texts, strict=True)
        return "<tr>" + "".join(f'<{tag} class="{k}">{escape(t)}</{tag}>' for k, t in cells)

    head = row("th", [column.heading for column in table.columns])
    body = "\n".join(row("td", texts) for texts in table.texts())
    return f"<h2>{escape(table.title)}</h2>\n<table>\n{head}\n{body}\n</table>"


def _figure(title: str, charts: Sequence[tuple[str, Chart]]) -> str:
    source = f"data:image/svg+xml;base64,{b64encode(draw(charts)).decode()}"
    described = f"{charts[0][1].y_label} by {charts[0][1].x_label}"
    return f'<h2>{escape(title)}</h2>\n<img alt="{escape(described)}" src="{source}">'
