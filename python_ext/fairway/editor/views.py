"""The tables and charts that cross to the editor's plugin: grid.gd and chart.gd show them."""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

Key = Sequence[str | int]  # ends in an index for one item of a list


class Nothing(TypedDict):
    """Stands in for a record that there is none of."""


class Cell(TypedDict, total=False):
    text: str
    key: Key  # only where it can be edited
    shipped: str  # only where it differs from the starters' value
    choices: list[str]
    is_color: bool
    is_warning: bool
    tooltip: str
    suffix: str  # shown after the text, and not edited with it
    is_unset: bool  # the file says nothing here; the cell shows what applies instead


class Grid(TypedDict):
    headings: list[str]
    rows: list[list[Cell]]  # a row of one cell heads those below it


class Line(TypedDict):
    label: str
    x: Sequence[float]
    y: Sequence[float]
    low: NotRequired[Sequence[float]]  # with `high`, the uncertainty around each y
    high: NotRequired[Sequence[float]]
    is_stepped: NotRequired[bool]


class Note(TypedDict):
    x: float
    y: float
    text: str


class Chart(TypedDict):
    title: str
    x_label: str
    unit: Literal["number", "whole", "share"]
    lines: list[Line]
    band: NotRequired[list[float]]  # a range of y to tint
    x_names: NotRequired[list[str]]  # for x = 0, 1, 2...
    x_is_log2: NotRequired[bool]
    notes: NotRequired[list[Note]]
