"""The `fairway` command. Each one imports what it needs, so that all start quickly."""

import argparse
import io
import os
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from fairway import TuningError, load_tuning
from fairway.packages.uv import PackageError
from fairway.words import listed
from fairway_tools import checks
from fairway_tools.installed_games import register_installed_games
from fairway_tools.platforms import SYSTEMS, for_system, host
from fairway_tools.steps import SetupError, say

_Command = Callable[[list[str]], int]
_COMMANDS: dict[str, _Command] = {}
_PROJECT_HELP = "the folder with project.godot"


def _command(function: _Command) -> _Command:
    _COMMANDS[function.__name__.lstrip("_")] = function
    return function


def _parser(name: str) -> argparse.ArgumentParser:
    return argparse.ArgumentParser(prog=f"fairway {name}", description=_COMMANDS[name].__doc__)


def _become(command: list[str]) -> int:
    """Replace this process where the system can, so signals and the exit code are Godot's."""
    if os.name == "posix":
        os.execv(command[0], command)
    return subprocess.run(command).returncode


def _after_dashes(arguments: list[str]) -> list[str]:
    return arguments[1:] if arguments[:1] == ["--"] else arguments


@_command
def _play(arguments: list[str]) -> int:
    """Open the game. Arguments after -- go to the engine."""
    from fairway_tools.project import set_up

    return _become(set_up().command(*_after_dashes(arguments)))


@_command
def _edit(arguments: list[str]) -> int:
    """Open the project in the Godot editor."""
    from fairway_tools.project import set_up

    return _become(set_up().command("--editor", *_after_dashes(arguments)))


@_command
def _setup(arguments: list[str]) -> int:
    """Fetch and build whatever is missing."""
    from fairway_tools.project import set_up

    _parser("setup").parse_args(arguments)
    engine = set_up().engine
    say(f"ready, with Godot {engine.version} at {engine.path}")
    return 0


def _dist() -> Path:
    from fairway_tools.project import checkout_root, is_checkout

    return (checkout_root() if is_checkout() else Path.cwd()) / "dist"


@_command
def _export(arguments: list[str]) -> int:
    """Build the game for players, into dist/PLATFORM."""
    from fairway_tools.export import export_game
    from fairway_tools.project import set_up

    parser = _parser("export")
    parser.add_argument("platform", nargs="?", choices=SYSTEMS, type=str.lower)
    target = for_system(parser.parse_args(arguments).platform or host().system)
    say(f"exported {export_game(set_up(), target, _dist() / target.system)}")
    return 0


@_command
def _addon(arguments: list[str]) -> int:
    """Build dist/fairway-addon.zip, for other Godot projects."""
    from fairway_tools.addon import build_addon
    from fairway_tools.project import source_project

    _parser("addon").parse_args(arguments)
    say(f"built {build_addon(source_project(), _dist() / 'fairway-addon.zip')}")
    return 0


@_command
def _example(arguments: list[str]) -> int:
    """Play, edit, test or export one of the example games written in Python."""
    from fairway_tools.examples import example_names, prepare_example
    from fairway_tools.export import export_game
    from fairway_tools.project import checkout_root, source_project
    from fairway_tools.testing import run_pytest

    parser = _parser("example")
    parser.add_argument("name", choices=example_names(checkout_root()))
    actions = ("play", "edit", "test", "export")
    parser.add_argument("action", nargs="?", choices=actions, default="play")
    options = parser.parse_args(arguments)
    game = prepare_example(source_project(), checkout_root() / "examples" / options.name)
    if options.action == "test":
        return run_pytest(game, [])
    if options.action != "export":
        return _become(game.command(*["--editor"] * (options.action == "edit")))
    say(f"exported {export_game(game, host(), _dist() / options.name)}")
    return 0


@_command
def _sync(arguments: list[str]) -> int:
    """Install the packages that a project's pyproject.toml lists, for every platform."""
    from fairway_tools.packages import sync_packages

    parser = _parser("sync")
    parser.add_argument("project", type=Path, nargs="?", default=".", help=_PROJECT_HELP)
    parser.add_argument("--upgrade", action="store_true", help="take the newest versions allowed")
    options = parser.parse_args(arguments)
    print(sync_packages(options.project, upgrade=options.upgrade).summary())
    return 0


@_command
def _wheel(arguments: list[str]) -> int:
    """List packages in a project's pyproject.toml, and sync."""
    from fairway_tools.packages import sync_packages

    parser = _parser("wheel")
    parser.add_argument("project", type=Path, help=_PROJECT_HELP)
    parser.add_argument("requirement", nargs="+", help="as pip takes it, or a .whl file")
    options = parser.parse_args(arguments)
    print(sync_packages(options.project, add=options.requirement).summary())
    return 0


