"""`simulate director`: policies and settings against modelled players, or a designer's results."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import fmean

from fairway.difficulty.settings import DirectorSettings
from fairway.difficulty.tuning import Tuning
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
    director_settings,
    whole_number,
)
from fairway.simulation.fighters import KINDS, fighter_of
from fairway.simulation.fights import Tally, losses_to_ease, play_fights, tally
from fairway_tools.simulate.replay import replay_findings

_Directors = dict[str, DirectorSettings]
_OFF = "off"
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
    add_director_settings(parser, several=True)


def _run(args: Namespace, runner: Runner) -> Findings:
    args.policy = args.policy or ["band", "steady"]
    directors = _named(director_settings(args))
    if args.replay:
        findings = replay_findings(args.replay, directors)
    else:
        findings = _compare(directors, list(dict.fromkeys(args.player)), args.fights, runner)
    if args.tuning or args.against:
        note = "A tuning file holds none of the director's settings; compare those by their flags."
        return replace(findings, flags=[*findings.flags, note])
    return findings


def _named(candidates: list[DirectorSettings]) -> _Directors:
    """Each by its policy and the settings in which it differs from the others."""
    tables = [settings.model_dump(exclude={"policy"}) for settings in candidates]
    varied = [key for key in tables[0] if len({table[key] for table in tables}) > 1]
    return {
        " ".join([settings.policy, *(f"{key}={table[key]}" for key in varied)]): settings
        for settings, table in zip(candidates, tables, strict=True)
    }


def _play(directors: _Directors, fights: int, _: Tuning, case: tuple[str, int]) -> list[Tally]:
    kind, seed = case
    fighter = fighter_of(kind, seed)
    return [
        tally(list(play_fights(settings, fighter, fights, seed, name != _OFF)), settings.target)
        for name, settings in directors.items()
    ]


def _compare(directors: _Directors, kinds: list[str], fights: int, runner: Runner) -> Findings:
    everyone = {_OFF: next(iter(directors.values())), **directors}
    cases = [(kind, seed) for kind in kinds for seed in runner.seeds]
    outcomes = runner.map(partial(_play, everyone, fights), cases, "Fights")
    tallies: dict[tuple[str, str], list[Tally]] = {}
    for (kind, _), outcome in zip(cases, outcomes, strict=True):
        for name, result in zip(everyone, outcome, strict=True):
            tallies.setdefault((kind, name), []).append(result)
    means = {
        key: dict(zip(Tally._fields, map(fmean, zip(*runs, strict=True)), strict=True))
        for key, runs in tallies.items()
    }
    relief = {name: losses_to_ease(settings) for name, settings in directors.items()}

    def rows() -> Iterator[dict[str, Cell]]:
        for (kind, name), runs in tallies.items():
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
                "How far from the target", "Mean |win chance − target|", "error", [*directors, _OFF]
            ),
            *(_one_run(directors, kind, fights, runner.seeds.start) for kind in kinds),
        ],
        flags=[f"{name} never eases." for name, losses in relief.items() if losses is None],
    )


def _one_run(directors: _Directors, kind: str, fights: int, seed: int) -> Chart:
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
