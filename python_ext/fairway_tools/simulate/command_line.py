"""Parses the flags, runs a study on one tuning or two, and writes what was asked for."""

import os
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from fairway import TuningError, load_tuning
from fairway.games import known_games, resolve
from fairway.simulation import Study, UsageError, whole_number
from fairway_tools.simulate import outputs
from fairway_tools.simulate.runner import PoolRunner
from fairway_tools.simulate.sides import Side

MAX_RUNS = 100_000
_OWN_STUDIES = {"director": "fairway_tools.simulate.director:STUDY"}


def main(argv: list[str]) -> int:
    args = _parser(argv).parse_args(argv)
    try:
        outputs.check_destinations(args)
        outputs.write_all(args, _run(args), argv)
    except (TuningError, UsageError) as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("Stopped.", file=sys.stderr)
        return 130
    return 0


def _run(args: Namespace) -> list[Side]:
    paths = [args.tuning, args.against] if args.against else [args.tuning]
    tunings = [load_tuning(path) for path in paths]  # both, before any time is spent on one
    seeds = range(args.seed, args.seed + args.runs)
    return [
        Side(
            str(path or "shipped tuning"),
            args.study.run(args, PoolRunner(tuning, seeds, args.jobs)),
        )
        for path, tuning in zip(paths, tunings, strict=True)
    ]


def _parser(argv: list[str]) -> ArgumentParser:
    parser = ArgumentParser(
        prog="fairway simulate",
        description="Run the game's own rules against modelled players, without the engine.",
    )
    commands = parser.add_subparsers(dest="name", required=True, metavar="STUDY")
    studies = dict(_OWN_STUDIES)
    for game in known_games():
        studies |= game.studies
    # One game's command neither waits for the other games to load nor fails with them.
    for name in argv[:1] if argv and argv[0] in studies else studies:
        study: Study = resolve(studies[name])
        command = commands.add_parser(name, help=study.summary, description=study.summary)
        command.set_defaults(study=study)
        study.add_arguments(command)
        _add_shared_arguments(command, study)
    return parser


def _add_shared_arguments(parser: ArgumentParser, study: Study) -> None:
    runs = parser.add_argument_group("runs")
    runs.add_argument(
        "--runs",
        type=whole_number(1, MAX_RUNS),
        default=study.default_runs,
        metavar="N",
        help="runs for each modelled player, one a seed (default: %(default)s)",
    )
    runs.add_argument(
        "--seed",
        type=whole_number(0, 10**12 - 1),
        default=0,
        metavar="N",
        help="the first run's seed; the next run takes the next (default: 0)",
    )
    runs.add_argument(
        "--jobs",
        type=whole_number(1, 61),  # the most that Windows allows a pool
        default=min(_usable_cores(), 61),
        metavar="N",
        help="processes to use; results do not depend on it (default: one a core)",
    )
    runs.add_argument("--tuning", type=Path, metavar="FILE", help="a tuning file to use")
    runs.add_argument(
        "--against", type=Path, metavar="FILE", help="a second tuning, run on the same seeds"
    )
    output = parser.add_argument_group("output")
    for flag, what in (("--json", "the figures as JSON"), ("--csv", "the detailed rows as CSV")):
        output.add_argument(
            flag,
            type=Path,
            nargs="?",
            const=outputs.STANDARD_OUTPUT,
            metavar="FILE",
            help=f"write {what} to FILE, or print them in place of the summary",
        )
    output.add_argument(
        "--report", type=Path, metavar="FILE.html", help="write a self-contained page with charts"
    )


def _usable_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
