"""Sums the fair results by encounter, by preset and by player, each against its own aim."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cached_property, reduce

from fairway.playtest.aims import Aims
from fairway.playtest.fit import Cell, History
from fairway.playtest.win_rate import WinRate
from fairway.results.results import FAIR, Results

_Sum = tuple[int, int, float]  # attempts, wins, and the wins aimed for
_NOTHING: _Sum = 0, 0, 0.0
# Attempts and wins, by encounter and logarithm of strength, which is `inf` if it is not known.
_Cells = dict[tuple[int, float], tuple[int, int]]


class Sums:
    def __init__(self, results: Results, aims: Aims, log_strengths: Sequence[float]) -> None:
        self.game = WinRate()
        self.encounters = [WinRate() for _ in results.encounters]
        self.presets: defaultdict[str, WinRate] = defaultdict(WinRate)
        self.limits: defaultdict[str | None, WinRate] = defaultdict(WinRate)
        # For each named preset, its attempts and wins at each encounter.
        self.by_preset: defaultdict[str, dict[int, list[int]]] = defaultdict(dict)
        # Players with the same results are rated alike, so each history is kept once.
        self.histories: Counter[History] = Counter()
        self.preset_histories: defaultdict[str, Counter[History]] = defaultdict(Counter)
        # If only some results have a strength, the histories of those alone.
        self.with_strength: Counter[History] = Counter()
        self.log_strengths = log_strengths
        self._is_mixed = len(set(map(math.isnan, self.log_strengths))) > 1
        self._results, self._aims = results, aims
        self._contexts, self._names = list(results.contexts), list(results.encounters)
        self._known_aims: dict[tuple[int, int], float] = {}
        self._cells: dict[Cell, Cell] = {}

    @cached_property
    def level_shift(self) -> float:
        """How many logits easier than the default preset the average player's preset is."""
        shifts = (self._aims.shift(name) * won.players for name, won in self.presets.items())
        return sum(shifts) / sum(won.players for won in self.presets.values())

    def add(self, rows: Sequence[int], players: int) -> None:
        """For `players` who each played these rows."""
        encounters: dict[int, _Sum] = {}
        limits: dict[str | None, _Sum] = {}
        presets: dict[str, _Sum] = {}
        # One history for each preset that the player tried, since a preset acts as skill does.
        histories: dict[str, _Cells] = {}
        for number, cells in self._by_context(rows).items():
            context, whole = self._contexts[number], _NOTHING
            history = histories.setdefault(context.preset, {})
            for key, (attempts, wins) in cells.items():
                own = attempts, wins, attempts * self._aim(number, at := key[0])
                encounters[at] = _plus(encounters[at], own) if at in encounters else own
                whole = _plus(whole, own)
                before = history.get(key, (0, 0))
                history[key] = before[0] + attempts, before[1] + wins
            limits[context.limit] = _plus(limits.get(context.limit, _NOTHING), whole)
            presets[context.preset] = _plus(presets.get(context.preset, _NOTHING), whole)
        for at, own in encounters.items():
            self.encounters[at].add(*own, players)
        for limit, own in limits.items():
            self.limits[limit].add(*own, players)
        for preset, own in presets.items():
            self.presets[preset].add(*own, players)
            self._keep_history(preset, histories[preset], players)
        if presets:
            self.game.add(*reduce(_plus, presets.values()), players)

    def add_totals(self, row: int) -> None:
        """Nothing is known of the players, so each attempt is rated as another player's."""
        results = self._results
        if results.status[row] != FAIR:
            return
        at, context = results.encounter[row], self._contexts[results.context[row]]
        attempts = (wins := results.wins[row]) + results.losses[row]
        aimed = attempts * self._aim(results.context[row], at)
        for rate in self.game, self.encounters[at], self.presets[context.preset]:
            rate.add_totals(attempts, wins, aimed, min(context.players or attempts, attempts))
        for won, count in (1, wins), (0, attempts - wins):
            if count:
                self._keep_history(context.preset, {(at, math.inf): (1, won)}, count)

    def _by_context(self, rows: Sequence[int]) -> dict[int, _Cells]:
        results = self._results
        found: defaultdict[int, _Cells] = defaultdict(dict)
        for row in rows:
            if results.status[row] == FAIR:
                cells, strength = found[results.context[row]], self.log_strengths[row]
                key = results.encounter[row], math.inf if math.isnan(strength) else strength
                (attempts, wins), won = cells.get(key, (0, 0)), results.wins[row]
                cells[key] = attempts + won + results.losses[row], wins + won
        return found

    def _aim(self, context: int, at: int) -> float:
        if (aim := self._known_aims.get((context, at))) is None:
            aim = self._aims.of(self._contexts[context], self._names[at])
            self._known_aims[context, at] = aim
        return aim

    def _keep_history(self, preset: str, cells: _Cells, players: int) -> None:
        """A strength that is not known is rated as step 0."""
        history, known, by_encounter = [], [], self.by_preset[preset]
        for (at, strength), (attempts, wins) in sorted(cells.items()):
            cell = at, 0.0 if strength == math.inf else strength, attempts, wins
            history.append(self._cells.setdefault(cell, cell))
            if self._is_mixed and strength != math.inf:
                known.append(history[-1])
            if preset:
                sums = by_encounter.setdefault(at, [0, 0])
                sums[0] += players * attempts
                sums[1] += players * wins
        self.histories[whole := tuple(history)] += players
        self.preset_histories[preset][whole] += players
        if known:
            self.with_strength[tuple(known)] += players


def _plus(one: _Sum, other: _Sum) -> _Sum:
    return one[0] + other[0], one[1] + other[1], one[2] + other[2]
