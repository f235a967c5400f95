"""`fairway tune game`: the director's settings for any Godot project, found by its own bots."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from pathlib import Path

from fairway import UsageError
from fairway.bots.hosts import Patience
from fairway.bots.search import MAX_ENCOUNTERS, STRENGTHS
from fairway.bots.tuned import TunedGame
from fairway.bots.tuner import PATIENCE, tune_game
from fairway.playtest.words import percent
from fairway.simulation import Cell, Column, Table, whole_number
from fairway_tools import outputs
from fairway_tools.engine import find_engine
from fairway_tools.progress import progress_bar
from fairway_tools.project import Project, import_assets
from fairway_tools.terminal import plain_console, print_table, printable

SUMMARY = "Have your bots play your game, to find its base_strength, step_size and bounds."


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("project", type=Path, metavar="PROJECT", help="the folder with project.godot")
    add(
        "--bot",
        action="extend",
        nargs="+",
        required=True,
        metavar="res://BOT.gd",
        help="a Node with play(encounter) -> bool; several, novice to expert, set the bounds",
    )
    outputs.add_target(parser)
    add("--encounter", default="", metavar="NAME", help="the encounter's name, for the bot")
    add(
        "--range",
        type=_between(0.001, 1000),
        nargs=2,
        default=STRENGTHS,
        metavar=("LOW", "HIGH"),
        help="the strengths that may be tried (default: {:g} {:g})".format(*STRENGTHS),
    )
    add(
        "--encounters",
        type=whole_number(1000, 1_000_000),
        default=MAX_ENCOUNTERS,
        metavar="N",
        help="about the most that a bot plays; it stops sooner when sure (default: %(default)s)",
    )
    for flag, usual, words in (
        ("--minutes", PATIENCE.minutes, "of game time that one encounter may take"),
        ("--timeout", PATIENCE.seconds, "seconds that one frame may take"),
    ):
        words = f"{words} (default: {usual})"
        add(flag, type=_between(0.01, 10_000), default=usual, metavar="N", help=words)
    outputs.add_seed_and_jobs(parser)
    outputs.add_printable(parser, "--json", "the settings and curves as JSON")


def run(args: Namespace) -> int:
    root = (args.project.parent if args.project.name == "project.godot" else args.project).resolve()
    if not (root / "project.godot").is_file():
        raise UsageError(f"{args.project}: has no project.godot; name your game's folder")
    if args.range[1] < args.range[0] * 1.01:
        raise UsageError("--range: LOW must be below HIGH")
    if len(args.encounter) > 100:
        raise UsageError("--encounter: a name may have at most 100 characters")
    bots = [_in_project(bot, root) for bot in args.bot]
    outputs.check_destinations(args, ["json"], [])
    project = Project(root, find_engine())
    _list_extensions(root)
    import_assets(project)
    with progress_bar() as show:
        tuned = tune_game(
            project.engine.path,
            root,
            bots,
            target=args.target,
            encounter=args.encounter,
            seed=args.seed,
            jobs=args.jobs,
            strengths=tuple(args.range),
            most=args.encounters,
            patience=Patience(args.minutes, args.timeout),
            progress=show,
        )
    makers = {"json": lambda: outputs.json_text(tuned.data())}
    outputs.write_all(args, makers, lambda: _summarise(tuned))
    return 0


def _between(low: float, high: float) -> Callable[[str], float]:
    def number(text: str) -> float:
        if not low <= float(text) <= high:
            raise ArgumentTypeError(f"must be from {low:g} to {high:g}, not {text!r:.40}")
        return float(text)

    return number


def _in_project(bot: str, root: Path) -> str:
    """A file, however it was typed, as a res:// path. A class's name or a uid:// stays."""
    if bot.isidentifier() or bot.startswith("uid://"):
        return bot
    for path in (root / bot.removeprefix("res://"), Path(bot).absolute()):
        if path.is_file() and (path.is_relative_to(root) or path.resolve().is_relative_to(root)):
            inside = path if path.is_relative_to(root) else path.resolve()
            return f"res://{inside.relative_to(root).as_posix()}"
    raise UsageError(f"--bot: there is no {bot} in {root}")


def _list_extensions(root: Path) -> None:
    """As `list_extension`, for a project that may have other extensions, or none."""
    if not (listed := root / ".godot/extension_list.cfg").exists():
        listed.parent.mkdir(exist_ok=True)
        found = (path.relative_to(root) for path in sorted(root.glob("addons/**/*.gdextension")))
        listed.write_text("".join(f"res://{path.as_posix()}\n" for path in found), "utf-8")


def _summarise(tuned: TunedGame) -> None:
    console = plain_console()
    columns = [Column("Strength", "g"), Column("Wins"), Column("95% interval")]
    for bot in tuned.bots:
        rows: list[list[Cell]] = [
            [point.strength, percent(point.chance), f"{percent(point.low)}–{percent(point.high)}"]
            for point in bot.curve
        ]
        print_table(console, Table(f"The win curve of {bot.bot}", columns, rows))
    console.print()
    for line in tuned.words:
        console.print(printable(line))
    console.print("\nSet these on your FairwayDifficulty node:", style="bold")
    for name, value in tuned.settings.items():
        console.print(f"  {name} = {value:g}")
