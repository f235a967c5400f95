"""What the editor's Difficulty panel and debugger tab ask of Python."""

import time
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from fairway.editor import curve_tables, tables
from fairway.editor.panel_views import EditPlan, PanelView
from fairway.files import write_if_unchanged, write_whole
from fairway.nodes.difficulty_node import FairwayDifficulty
from fairway.tuning.loading import parse_tuning
from fairway.tuning.reading import read_limited
from godot import Node, ProjectSettings, exposed, signal


# Godot keeps a class whose name starts with Editor out of the Create Node dialog.
@exposed(guarded=True, tool=True, plain_errors=ValueError)
class EditorFairwayTuner(Node):
    """Serves Fairway's editor plugin. It is not for games, and may change."""

    forecast_grew = signal("Brings the modelled players' figures so far.", figures=dict)

    def __init__(self) -> None:
        self._work: Iterator[Mapping[str, object] | None] = iter(())

    def describe(self, node: FairwayDifficulty, preset: str) -> dict[str, Any]:
        """The node's plots and tables, or an `error`. It also starts a new forecast.

        The plots, the forecast and the encounters' chances are for `preset`, or the default level.
        """
        from fairway.editor.forecast import Forecast

        self._work = iter(())
        try:
            tuning, nodes = node.session.tuning(), node.session.settings()
            curve = tuning.curve_name(node.curve)
        except ValueError as error:
            return {"error": str(error)}
        level = tuning.find_level(preset) or tuning.default_level
        settings, adaptive, _ = tuning.steering(nodes, node.adaptive, level)
        self._work = Forecast(tuning, curve, nodes, node.adaptive, level).work()
        view: PanelView = {
            "warnings": tables.director_warnings(tuning, nodes, node.adaptive),
            "level": level,
            "levels": tables.level_choices(tuning, nodes.target),
            "curve": curve_tables.curve_view(tuning, curve, settings, adaptive) if curve else {},
            "dials": tables.dial_grid(tuning),
            "presets": tables.preset_grid(tuning, nodes, node.adaptive),
            "encounters": tables.encounter_grid(tuning, nodes, level),
        }
        return dict(view)

    def forecast(self, milliseconds: float) -> bool:
        """Works on the forecast for about this long. False once it is complete."""
        deadline = time.perf_counter() + milliseconds / 1000
        for figures in self._work:
            if figures:
                self.forecast_grew.emit(figures)
            if figures or time.perf_counter() > deadline:
                return True
        return False

    def plan_edit(self, path: str, action: str, key: list[str | int], typed: str) -> dict[str, Any]:
        """The file's bytes `before` and `after` one of `edits.ACTIONS`, or an `error`."""
        from fairway.editor.edits import ACTIONS, OVER_THE_STARTERS

        edit = ACTIONS[action]
        try:
            file = on_disk(path)
            before = read_limited(file) if file.exists() else OVER_THE_STARTERS.encode()
            tuning = parse_tuning(before, path)
            after = edit(before.decode(), tuning, key, typed).encode()
            parse_tuning(after, path)
        except ValueError as error:
            return {"error": str(error)}
        except (LookupError, AttributeError):
            return {"error": f"{path} has changed, and no longer has this cell"}
        return dict(EditPlan(before=before, after=after))

    def plan_blank(self, path: str) -> dict[str, Any]:
        """Like `plan_edit`, for a new file that starts from nothing."""
        from fairway.editor.edits import BLANK

        if on_disk(path).exists():
            return {"error": f"{path} is there already; choose another name"}
        return dict(EditPlan(before=BLANK.encode(), after=BLANK.encode()))

    def rewrite(self, path: str, expected: bytes, content: bytes) -> str:
        """Replaces the file whole, unless someone else has changed it. Gives an error, or ""."""
        try:
            if not write_if_unchanged(on_disk(path), expected, content):
                return f"{path} was changed outside this panel, so it was left as it is"
        except OSError as error:
            return f"{path}: cannot be written: {error.strerror}"
        return ""

    def save_results(self, path: str, results: list[list[Any]]) -> str:
        """Writes the CSV that `fairway simulate director` replays. Gives an error, or ""."""
        from fairway.simulation.replay import Played, write_results

        played = (Played(*result) for result in results)
        return save(path, write_results(played).encode())


def save(path: str, content: bytes) -> str:
    """Replaces the file whole, or leaves it as it was. Gives an error, or ""."""
    try:
        write_whole(on_disk(path), content)
    except OSError as error:
        return f"{path}: cannot be written: {error.strerror}"
    return ""


def on_disk(path: str) -> Path:
    return Path(ProjectSettings.globalize_path(path)).resolve()
