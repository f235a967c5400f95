"""The flags and the output of a game's search, such as `fairway tune campaign`."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from functools import partial
from itertools import chain, count
from pathlib import Path

from fairway.simulation import Column, Findings, Search, Table, whole_number
from fairway.tuning.reading import read_limited
from fairway_tools import outputs
from fairway_tools.destinations import check_destinations
from fairway_tools.simulate.sides import Side
from fairway_tools.simulate.summary import print_summary
from fairway_tools.tune.goals import Goal, read_goals
from fairway_tools.tune.moves import Draft, Move
from fairway_tools.tune.trials import CHECK_RUNS, Answer, Conflict, Trials, play_run
from fairway_tools.workers import Workers

_JSON_FORMAT = 1


def add_arguments(parser: ArgumentParser, search: Search) -> None:
    figures = "; ".join(
        f"{name} ({figure.description}, ±{figure.tolerance:g})"
        for name, figure in search.figures.items()
    )
    for flag, metavar, text, defaults in (
        (
            "--goal",
            "PRESET.FIGURE=VALUE",
            f"also <= or >=, and VALUE~TOLERANCE. The figures: {figures}",
            search.goals,
        ),
        (
            "--move",
            "KEY=LOW:HIGH",
            "a number in the tuning file; with no range, from a third of it to three times",
            search.moves,
        ),
    ):
        text += f" (default: {' '.join(defaults)})" if defaults else ""
        parser.add_argument(
            flag, nargs="+", action="extend", metavar=metavar, help=text.replace("%", "%%")
        )
    parser.add_argument("--tuning", type=Path, metavar="FILE", help="the tuning file to start from")
    parser.add_argument(
        "--out", type=Path, metavar="FILE", help="a new file to write (default: tuned.toml)"
    )
    parser.add_argument(
        "--runs",
        type=whole_number(1, 10_000),
        default=search.default_runs,
        metavar="N",
        help=f"runs of each preset in a try; the check has {CHECK_RUNS} times as many "
        "(default: %(default)s)",
    )
    outputs.add_seed_and_jobs(parser)
    outputs.add_printable(parser, "--json", "the values and goals as JSON")


def run(search: Search, args: Namespace) -> int:
    """The exit code is 1 if a goal is not met; the best compromise is written all the same."""
    args.out = args.out or _new_file()
    check_destinations(args, ("out", "json"), ("tuning",))
    content = read_limited(args.tuning) if args.tuning else b""
    draft = Draft(content, str(args.tuning or "the shipped tuning"))
    goals = read_goals(args.goal or search.goals, search.figures, draft.tuning)
    moves = draft.read_moves(args.move or search.moves)
    seeds = range(args.seed, args.seed + args.runs)
    with Workers(partial(play_run, search.play), args.jobs) as workers:
        answer = Trials(search, draft, moves, seeds, workers).answer(goals)
    findings = _findings(args, goals, moves, answer)
    makers = {"out": lambda: answer.text, "json": lambda: outputs.json_text(findings.data)}
    outputs.write_all(args, makers, lambda: print_summary([Side("", findings)]))
    return 0 if findings.data["met"] else 1


def _new_file() -> Path:
    names = chain(["tuned.toml"], (f"tuned-{number}.toml" for number in count(2)))
    return next(path for path in map(Path, names) if not path.exists())


def _findings(
    args: Namespace, goals: Sequence[Goal], moves: Sequence[Move], answer: Answer
) -> Findings:
    before: Sequence[float | None] = answer.before or [None] * len(goals)
    rows = list(zip(goals, before, answer.reached, strict=True))
    is_met = all(goal.is_met(reached) for goal, _, reached in rows)
    notes = list(map(_in_words, answer.conflicts))
    if not is_met and not notes:
        notes = ["The goals were met in the search but not on fresh seeds. Raise --runs."]
    fresh = answer.checked_on
    return Findings(
        title="Every goal is met" if is_met else "Not every goal is met",
        method=f"{answer.runs:,} runs in all. Reached is over {len(fresh):,} runs of each preset "
        f"on seeds {fresh.start} to {fresh.stop - 1}, which the search had not seen.",
        data={
            "format": _JSON_FORMAT,
            "search": args.name,
            "seed": args.seed,
            "runs": args.runs,
            "file": str(args.out),
            "met": is_met,
            "values": answer.values,
            "goals": [
                {"goal": str(goal), **goal._asdict(), "before": was}
                | {"reached": reached, "met": goal.is_met(reached)}
                for goal, was, reached in rows
            ],
            "conflicts": [list(map(str, conflict.goals)) for conflict in answer.conflicts],
            "notes": notes,
        },
        rows=(),
        tables=[
            Table(
                "Values",
                [Column("Key"), *(Column(name, ".7g") for name in ("Was", "Now", "From", "To"))],
                [[m.key, m.was, answer.values[m.key], m.low, m.high] for m in moves],
            ),
            Table(
                "Goals",
                [Column("Goal"), Column("Before", ".3g"), Column("Reached", ".3g"), Column("Met")],
                [[str(g), was, now, "yes" if g.is_met(now) else "no"] for g, was, now in rows],
            ),
        ],
        flags=notes,
    )


def _in_words(conflict: Conflict) -> str:
    *others, last = map(str, conflict.goals)
    nearest = " and ".join(f"{figure:.3g}" for figure in conflict.nearest)
    if others:
        words = f"{', '.join(others)} and {last} conflict: without any one, the rest can be met."
    else:
        words = f"{last} is out of reach even on its own."
    ends = ", ".join(conflict.at_an_end)
    fix = f"Widen the range of {ends}, or move another key." if ends else "Move another key."
    return f"{words} The nearest found is {nearest}. {fix}"
