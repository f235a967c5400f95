"""A modelled hand's run of the clicker, through the same `Game` that the scene drives."""

import math
from collections.abc import Callable, Iterator
from itertools import pairwise
from statistics import fmean, pstdev
from typing import NamedTuple

from fairway import DirectorSettings
from fairway.kit import Curve, Game, Stage, Tuning
from fairway_games.clicker.hands.model import THROUGHPUTS, Hand, Spawn

WARM_UP_S = 60
_FIELDS = ("visible_ms", "spawn_ms", "size_px", "count")
_SHORTEST_GAP_MS = 50  # so that a run ends, whatever floors a tuning file sets


class Run(NamedTuple):
    curve: str
    hand: str
    seed: int
    settings: DirectorSettings
    adaptive: bool = True
    minutes: int = 10
    held_at: float | None = None  # a progress to hold, which leaves the director alone


class Wave(NamedTuple):
    start_s: float
    level: int
    step: int
    demand: float
    won: bool


class RunFigures(NamedTuple):
    """A run after its first minute."""

    win_rate: float
    level: float
    changes: int
    swing: float  # the standard deviation of the logarithm of the waves' demand


def is_for_clicker(curve: Curve) -> bool:
    """False for a curve that another game defined with fields of its own."""
    return any(name in curve.shapes for name in _FIELDS)


def spawn_of(stage: Stage) -> Spawn:
    visible, gap, size, count = (float(stage.values[name]) for name in _FIELDS)
    return Spawn(visible, max(gap, _SHORTEST_GAP_MS), max(size, 1), min(max(int(count), 1), 50))


def wins_wave(
    tuning: Tuning,
    hand: Hand,
    deal: Callable[[], Spawn],
    report_target: Callable[[bool], None] | None = None,
) -> bool:
    """Each spawn is dealt after the last one's targets are reported, which may move the curve."""
    spawns_hit = 0
    for _ in range(tuning.wave.spawns):
        hits = hand.play(spawn := deal())
        spawns_hit += hits > 0
        if report_target:
            for target in range(spawn.targets):
                report_target(target < hits)
    return tuning.wave.is_won(spawns_hit)


def waves_of(tuning: Tuning, run: Run) -> Iterator[Wave]:
    game = Game(
        tuning, {}, seed=run.seed, settings=run.settings, adaptive=run.adaptive, curve=run.curve
    )
    hand = Hand(THROUGHPUTS[run.hand], game.random("hand"))
    progression, dealt = game.progression, list[tuple[int, Spawn]]()

    def deal() -> Spawn:
        progress = progression.progress if run.held_at is None else run.held_at
        stage = progression.curve.stage(progress, encounter.strength)
        dealt.append((stage.level, spawn := spawn_of(stage)))
        return spawn

    now_s = start_s = 0.0
    # The last clause gives even a very slow curve one wave after the warm-up.
    while now_s < run.minutes * 60 or start_s < WARM_UP_S:
        encounter, start_s, demand = game.begin_encounter(), now_s, 0.0
        dealt.clear()
        won = game.end_encounter(wins_wave(tuning, hand, deal, game.report_target)).won
        for _, spawn in dealt:
            demand += spawn.demand / len(dealt)
            now_s += spawn.spawn_ms / 1000
        yield Wave(start_s, dealt[-1][0], encounter.step, demand, won)


def figures_of(waves: list[Wave]) -> RunFigures:
    counted = [wave for wave in waves if wave.start_s >= WARM_UP_S]
    return RunFigures(
        win_rate=fmean(wave.won for wave in counted),
        level=fmean(wave.level for wave in counted),
        changes=sum(a.step != b.step for a, b in pairwise(counted)),
        swing=pstdev(math.log(wave.demand) for wave in counted),
    )
