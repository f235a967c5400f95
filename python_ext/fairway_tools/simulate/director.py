"""`simulate director`: policies and settings against modelled players, or a designer's results."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import fmean

from fairway.simulation import (
    Cell,
    Chart,
    Column,
    Findings,
    Runner,
    Series,
    Study,
    Table,
    add_director_settings,
    whole_number,
)
from fairway.simulation.fighters import KINDS, fighter_of
from fairway.simulation.fights import RunSummary, losses_to_ease, play_fights, summarise
from fairway.tuning.model import Tuning
from fairway_tools.simulate.lineup import Directors, Lineup, line_up
from fairway_tools.simulate.replay import replay_findings

_COLUMNS = (
    Column("Player"),
    Column("Director"),
    Column("Step changes", ".1f"),
    Column("Off target", ".3f"),
    Column("Fights won", ".0%"),
    Column("Longest losing run", ".1f"),
)


def _add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--player",
        nargs="+",
        type=str.lower,
        choices=KINDS,
        default=list(KINDS),
        help="the modelled players (default: all)",
    )
    parser.add_argument(
        "--fights",
        type=whole_number(1, 100_000),
        default=300,
        metavar="N",
        help="fights in a run (default: %(default)s)",
    )
    parser.add_argument(
        "--replay",
        type=Path,
        metavar="FILE.csv",
        help="replay your own wins and losses in place of the modelled players",
    )
    parser.add_argument(
        "--preset",
        nargs="+",
        metavar="NAME",
        help="the tuning's presets, each with its own director (default: all, in a format 2 file)",
    )
    add_director_settings(parser, several=True)


def _run(args: Namespace, runner: Runner) -> Findings:
    lineup = line_up(args, runner.tuning)
    if args.replay:
        findings = replay_findings(
            args.replay,
            lineup.directors,
            runner.tuning,
            keeps_aims=not (args.target or args.preset),
        )
    else:
        findings = _compare(lineup, list(dict.fromkeys(args.player)), args.fights, runner)
    return replace(findings, flags=[*findings.flags, *lineup.notes])


def _play(lineup: Lineup, fights: int, _: Tuning, case: tuple[str, int]) -> list[RunSummary]:
    kind, seed = case
    fighter = fighter_of(kind, seed)
    return [
        summarise(
            list(play_fights(each, fighter, fights, seed, name not in lineup.still)), each.target
        )
        for name, each in (lineup.still | lineup.directors).items()
    ]


def _compare(lineup: Lineup, kinds: list[str], fights: int, runner: Runner) -> Findings:
    directors, everyone = lineup.directors, lineup.still | lineup.directors
    cases = [(kind, seed) for kind in kinds for seed in runner.seeds]
    outcomes = runner.map(partial(_play, lineup, fights), cases, "Fights")
    summaries: dict[tuple[str, str], list[RunSummary]] = {}
    for (kind, _), outcome in zip(cases, outcomes, strict=True):
        for name, result in zip(everyone, outcome, strict=True):
            summaries.setdefault((kind, name), []).append(result)
    means = {
        key: dict(zip(RunSummary._fields, map(fmean, zip(*runs, strict=True)), strict=True))
        for key, runs in summaries.items()
    }
    relief = {name: losses_to_ease(settings) for name, settings in directors.items()}

    def rows() -> Iterator[dict[str, Cell]]:
        for (kind, name), runs in summaries.items():
            for seed, run in zip(runner.seeds, runs, strict=True):
                yield {"player": kind, "director": name, "seed": seed, **run._asdict()}

    def bars(title: str, y_label: str, figure: str, names: list[str]) -> Chart:
        series = [Series(n, kinds, [means[kind, n][figure] for kind in kinds]) for n in names]
        return Chart(title, "Player", y_label, series, "bars")

    return Findings(
        title="The director against modelled players",
        method=f"Means over {len(runner.seeds):,} runs of {fights:,} fights, from seed "
        f"{runner.seeds.start}. Off target is the mean |true win chance − target|.",
        data={
            "fights": fights,
            "directors": {
                name: {"settings": settings.model_dump(), "losses_to_ease": relief[name]}
                for name, settings in directors.items()
            },
            "players": {kind: {name: means[kind, name] for name in everyone} for kind in kinds},
        },
        rows=rows(),
        tables=[
            Table("Players", _COLUMNS, [[*key, *m.values()] for key, m in means.items()], keys=2),
            Table(
                "Relief after a long good run",
                [Column("Director"), Column("Straight losses to ease")],
                list(relief.items()),
            ),
        ],
        charts=[
            bars("How often the step changes", "Changes in a run", "changes", [*directors]),
            bars(
                "How far from the target",
                "Mean |win chance − target|",
                "error",
                [*directors, *lineup.still],
            ),
            *(_one_run(directors, kind, fights, runner.seeds.start) for kind in kinds),
        ],
        flags=[f"{name} never eases." for name, losses in relief.items() if losses is None],
    )


def _one_run(directors: Directors, kind: str, fights: int, seed: int) -> Chart:
    fighter = fighter_of(kind, seed)
    series = [
        Series(name, range(1, fights + 1), [f.step for f in play_fights(s, fighter, fights, seed)])
        for name, s in directors.items()
    ]
    return Chart(f"One run of the {kind} player", "Fight", "Step", series, "steps")


STUDY = Study(
    "Compare the director's policies and settings, or replay your own results.",
    240,  # a multiple of every kind's number of fighters
    _add_arguments,
    _run,
)
