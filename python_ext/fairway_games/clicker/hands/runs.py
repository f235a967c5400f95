"""The whole runs of `simulate clicker`, and how an adapting curve and the director get on."""

from collections import defaultdict
from statistics import fmean

from fairway import DirectorSettings
from fairway.kit import Tuning
from fairway.simulation import Chart, Column, Runner, Series, Table
from fairway_games.clicker.hands.levels import fair_progress
from fairway_games.clicker.hands.model import THROUGHPUTS
from fairway_games.clicker.hands.waves import Run, RunFigures, Wave, figures_of, waves_of

_WAVES_TO_FIND_FAIR_PROGRESS = 400
_Key = tuple[str, str]  # a curve and a hand
_Means = dict[str, float]


class Runs:
    def __init__(self, played: list[tuple[Run, RunFigures]], samples: dict[_Key, list[Wave]]):
        self.played = [(run, figures) for run, figures in played if run.held_at is None]
        self._together = _means(self.played)
        self._alone = _means([(run, figures) for run, figures in played if run.held_at is not None])
        self._samples = samples

    def figures(self, curve: str) -> dict[str, dict[str, object]]:
        return {
            hand: {**self._together[curve, hand], "director_alone": self._alone.get((curve, hand))}
            for hand in THROUGHPUTS
        }

    def tables(self) -> list[Table]:
        keys = [Column("Curve"), Column("Hand")]
        changes, swing = Column("Step changes", ".1f"), Column("Swing", ".1%")
        runs = Table(
            "Runs, after the first minute",
            [*keys, Column("Waves won", ".0%"), Column("Mean level", ".1f"), changes, swing],
            [[*key, *means.values()] for key, means in self._together.items()],
            keys=2,
        )
        alone = Table(
            "The director alone, with the curve held where the hand wins the target",
            [*keys, changes, swing],
            [[*key, means["changes"], means["swing"]] for key, means in self._alone.items()],
            keys=2,
        )
        return [runs, alone] if self._alone else [runs]

    def charts(self, curve: str) -> list[Chart]:
        series = [
            Series(hand, [wave.start_s / 60 for wave in waves], [wave.level for wave in waves])
            for hand in THROUGHPUTS
            if (waves := self._samples.get((curve, hand)))
        ]
        return [Chart(f"{curve}: one run", "Minute", "Level", series, "steps")] if series else []


def play_runs(
    curves: list[str], settings: DirectorSettings, adaptive: bool, minutes: int, runner: Runner
) -> Runs:
    tuning, first = runner.tuning, runner.seeds.start
    runs = [
        Run(c, hand, first, settings, adaptive, minutes) for c in curves for hand in THROUGHPUTS
    ]
    earned = [run for run in runs if tuning.curves[run.curve].earning]
    if adaptive:
        runs += [run._replace(held_at=_fair_progress(tuning, run)) for run in earned]
    cases = [run._replace(seed=seed) for run in runs for seed in runner.seeds]
    played = list(zip(cases, runner.map(_play, cases, "Runs"), strict=True))
    return Runs(played, {(run.curve, run.hand): list(waves_of(tuning, run)) for run in earned})


def _fair_progress(tuning: Tuning, run: Run) -> float:
    return fair_progress(
        tuning, run.curve, run.hand, run.settings.target, _WAVES_TO_FIND_FAIR_PROGRESS, run.seed
    )


def _play(tuning: Tuning, run: Run) -> RunFigures:
    return figures_of(list(waves_of(tuning, run)))


def _means(played: list[tuple[Run, RunFigures]]) -> dict[_Key, _Means]:
    groups = defaultdict(list)
    for run, figures in played:
        groups[run.curve, run.hand].append(figures)
    return {
        key: dict(zip(RunFigures._fields, map(fmean, zip(*group, strict=True)), strict=True))
        for key, group in groups.items()
    }
