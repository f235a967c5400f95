"""The findings as text for a terminal."""

import sys
from collections.abc import Callable, Iterator, Sequence

from rich import box
from rich.cells import cell_len
from rich.console import Console
from rich.table import Table as RichTable

from fairway.simulation import Table
from fairway_tools.simulate.sides import Side, flag_lines, paired_tables

_WIDTH_WHEN_PIPED = 160
_GUTTER = 3  # a column's padding and rule


def print_summary(sides: Sequence[Side]) -> None:
    width = None if sys.stdout.isatty() else _WIDTH_WHEN_PIPED
    console = Console(markup=False, emoji=False, highlight=False, width=width)
    console.print(sides[0].findings.title, style="bold")
    console.print(sides[0].findings.method)
    if len(sides) > 1:
        console.print(f"Each figure is: {sides[0].name} → {sides[1].name}")
    for table in paired_tables(sides):
        console.print(f"\n{table.title}", style="bold")
        for part in _fitted(table, console.width):
            console.print(part)
    if flags := flag_lines(sides):
        console.print("\nFlags", style="bold")
        console.print("\n".join(f" ! {flag}" for flag in flags), style="yellow")


def _fitted(table: Table, room: int) -> Iterator[RichTable]:
    """A table too wide for the terminal, in parts that each repeat the rows' names."""
    texts, keys = table.texts(), list(range(table.keys))
    widths = _widths(table, str.splitlines)
    if sum(widths) + _GUTTER * len(widths) > room:
        widths = _widths(table, str.split)  # a heading may then take a line a word
    for key in keys:
        widths[key] = min(widths[key], room // (2 * table.keys))
    parts = [keys.copy()]
    for index in range(table.keys, len(widths)):
        needed = sum(widths[each] + _GUTTER for each in [*parts[-1], index])
        if needed > room and parts[-1] != keys:
            parts.append(keys.copy())
        parts[-1].append(index)
    for part in parts:
        shown = RichTable(box=box.SIMPLE_HEAD, show_edge=False)
        for index in part:
            shown.add_column(
                table.columns[index].heading,
                justify="left" if index in keys else "right",
                overflow="fold",
                width=widths[index],
            )
        for row in texts:
            shown.add_row(*(row[index] for index in part))
        yield shown


def _widths(table: Table, lines_of: Callable[[str], list[str]]) -> list[int]:
    texts = table.texts()
    return [
        max(map(cell_len, [*lines_of(column.heading), *(row[index] for row in texts)]))
        for index, column in enumerate(table.columns)
    ]
