"""What a study found, in a form that the summary, JSON, CSV and report are all made from."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

Cell = str | float | None


class Column(NamedTuple):
    heading: str
    format: str = ""  # for its numbers, as in format(): ".1f", ".0%"


@dataclass(frozen=True)
class Table:
    """The first `keys` cells name a row; `--against` pairs rows by them."""

    title: str
    columns: Sequence[Column]
    rows: Sequence[Sequence[Cell]]
    keys: int = 1

    def texts(self) -> list[list[str]]:
        return [
            [_text(cell, column) for cell, column in zip(row, self.columns, strict=True)]
            for row in self.rows
        ]


class Series(NamedTuple):
    name: str
    x: Sequence[float] | Sequence[str]
    y: Sequence[float]
    intervals: Sequence[tuple[float, float]] = ()  # around each y


@dataclass(frozen=True)
class Chart:
    """Bars take names for `x`; the other kinds take numbers."""

    title: str
    x_label: str
    y_label: str
    series: Sequence[Series]
    kind: Literal["lines", "steps", "bars"] = "lines"
    band: tuple[float, float] | None = None  # a range of y to shade, such as the one aimed for
    percent: bool = False


@dataclass(frozen=True)
class Findings:
    title: str
    method: str  # a sentence or two on what was run
    data: Mapping[str, Any]  # for --json
    rows: Iterable[Mapping[str, Cell]]  # for --csv; read at most once, so it may be a generator
    tables: Sequence[Table] = ()
    charts: Sequence[Chart] = ()
    flags: Sequence[str] = field(default_factory=list)  # what a designer should look at


def _text(cell: Cell, column: Column) -> str:
    if cell is None:
        return "–"
    return cell if isinstance(cell, str) else format(cell, column.format)
