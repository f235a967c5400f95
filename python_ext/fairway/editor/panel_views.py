"""What the Difficulty panel is given, unless it is given an `error`."""

from typing import TypedDict

from fairway.editor.curve_tables import CurveView
from fairway.editor.views import Grid, Nothing


class PanelView(TypedDict):
    warnings: list[str]
    level: str
    levels: dict[str, str]
    curve: CurveView | Nothing
    dials: Grid
    presets: Grid
    encounters: Grid


class EditPlan(TypedDict):
    """A tuning file's bytes, on each side of one edit."""

    before: bytes
    after: bytes
