"""What the editor's Difficulty panel and debugger tab ask of Python."""

import time
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from fairway._tuning import parse_tuning
from fairway.binding import Node, exposed, signal, singleton
from fairway.difficulty.dead_settings import dead_settings
from fairway.difficulty.tuning_file import read_limited
from fairway.editor import tables as editor_tables
from fairway.files import write_whole
from fairway.nodes.difficulty_node import FairwayDifficulty

_NEW_FILE = b"# This project's tuning. It overrides only the keys it names.\nformat = 1\n"


# Godot keeps a class whose name starts with Editor out of the Create Node dialog.
@exposed(tool=True, plain_errors=ValueError)
class EditorFairwayTuner(Node):
    """Serves Fairway's editor plugin. It is not for games, and may change."""

    forecast_grew = signal("Brings the modelled players' figures so far.", figures=dict)

    def __init__(self) -> None:
        self._work: Iterator[Mapping[str, object] | None] = iter(())

    def describe(self, node: FairwayDifficulty) -> dict[str, Any]:
        """The node's plots and tables, or an `error`. It also starts a new forecast."""
        from fairway.editor.forecast import Forecast

        self._work = iter(())
        try:
            tuning, settings = node.session.tuning(), node.session.settings()
            curve = tuning.curve(node.curve)
        except ValueError as error:
            return {"error": str(error)}
        self._work = Forecast(tuning, node.curve, settings, node.adaptive).work()
        return {
            "curve": curve.label,
            "warnings": dead_settings(settings) if node.adaptive else [],
            "plots": editor_tables.curve_plots(tuning, node.curve, settings, node.adaptive),
            "levels": editor_tables.level_grid(tuning, node.curve),
            "terms": editor_tables.terms_grid(tuning, node.curve),
            "dials": editor_tables.dial_grid(tuning),
        }

    def forecast(self, milliseconds: float) -> bool:
        """Works on the forecast for about this long. False once it is complete."""
        deadline = time.perf_counter() + milliseconds / 1000
        for figures in self._work:
            if figures:
                self.forecast_grew.emit(figures)
            if figures or time.perf_counter() > deadline:
                return True
        return False

    def plan_edit(self, path: str, key: list[str | int], typed: str) -> dict[str, Any]:
        """The file's bytes `before` and `after` this is typed into a cell, or an `error`."""
        from fairway.editor.toml_edit import with_value

        try:
            file = _on_disk(path)
            before = read_limited(file) if file.exists() else _NEW_FILE
            where, value = editor_tables.typed_value(parse_tuning(before, path), key, typed)
            after = with_value(before.decode(), where, value).encode()
            parse_tuning(after, path)
        except ValueError as error:
            return {"error": str(error)}
        except (LookupError, AttributeError):
            return {"error": f"{path} has changed, and no longer has this cell"}
        return {"before": before, "after": after}

    def rewrite(self, path: str, expected: bytes, content: bytes) -> str:
        """Replaces the file whole, unless someone else has changed it. Gives an error, or ""."""
        file = _on_disk(path)
        try:
            if file.exists() and read_limited(file) != expected:
                return f"{path} was changed outside this panel, so it was left as it is"
            write_whole(file, content)
        except ValueError as error:
            return str(error)
        except OSError as error:
            return f"{path}: cannot be written: {error.strerror}"
        return ""

    def save_results(self, path: str, results: list[dict[str, Any]]) -> str:
        """Writes the CSV that `fairway simulate director` replays. Gives an error, or ""."""
        from fairway.simulation.results_csv import Played, write_results

        played = (
            Played(r["won"], r["fair"], r["returned"], r["step"] - r["change"]) for r in results
        )
        try:
            write_whole(_on_disk(path), write_results(played).encode())
        except OSError as error:
            return f"{path}: cannot be written: {error.strerror}"
        return ""


def _on_disk(path: str) -> Path:
    return Path(singleton("ProjectSettings").call("globalize_path", path)).resolve()
