"""Parses the flags, runs a study on one tuning or two, and writes what was asked for."""

import shlex
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path

from fairway import load_tuning
from fairway.games import known_games, resolve
from fairway.simulation import Study, whole_number
from fairway_tools import outputs
from fairway_tools.destinations import check_destinations
from fairway_tools.simulate.report import page
from fairway_tools.simulate.runner import PoolRunner
from fairway_tools.simulate.sides import Side
from fairway_tools.simulate.summary import print_summary

MAX_RUNS = 100_000
_JSON_FORMAT = 1
_OWN_STUDIES = {
    "director": "fairway_tools.simulate.director:STUDY",
    "people": "fairway_tools.simulate.people:STUDY",
}


def main(argv: list[str]) -> int:
    return outputs.run_plainly(lambda: _simulate(_parser(argv).parse_args(argv), argv))


def _simulate(args: Namespace, argv: list[str]) -> int:
    check_destinations(args, ("json", "csv", "report"), ("tuning", "against", "replay", "results"))
    sides = _run(args)
    makers = {
        "json": lambda: _json(args, sides),
        "csv": lambda: _csv(sides),
        "report": lambda: _report(sides, argv),
    }
    outputs.write_all(args, makers, lambda: print_summary(sides))
    return 0


def _run(args: Namespace) -> list[Side]:
    paths = [args.tuning, args.against] if args.against else [args.tuning]
    tunings = [load_tuning(path) for path in paths]  # both, before any time is spent on one
    seeds = range(args.seed, args.seed + args.runs)
    runners = (PoolRunner(tuning, seeds, args.jobs) for tuning in tunings)
    return [
        Side(str(path or "shipped tuning"), args.study.run(args, runner))
        for path, runner in zip(paths, runners, strict=True)
    ]


def _json(args: Namespace, sides: Sequence[Side]) -> str:
    first, *others = (
        {"tuning": name, **findings.data, "flags": list(findings.flags)} for name, findings in sides
    )
    header = {"format": _JSON_FORMAT, "study": args.name, "runs": args.runs, "seed": args.seed}
    return outputs.json_text(header | first | ({"against": others[0]} if others else {}))


def _csv(sides: Sequence[Side]) -> str:
    return outputs.csv_text(
        {"tuning": name, **row} if len(sides) > 1 else row
        for name, findings in sides
        for row in findings.rows
    )


def _report(sides: Sequence[Side], argv: list[str]) -> str:
    return page(sides, shlex.join(["fairway", "simulate", *argv]))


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
    parser.add_argument(
        "--runs",
        type=whole_number(1, MAX_RUNS),
        default=study.default_runs,
        metavar="N",
        help="runs for each modelled player, one a seed (default: %(default)s)",
    )
    outputs.add_seed_and_jobs(parser)
    parser.add_argument("--tuning", type=Path, metavar="FILE", help="a tuning file to use")
    parser.add_argument(
        "--against", type=Path, metavar="FILE", help="a second tuning, run on the same seeds"
    )
    outputs.add_printable(parser, "--json", "the figures as JSON")
    outputs.add_printable(parser, "--csv", "the detailed rows as CSV")
    parser.add_argument(
        "--report", type=Path, metavar="FILE.html", help="write a self-contained page with charts"
    )
