"""`simulate clicker`: three modelled hands on each level of each curve, and over whole runs."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from itertools import groupby

from fairway.kit import Tuning
from fairway.simulation import (
    Cell,
    Chart,
    Column,
    Findings,
    Runner,
    Series,
    Study,
    Table,
    UsageError,
    add_director_settings,
    add_director_switch,
    director_is_on,
    director_settings,
    whole_number,
)
from fairway_games.clicker.hands.levels import OUT_OF_REACH, Fault, faults, win_rate_at
from fairway_games.clicker.hands.model import THROUGHPUTS
from fairway_games.clicker.hands.runs import play_runs
from fairway_games.clicker.hands.waves import RunFigures, is_for_clicker

_WAVES_A_RUN = 10  # on each level
_WinRates = dict[str, list[float]]  # each hand's, one a level


def _add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--curve",
        nargs="+",
        metavar="NAME",
        help="the curves (default: the levels of all, and whole runs of those that adapt)",
    )
    parser.add_argument(
        "--minutes",
        type=whole_number(2, 600),
        default=10,
        metavar="N",
        help="the length of a run (default: %(default)s)",
    )
    add_director_switch(parser)
    add_director_settings(parser)


def _run(args: Namespace, runner: Runner) -> Findings:
    curves = _chosen_curves(runner.tuning, args.curve)
    settings, adaptive = director_settings(args)[0], director_is_on(args)
    levels = _play_levels(curves, runner)
    played = [name for name in curves if args.curve or runner.tuning.curves[name].earning]
    runs = play_runs(played, settings, adaptive, args.minutes, runner)
    found = {curve: faults(rates) for curve, rates in levels.items()}

    def rows() -> Iterator[dict[str, Cell]]:
        blank = dict.fromkeys(("kind", "curve", "hand", "seed", *RunFigures._fields))
        for curve, rates in levels.items():
            for hand, won in rates.items():
                where = {"kind": "level", "curve": curve, "hand": hand}
                for level, rate in enumerate(won, 1):
                    yield {**blank, **where, "level": level, "win_rate": rate}
        for run, figures in runs.played:
            where = {"kind": "run", "curve": run.curve, "hand": run.hand}
            yield {**blank, **where, "seed": run.seed, **figures._asdict()}

    return Findings(
        title="The clicker in modelled hands",
        method=f"{len(runner.seeds):,} runs of {args.minutes} minutes for each hand, from seed "
        f"{runner.seeds.start}, with the director {settings.policy if adaptive else 'off'}. Each "
        f"level is played for {len(runner.seeds) * _WAVES_A_RUN:,} waves, at its start and at "
        "normal strength.",
        data={
            "minutes": args.minutes,
            "adaptive": adaptive,
            "settings": settings.model_dump(),
            "curves": {
                curve: {
                    "win_rate_by_level": levels[curve],
                    "faults": [fault._asdict() for fault in found[curve]],
                    "hands": runs.figures(curve) if curve in played else {},
                }
                for curve in curves
            },
        },
        rows=rows(),
        tables=[*runs.tables(), *(_level_table(curve, levels[curve]) for curve in curves)],
        charts=[
            chart
            for curve in curves
            for chart in (_level_chart(curve, levels[curve]), *runs.charts(curve))
        ],
        flags=[
            flag
            for curve in curves
            for flag in _flags(curve, found[curve], len(runner.tuning.curves[curve].thresholds))
        ],
    )


def _chosen_curves(tuning: Tuning, names: list[str] | None) -> list[str]:
    if names is None:
        return [name for name, curve in tuning.curves.items() if is_for_clicker(curve)]
    names = [name if name in tuning.curves else name.lower() for name in names]
    for name in names:
        try:
            curve = tuning.curve(name)
        except ValueError as error:
            raise UsageError(f"--curve: {error}") from None
        if not is_for_clicker(curve):
            raise UsageError(f"--curve: {name} sets none of the clicker's fields")
    return list(dict.fromkeys(names))


def _play_level(tuning: Tuning, case: tuple[str, str, int, int, int]) -> float:
    return win_rate_at(tuning, *case)


def _play_levels(curves: list[str], runner: Runner) -> dict[str, _WinRates]:
    cases = [
        (curve, hand, threshold, len(runner.seeds) * _WAVES_A_RUN, runner.seeds.start)
        for curve in curves
        for hand in THROUGHPUTS
        for threshold in runner.tuning.curves[curve].thresholds
    ]
    levels: dict[str, _WinRates] = {curve: {hand: [] for hand in THROUGHPUTS} for curve in curves}
    for (curve, hand, *_), rate in zip(
        cases, runner.map(_play_level, cases, "Levels"), strict=True
    ):
        levels[curve][hand].append(rate)
    return levels


def _level_table(curve: str, rates: _WinRates) -> Table:
    columns = [Column("Level"), *(Column(hand.title(), ".0%") for hand in rates)]
    rows = [[level, *row] for level, row in enumerate(zip(*rates.values(), strict=True), 1)]
    return Table(f"{curve}: waves won on each level", columns, rows)


def _level_chart(curve: str, rates: _WinRates) -> Chart:
    series = [Series(hand, range(1, len(won) + 1), won) for hand, won in rates.items()]
    return Chart(f"{curve}: win rate by level", "Level", "Waves won", series, percent=True)


def _flags(curve: str, found: list[Fault], top: int) -> Iterator[str]:
    for (kind, hands), group in groupby(found, lambda fault: (fault.kind, fault.hands)):
        levels = [fault.level for fault in group]
        where = f"level{'s' * (len(levels) > 1)} {', '.join(map(str, levels))}"
        where += " (the top)" * (top in levels)
        who = "every hand" if len(hands) == len(THROUGHPUTS) else " and ".join(hands)
        if kind == "spike":
            yield f"{curve}: a spike at {where} for {who}."
        else:
            yield f"{curve}: {where} unbeatable for {who}: under {OUT_OF_REACH:.0%} of waves won."


STUDY = Study(
    "Play the clicker's curves with novice, typical and expert hands.", 100, _add_arguments, _run
)
