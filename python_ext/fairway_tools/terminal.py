"""Text and tables for a terminal of any width."""

import re
import sys
from collections.abc import Callable, Iterator

from rich import box
from rich.cells import cell_len
from rich.console import Console
from rich.table import Table as RichTable

from fairway.simulation import Table

_WIDTH_WHEN_PIPED = 160
_GUTTER = 3  # a column's padding and rule


def plain_console(stderr: bool = False) -> Console:
    width = None if (sys.stderr if stderr else sys.stdout).isatty() else _WIDTH_WHEN_PIPED
    return Console(markup=False, emoji=False, highlight=False, width=width, stderr=stderr)


def printable(text: str) -> str:
    """A name from someone's file must not move the cursor or recolour the terminal."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", text)


def print_table(console: Console, table: Table) -> None:
    console.print(f"\n{table.title}", style="bold")
    for part in _fitted(table, console.width):
        console.print(part)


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
            shown.add_row(*(printable(row[index]) for index in part))
        yield shown


def _widths(table: Table, lines_of: Callable[[str], list[str]]) -> list[int]:
    texts = table.texts()
    return [
        max(map(cell_len, [*lines_of(column.heading), *(row[index] for row in texts)]))
        for index, column in enumerate(table.columns)
    ]
