"""The clicker's modelled hands, for the editor's panel."""

from collections.abc import Iterator
from statistics import fmean

from fairway import DirectorSettings
from fairway.kit import Tuning
from fairway_games.clicker.hands.levels import faults, win_rate_at
from fairway_games.clicker.hands.model import THROUGHPUTS
from fairway_games.clicker.hands.waves import Run, RunFigures, figures_of, is_for_clicker, waves_of

_WAVES_ON_A_LEVEL = 10
_FAULTS = {"spike": "Levels that spike", "unbeatable": "Levels that a hand cannot beat"}


class Hands:
    title = "Clicker, ten minutes"
    chart_title = "Waves won on each level"

    def __init__(self, tuning: Tuning, curve: str, settings: DirectorSettings, adaptive: bool):
        self._tuning = tuning
        self._run = Run(curve, "", 0, settings, adaptive)
        self._runs: dict[str, list[RunFigures]] = {hand: [] for hand in THROUGHPUTS}
        self._rates: dict[str, list[list[float]]] = {hand: [] for hand in THROUGHPUTS}

    def play(self, seed: int) -> Iterator[None]:
        tuning, curve = self._tuning, self._run.curve
        for hand in THROUGHPUTS:
            waves, rates = [], []
            for wave in waves_of(tuning, self._run._replace(hand=hand, seed=seed)):
                waves.append(wave)
                yield
            for threshold in tuning.curve(curve).thresholds:
                rates.append(win_rate_at(tuning, curve, hand, threshold, _WAVES_ON_A_LEVEL, seed))
                yield
            self._runs[hand].append(figures_of(waves))
            self._rates[hand].append(rates)

    def means(self) -> dict[str, tuple[float, float, float]]:
        return {
            hand: (
                fmean(run.win_rate for run in runs),
                fmean(run.changes for run in runs),
                fmean(run.level for run in runs),
            )
            for hand, runs in self._runs.items()
        }

    def win_rates(self) -> dict[str, list[float]]:
        return {
            hand: [fmean(level) for level in zip(*runs, strict=True)]
            for hand, runs in self._rates.items()
        }

    def remarks(self) -> list[str]:
        found = faults(self.win_rates())
        levels = {kind: [str(f.level) for f in found if f.kind == kind] for kind in _FAULTS}
        return [f"{_FAULTS[kind]}: {', '.join(at)}." for kind, at in levels.items() if at]


def hands(tuning: Tuning, curve: str, settings: DirectorSettings, adaptive: bool) -> Hands | None:
    is_ours = tuning.wave_table and is_for_clicker(tuning.curve(curve))
    return Hands(tuning, curve, settings, adaptive) if is_ours else None