@_command
def _pytest(arguments: list[str]) -> int:
    """Run a project's tests in a headless engine. Arguments after PROJECT go to pytest."""
    from fairway_tools.engine import find_engine
    from fairway_tools.project import Project
    from fairway_tools.testing import run_pytest

    parser = _parser("pytest")
    parser.add_argument("project", type=Path, nargs="?", default=".", help=_PROJECT_HELP)
    parser.add_argument("rest", nargs=argparse.REMAINDER, metavar="...", help="for pytest")
    is_here = (
        arguments[:1] and arguments[0].startswith("-") and arguments[0] not in ("-h", "--help")
    )
    options = parser.parse_args([".", *arguments] if is_here else arguments)
    return run_pytest(Project(options.project.resolve(), find_engine()), options.rest)


@_command
def _check(arguments: list[str]) -> int:
    """Validate a tuning file."""
    parser = _parser("check")
    parser.add_argument("file")
    path = parser.parse_args(arguments).file
    tuning = load_tuning(path)
    parts = {
        "Curves": list(tuning.curves),
        "Dials": tuning.axes,
        "Levels": [
            name if preset.label.lower() == name.lower() else f"{name} ({preset.label})"
            for name, preset in tuning.presets.items()
        ],
        "Encounters": [listed(list(tuning.encounters))] if tuning.encounters else [],
        "Skills": tuning.skills[1:],
    }
    held = (f"{title}: {', '.join(names)}." for title, names in parts.items() if names)
    print(f"{path} is valid.", *held)
    return 0


@_command
def _simulate(arguments: list[str]) -> int:
    """Run the rules against modelled players: director, clicker or campaign."""
    from fairway_tools import simulate

    return simulate.main(arguments)


@_command
def _playtest(arguments: list[str]) -> int:
    """Report on players' results: spikes, walls and ratings."""
    from fairway_tools import playtest

    return playtest.main(arguments)


@_command
def _undo(arguments: list[str]) -> int:
    """Take back the last --apply to a tuning file."""
    from fairway_tools import applying

    return applying.main(arguments)


@_command
def _tune(arguments: list[str]) -> int:
    """Find a game's settings with its bot, or the campaign's numbers for your goals."""
    from fairway_tools import tune

    return tune.main(arguments)


@_command
def _godot(arguments: list[str]) -> int:
    """Run the set-up engine with these arguments."""
    from fairway_tools.engine import find_engine, project_named_in
    from fairway_tools.project import checkout_root, is_checkout, set_up

    named = project_named_in(arguments)
    if named is None:
        return _become(set_up().command(*arguments))
    is_own = is_checkout() and named.resolve() == checkout_root()
    return _become([str((set_up().engine if is_own else find_engine()).path), *arguments])


@_command
def _test(arguments: list[str]) -> int:
    """Run the tests. Arguments go to pytest."""
    from fairway_tools.project import checkout_root

    return checks.test(checkout_root(), arguments)


@_command
def _soak(arguments: list[str]) -> int:
    """Run the checks that are too long for CI."""
    from fairway_tools.project import checkout_root

    return checks.test(checkout_root(), ["-m", "soak", *arguments])


@_command
def _bench(arguments: list[str]) -> int:
    """Run every benchmark, or the one named."""
    from fairway_tools.project import checkout_root

    return checks.bench(checkout_root(), arguments)


@_command
def _lint(arguments: list[str]) -> int:
    """Check style, format, types, imports and the generated records."""
    from fairway_tools.project import checkout_root

    _parser("lint").parse_args(arguments)
    return checks.lint(checkout_root())


@_command
def _records(arguments: list[str]) -> int:
    """Write the GDScript classes of the records that are declared in Python."""
    from fairway_tools.project import checkout_root
    from fairway_tools.records.scripts import update

    parser = _parser("records")
    parser.add_argument("--check", action="store_true", help="only fail if any is out of date")
    only_check = parser.parse_args(arguments).check
    return update(checkout_root(), only_check)


def main(argv: list[str] | None = None) -> int:
    # Into a pipe or a file, Windows would use a code page that lacks most names' letters.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    arguments = sys.argv[1:] if argv is None else argv
    parser = argparse.ArgumentParser(
        prog="fairway",
        usage="fairway COMMAND [ARGS...]",
        epilog="commands:\n" + "\n".join(f"  {n:10}{c.__doc__}" for n, c in _COMMANDS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("command", choices=_COMMANDS, metavar="COMMAND", help="one of those below")
    # Only the first word is parsed here: several commands pass the rest on untouched.
    command = parser.parse_args(arguments[:1] or ["--help"]).command
    register_installed_games()
    try:
        return _COMMANDS[command](arguments[1:])
    except (SetupError, PackageError, TuningError, OSError) as error:
        say(str(error))
        return 1
    except KeyboardInterrupt:
        say("interrupted; run the command again to carry on.")
        return 130
