"""Plays a search's runs on candidate tunings, and checks the answer on seeds it has not seen."""

import sys
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from statistics import fmean, median
from typing import NamedTuple

from fairway import TuningError
from fairway.kit import Tuning
from fairway.simulation import Search
from fairway.tuning.loading import parse_tuning
from fairway_tools.tune.goals import Goal
from fairway_tools.tune.moves import Draft, Move
from fairway_tools.tune.optimiser import Optimiser, Point
from fairway_tools.workers import Workers

CHECK_RUNS = 4  # times as many as each try of the search gets
_MOST_CORRECTIONS = 2
Run = tuple[str, str, int]  # a tuning file's text, a preset and a seed
_Figures = Mapping[str, float]


class Conflict(NamedTuple):
    goals: list[Goal]
    nearest: Sequence[float]  # each goal's figure, at the values that serve these goals best
    at_an_end: list[str]  # the keys that are then at an end of their range


class Answer(NamedTuple):
    values: dict[str, float]
    text: str
    before: Sequence[float] | None  # each goal's figure; None if the start is outside the ranges
    reached: list[float]  # on fresh seeds
    checked_on: range
    conflicts: list[Conflict]
    runs: int


def play_run(play: Callable[[Tuning, str, int], _Figures], run: Run) -> _Figures:
    text, preset, seed = run
    return play(_parsed(text), preset, seed)


@lru_cache(maxsize=1)
def _parsed(text: str) -> Tuning:
    return parse_tuning(text.encode(), "the tuning")


class Trials:
    def __init__(
        self,
        search: Search,
        draft: Draft,
        moves: Sequence[Move],
        seeds: range,
        workers: Workers[Run, _Figures],
    ) -> None:
        self._search, self._draft, self._moves = search, draft, moves
        self._seeds, self._workers = seeds, workers
        self._played: dict[tuple[str, str, range], list[_Figures]] = {}
        self._texts: dict[tuple[float, ...], str | None] = {}
        self._luck: dict[Goal, float] = {}  # how far the search's seeds are from fresh ones

    def answer(self, goals: Sequence[Goal]) -> Answer:
        best = tuple(move.place_of(move.was) for move in self._moves)
        is_inside = all(move.low <= move.was <= move.high for move in self._moves)
        before = self._measure(best, goals) if is_inside else None
        optimiser, fresh = Optimiser(self._measure, best), self._seeds
        for _ in range(1 + _MOST_CORRECTIONS):
            best = optimiser.solve(goals, best)
            text = self._draft.moved(self._values(best))
            fresh = range(fresh.stop, fresh.stop + CHECK_RUNS * len(self._seeds))
            reached = [self._figure(text, goal, fresh) for goal in goals]
            is_met, is_possible = (
                all(map(Goal.is_met, goals, reached)),
                optimiser.meets(goals, best),
            )
            if is_met or not is_possible:
                break
            for goal, figure in zip(goals, reached, strict=True):
                self._luck[goal] = figure - self._figure(text, goal, self._seeds)
        conflicts = [] if is_met or is_possible else optimiser.conflicts(goals)
        explained = [self._explain(*conflict) for conflict in conflicts]
        runs = sum(map(len, self._played.values()))
        return Answer(self._values(best), text, before, reached, fresh, explained, runs)

    def _explain(self, goals: list[Goal], point: Point) -> Conflict:
        places = zip(self._moves, point, strict=True)
        at_an_end = [move.key for move, place in places if not 0.01 < place < 0.99]
        return Conflict(goals, self._measure(point, goals) or [], at_an_end)

    def _values(self, point: Point) -> dict[str, float]:
        return {m.key: m.value_at(place) for m, place in zip(self._moves, point, strict=True)}

    def _measure(self, point: Point, goals: Sequence[Goal]) -> list[float] | None:
        values = self._values(point)
        if (key := tuple(values.values())) not in self._texts:
            shown = ", ".join(f"{name} = {value:.12g}" for name, value in values.items())
            print(f"Try {len(self._texts) + 1}: {shown}", file=sys.stderr, flush=True)
            try:
                self._texts[key] = self._draft.moved(values)
            except TuningError:  # each value is allowed, but not these together
                self._texts[key] = None
        if (text := self._texts[key]) is None:
            return None
        return [self._figure(text, goal, self._seeds) + self._luck.get(goal, 0) for goal in goals]

    def _figure(self, text: str, goal: Goal, seeds: range) -> float:
        is_check = seeds != self._seeds
        if (key := (text, goal.preset, seeds)) not in self._played:
            label = f"{'Checking' if is_check else 'Playing'} {goal.preset}"
            runs = [(text, goal.preset, seed) for seed in seeds]
            self._played[key] = list(self._workers.map(runs, label))
        figures = sorted(run[goal.figure] for run in self._played[key])
        if self._search.figures[goal.figure].average == "mean":
            return fmean(figures)
        # A few runs' median moves in jumps. The mean of their middle half has a slope to follow.
        quarter = len(figures) // 4
        return median(figures) if is_check else fmean(figures[quarter : len(figures) - quarter])
