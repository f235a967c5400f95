"""The flags of `fairway tune game`, and the combinations of them that are refused."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from pathlib import Path

from fairway import UsageError
from fairway.bots.budget import FEWEST_ENCOUNTERS, MOST_ENCOUNTERS, USUAL_ENCOUNTERS
from fairway.bots.hosts import Patience
from fairway.bots.runs import USUAL_RUNS
from fairway.bots.search import STRENGTHS
from fairway.bots.tasks import Task
from fairway.simulation import whole_number
from fairway_tools import outputs

# The flags that only some tasks take.
_TASKS_OF: dict[str, tuple[Task, ...]] = {
    "apply": ("each",),
    "playtest": ("check", "each"),
    "runs": ("check", "each"),
    "preset": ("check", "each", "sweep"),
}


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("project", type=Path, metavar="PROJECT", help="the folder with project.godot")
    add(
        "--bot",
        action="extend",
        nargs="+",
        required=True,
        metavar="res://BOT.gd",
        help="a Node with play(encounter); several, novice to expert, set the bounds",
    )
    tasks = parser.add_argument_group("in place of finding the director's settings")
    task = tasks.add_mutually_exclusive_group().add_argument
    task("--each", action="store_true", help="find each encounter's strength, then --check them")
    task("--check", action="store_true", help="play the whole run on each preset")
    task("--sweep", metavar="KEY=VALUES", help="as in enemies.damage=0.5:2 or Wolf:speed=1,2,4")
    add("--apply", action="store_true", help="show the strengths, then write them into the tuning")
    add("--yes", action="store_true", help="with --apply: write without asking")
    _add_subject(parser)
    _add_budget(parser)
    outputs.add_seed_and_jobs(parser)
    add("--playtest", type=Path, metavar="FILE.jsonl", help="write the runs for `fairway playtest`")
    add("--report", type=Path, metavar="FILE.html", help="write a page with the tables and plots")
    outputs.add_printable(parser, "--json", "the figures as JSON")


def task_of(args: Namespace) -> Task:
    """--apply means --each, and --playtest means --check, unless another task is named."""
    named: dict[Task, object] = {"each": args.each, "check": args.check}
    named["sweep"] = args.sweep is not None
    implied: Task = "each" if args.apply else "check" if args.playtest else "director"
    task = next((task for task, is_named in named.items() if is_named), implied)
    for flag, tasks in _TASKS_OF.items():
        value = getattr(args, flag)
        if value is not None and value is not False and task not in tasks:
            raise UsageError(f"--{flag} goes with {' or '.join(f'--{each}' for each in tasks)}")
    if args.yes and not args.apply:
        raise UsageError("--yes answers the question that --apply asks; add --apply")
    if args.playtest and args.playtest.suffix != ".jsonl":
        raise UsageError("--playtest: give the file a name that ends in .jsonl")
    if args.playtest and args.runs == 0:
        raise UsageError("--playtest writes the runs, so --runs must be at least 1")
    if args.range[1] < args.range[0] * 1.01:
        raise UsageError("--range: LOW must be below HIGH")
    return task


def _add_subject(parser: ArgumentParser) -> None:
    add = parser.add_argument
    outputs.add_target(parser, "the encounter's own, or the node's")
    add("--tuning", type=Path, metavar="FILE", help="the tuning (default: the one the node names)")
    add("--scene", metavar="res://FILE.tscn", help="the scene with the node, if there are several")
    add("--encounter", action="append", metavar="NAME", help="play this one; may be repeated")
    add("--preset", action="append", metavar="NAME", help="play on this one; may be repeated")
    add(
        "--range",
        type=_between(0.001, 1000),
        nargs=2,
        default=STRENGTHS,
        metavar=("LOW", "HIGH"),
        help="the strengths that may be tried (default: {:g} {:g})".format(*STRENGTHS),
    )


def _add_budget(parser: ArgumentParser) -> None:
    add, patience, number = parser.add_argument, Patience(), _between(0.01, 10_000)
    add(
        "--encounters",
        type=whole_number(FEWEST_ENCOUNTERS, MOST_ENCOUNTERS),
        default=USUAL_ENCOUNTERS,
        metavar="N",
        help="about the most that a bot plays; it stops sooner when sure (default: %(default)s)",
    )
    add("--within", type=number, metavar="MINUTES", help="about the most real time to take")
    words = f"whole runs by each bot on each preset (default: {USUAL_RUNS})"
    add("--runs", type=whole_number(0, 1000), metavar="N", help=words)
    for flag, usual, words in (
        ("--minutes", patience.minutes, "of game time that one encounter may take"),
        ("--timeout", patience.seconds, "seconds that one frame may take"),
    ):
        add(flag, type=number, default=usual, metavar="N", help=f"{words} (default: {usual})")


def _between(low: float, high: float) -> Callable[[str], float]:
    def number(text: str) -> float:
        if not low <= float(text) <= high:
            raise ArgumentTypeError(f"must be from {low:g} to {high:g}, not {text!r:.40}")
        return float(text)

    return number
