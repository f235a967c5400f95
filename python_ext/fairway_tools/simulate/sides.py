"""One tuning's findings, or two tunings' set side by side."""

from collections.abc import Sequence
from typing import NamedTuple

from fairway.simulation import Findings, Table


class Side(NamedTuple):
    """One tuning's findings."""

    name: str
    findings: Findings


def paired_tables(sides: Sequence[Side]) -> list[Table]:
    """One side's tables as they are; two sides' with each figure as `first → second`."""
    if len(sides) == 1:
        return list(sides[0].findings.tables)
    first, second = ({table.title: table for table in side.findings.tables} for side in sides)
    return [
        _paired(table, first.get(title), second.get(title))
        for title, table in (first | second).items()
    ]


def flag_lines(sides: Sequence[Side]) -> list[str]:
    return [
        f"{side.name}: {flag}" if len(sides) > 1 else flag
        for side in sides
        for flag in side.findings.flags
    ]


def _paired(layout: Table, *tables: Table | None) -> Table:
    keys = layout.keys
    first, second = (
        {tuple(row[:keys]): row[keys:] for row in table.texts()} if table else {}
        for table in tables
    )
    absent = ["–"] * (len(layout.columns) - keys)
    rows = [
        [*key, *map("{} → {}".format, first.get(key, absent), second.get(key, absent))]
        for key in first | second
    ]
    return Table(layout.title, layout.columns, rows, keys)
