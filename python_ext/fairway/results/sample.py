"""A line that may be a table's header, with the first rows below it."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from fairway.results.cells import Cells
from fairway.results.headings import Places
from fairway.results.records import Record, readable

MAX_COLUMNS = 1_000


class Sample(NamedTuple):
    line: int  # the header's last, when a heading wraps; 0 for a bare list of results
    separator: str
    headings: list[str]
    rows: list[Record]

    def column(self, at: int) -> list[str]:
        return [_cell(cells, at) for _, cells in self.rows]

    def named(self, places: Places) -> dict[str, list[str]]:
        return {role: [self.headings[at] for at in own] for role, own in places.items()}

    def unused(self, places: Places) -> list[int]:
        used = {at for own in places.values() for at in own}
        return [at for at, heading in enumerate(self.headings) if heading and at not in used]


def sample_at(top: Sequence[str], start: int, separator: str, rows: int) -> Sample:
    found = readable(islice(top, start, None), separator, start)
    line, cells = next(found, (0, []))
    headings = [" ".join(cell.split()) for cell in cells]
    # A spreadsheet may pad every line to its own last column, so empty ones are free.
    if sum(map(bool, headings)) > MAX_COLUMNS:
        raise ValueError(f"line {line}: a table may be at most {MAX_COLUMNS:,} columns wide")
    return Sample(line, separator, headings, list(islice(found, rows)))


def by_role(cells: Sequence[str], places: Places) -> Cells:
    """The cells of a role that has several columns are joined, as in `2-5`."""
    return {
        role: "-".join(part for at in own if (part := _cell(cells, at)))
        for role, own in places.items()
    }


def _cell(cells: Sequence[str], at: int) -> str:
    return cells[at].strip() if at < len(cells) else ""
