"""How modelled players fare under one node's settings, worked out a moment at a time."""

from collections import defaultdict
from collections.abc import Iterator
from statistics import fmean
from typing import Any

from fairway.difficulty.settings import DirectorSettings
from fairway.difficulty.tuning import Tuning
from fairway.simulation.fighters import KINDS, fighter_of
from fairway.simulation.fights import losses_to_ease, play_fights, tally
from fairway_games.clicker.hands import THROUGHPUTS
from fairway_games.clicker.levels import faults, win_rate_at
from fairway_games.clicker.waves import Run, is_for_clicker, tally_run, waves_of

ROUNDS = 24  # a multiple of every kind's number of fighters
_FIGHTS = 300
_WAVES_ON_A_LEVEL = 10


class Forecast:
    """Each round adds a seed, so rough figures come at once and then settle."""

    def __init__(self, tuning: Tuning, curve: str, settings: DirectorSettings, adaptive: bool):
        self._tuning, self._curve, self._settings, self._adaptive = (
            tuning,
            curve,
            settings,
            adaptive,
        )
        self._hands = list(THROUGHPUTS) if is_for_clicker(tuning.curve(curve)) else []
        self._thresholds = tuning.curve(curve).thresholds
        self._samples: defaultdict[tuple[str, str | int], list[float]] = defaultdict(list)

    def work(self) -> Iterator[dict[str, Any] | None]:
        """Yields None every millisecond or so, and the figures so far after each round."""
        relief = losses_to_ease(self._settings) if self._adaptive else None
        for seed in range(ROUNDS):
            yield from self._fight(seed)
            for hand in self._hands:
                yield from self._click(hand, seed)
            yield {"runs": seed + 1, "of": ROUNDS, "losses_to_ease": relief, **self._figures()}

    def _fight(self, seed: int) -> Iterator[None]:
        for kind in KINDS:
            fighter = fighter_of(kind, seed)
            fights = play_fights(self._settings, fighter, _FIGHTS, seed, self._adaptive)
            self._keep(kind, tally(list(fights), self._settings.target)._asdict())
            yield

    def _click(self, hand: str, seed: int) -> Iterator[None]:
        waves = []
        for wave in waves_of(
            self._tuning, Run(self._curve, hand, seed, self._settings, self._adaptive)
        ):
            waves.append(wave)
            yield
        self._keep(hand, tally_run(waves)._asdict())
        for level, threshold in enumerate(self._thresholds):
            rate = win_rate_at(self._tuning, self._curve, hand, threshold, _WAVES_ON_A_LEVEL, seed)
            self._samples[hand, level].append(rate)
            yield

    def _keep(self, player: str, figures: dict[str, float]) -> None:
        for name, value in figures.items():
            self._samples[player, name].append(value)

    def _figures(self) -> dict[str, Any]:
        def means(player: str, *names: str) -> dict[str, Any]:
            return {"name": player} | {name: fmean(self._samples[player, name]) for name in names}

        by_level = {
            hand: [fmean(self._samples[hand, level]) for level in range(len(self._thresholds))]
            for hand in self._hands
        }
        return {
            "fighters": [means(kind, "win_rate", "changes") for kind in KINDS],
            "hands": [means(hand, "win_rate", "changes", "level") for hand in self._hands],
            "win_rate_by_level": by_level,
            "faults": [fault._asdict() for fault in faults(by_level)],
        }
