"""Which records go into which script. A record inside one of these comes along unlisted."""

import subprocess
import sysconfig
from collections.abc import Iterator
from pathlib import Path
from typing import is_typeddict

from fairway.editor import bot_views, forecast, package_views, panel_views, playtest_views
from fairway.nodes import debugger_records
from fairway_games.clicker import stall
from fairway_games.clicker.views import VerdictView
from fairway_games.company.saves.open_company import OpenCompanyView
from fairway_games.company.saves.slots import SlotView
from fairway_games.company.state.result import JobResult
from fairway_games.company.views.difficulty import MixView, SetupView
from fairway_games.company.views.guests import BooksView, FoundingView
from fairway_games.company.views.job import FreeShowpieceView, JobView
from fairway_games.company.views.review import ReviewView
from fairway_games.company.words import ReplyView, TextView
from fairway_tools.records.classes import class_lines
from fairway_tools.records.fields import with_parts
from fairway_tools.records.shapes import shape_line

# Each is a global class in godot_project/records, and may use those before it.
_GAME: dict[str, list[type]] = {
    "text": [TextView],
    "stall": [stall.Prize, stall.Go, VerdictView],
    "job": [JobView, JobResult, FreeShowpieceView],
    "company": [
        *(OpenCompanyView, ReviewView, ReplyView, SlotView, SetupView, MixView),
        *(FoundingView, BooksView),
    ],
}
# Subclasses that add methods, and are used wherever their record is.
_STAND_INS: dict[type, str] = {TextView: "CompanyText"}
# Every record that these modules declare goes into the add-on's editor/records.gd.
_EDITOR = [bot_views, debugger_records, forecast, package_views, panel_views, playtest_views]
_SENT_TO_GUESTS = [FoundingView, BooksView, JobView, ReviewView]
_NOTICE = "## Generated from the declarations in Python by `python3 run.py records`. Do not edit."
_KEEP_ALIVE = "# Godot 4.6 leaks scripts at exit if this one is freed before its inner subclasses."


def update(root: Path, only_check: bool) -> int:
    """Rewrites the scripts that are out of date, or only names them. Gives the exit code."""
    stale = {
        path: text
        for path, text in _scripts().items()
        if not (root / path).exists() or (root / path).read_text("utf-8") != text
    }
    for path, text in stale.items():
        if only_check:
            print(f"{path} differs from its declarations; run `python3 run.py records`.")
        else:
            (root / path).write_text(text, "utf-8", newline="\n")
            print(f"Wrote {path}")
    return int(only_check and bool(stale))


def _scripts() -> dict[str, str]:
    """Each script's text, by its path in the checkout."""
    written = dict(_game_scripts())
    written["addons/fairway/editor/records.gd"] = _editor_script()
    shapes = map(shape_line, with_parts(_SENT_TO_GUESTS, with_parents=False))
    written["godot_project/coop/net/company_shapes.gd"] = [
        *("extends RefCounted", _NOTICE, "", 'const Wire := preload("wire.gd")', ""),
        *shapes,
    ]
    return {path: _formatted("\n".join(lines)) for path, lines in written.items()}


def _formatted(script: str) -> str:
    gdformat = Path(sysconfig.get_path("scripts"), "gdformat")
    return subprocess.check_output([gdformat, "-"], input=script, encoding="utf-8")


def _editor_script() -> list[str]:
    declared = [
        record
        for module in _EDITOR
        for record in vars(module).values()
        if is_typeddict(record) and record.__module__ == module.__name__
    ]
    # A game's own classes would hide any name without the prefix.
    names = {record: f"Fairway{record.__name__}" for record in with_parts(declared)}
    classes = (line for record, name in names.items() for line in class_lines(record, name, names))
    return ["@tool", "extends RefCounted", _NOTICE, "", *classes]


def _game_scripts() -> Iterator[tuple[str, list[str]]]:
    earlier: dict[type, str] = {}
    for subject, records in _GAME.items():
        script = f"{subject.title()}Views"
        own = {
            record: record.__name__.removesuffix("View")
            for record in with_parts(records)
            if record not in earlier
        }
        lines = [f"class_name {script}", _NOTICE, "", _KEEP_ALIVE, f"const _SELF := {script}"]
        for record, name in own.items():
            lines += class_lines(record, name, earlier | own)
        yield f"godot_project/records/{subject}_views.gd", lines
        earlier |= {it: _STAND_INS.get(it, f"{script}.{name}") for it, name in own.items()}
