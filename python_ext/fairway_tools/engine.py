"""Finds Godot: the user's own, else the official release, else on Debian its packages."""

import os
import re
import shutil
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from fairway_tools import debian, official, platforms
from fairway_tools.steps import SetupError, run_tool, say

_OLDEST = (4, 6)


@dataclass(frozen=True)
class Engine:
    path: Path
    version: str
    debian_root: Path | None = None


def find_engine() -> Engine:
    engine = _own_engine() or _fetched_engine()
    if not engine.version.startswith(f"{official.VERSION}."):
        say(f"using Godot {engine.version}; Fairway is tested with {official.VERSION}")
    return engine


def project_named_in(arguments: list[str]) -> Path | None:
    """The folder that Godot would open for these arguments, if they name one."""
    named = None
    for before, argument in pairwise(["", *arguments]):
        if argument in ("--", "++"):  # the rest are the game's
            break
        if before == "--path":
            named = Path(argument)
        elif argument.endswith("project.godot"):
            named = Path(argument).parent
    return named


def _own_engine() -> Engine | None:
    if chosen := os.environ.get("GODOT"):
        if not (path := shutil.which(chosen)):
            raise SetupError(f"GODOT is set to {chosen}, which is not a program.")
        return _checked(Path(path).absolute())
    for path in filter(None, map(shutil.which, ("godot", "godot4"))):
        try:
            return _checked(Path(path).absolute())
        except SetupError as error:
            say(f"{error} Looking further.")
    return None


def _fetched_engine() -> Engine:
    if not debian.is_installed():  # or the official release has been tried already
        try:
            return _checked(official.install(platforms.host()))
        except official.UnavailableError as error:
            if not debian.is_debian():
                raise
            say(f"the official Godot is out of reach ({error.__cause__}), so using Debian's")
    root = debian.install()
    return _checked(debian.editor(root), root)


def _checked(path: Path, debian_root: Path | None = None) -> Engine:
    found = re.search(r"^(\d+)\.(\d+)\.\S+", run_tool(path, "--version"), re.MULTILINE)
    if not found or (int(found[1]), int(found[2])) < _OLDEST:
        actual = f"Godot {found[0]}" if found else "not Godot"
        raise SetupError(f"{path} is {actual}; Fairway needs Godot 4.6 or newer.")
    return Engine(path, found[0], debian_root)
