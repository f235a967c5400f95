"""Each result's strength, on the one scale that the ratings use.

A rating is for an encounter as the game has it now: at step 0, with its own strength.
"""

import math
from array import array
from statistics import median

from fairway.results.results import UNKNOWN, Results
from fairway.tuning.director_settings import DirectorSettings
from fairway.tuning.model import Tuning

USUAL_STEP_SIZE: float = DirectorSettings.model_fields["step_size"].default
_SAME_SCALE = math.log(2)


class Strengths:
    def __init__(self, results: Results, tuning: Tuning | None) -> None:
        specs = (tuning and tuning.encounter(name) for name in results.encounters)
        # Each encounter's own strength: as last logged, or else as the tuning has it.
        self.own = [spec.strength if spec else 1.0 for spec in specs]
        self._results, self._contexts = results, list(results.contexts)
        self._by_step = [
            UNKNOWN
            if each.step is None
            else each.step
            * math.log1p(USUAL_STEP_SIZE if each.step_size is None else each.step_size)
            for each in self._contexts
        ]
        # The logarithm of each row's strength over that on the scale's 0, or `UNKNOWN`.
        self.logs = array("d", map(self._by_step.__getitem__, results.context))
        logged, typed = array("i"), array("i")
        for row, strength in enumerate(results.strength):
            if strength > 0:
                is_typed = self._contexts[results.context[row]].step_size is None
                (typed if is_typed else logged).append(row)
        bases = self._place_logged(logged)
        if typed:
            self._place_typed(typed, median(bases) if bases else 0.0)

    def _place_logged(self, rows: "array[int]") -> list[float]:
        """Gives the logarithm of each preset's base strength, as last logged."""
        results, contexts = self._results, self._contexts
        of_encounter: dict[int, int] = {}
        of_preset: dict[str, int] = {}
        for row in rows:
            at, preset = results.encounter[row], contexts[results.context[row]].preset
            if results.time[row] >= results.time[of_encounter.get(at, row)]:
                of_encounter[at] = row
            if results.time[row] >= results.time[of_preset.get(preset, row)]:
                of_preset[preset] = row
        for at, row in of_encounter.items():
            self.own[at] = contexts[results.context[row]].own_strength or 1.0
        bases = {}
        for preset, row in of_preset.items():
            own = contexts[results.context[row]].own_strength or 1.0
            bases[preset] = math.log(results.strength[row] / own) - self.logs[row]
        for row in rows:
            base = bases[contexts[results.context[row]].preset]
            # Rounded, since the log's strength is.
            self.logs[row] = round(self._over_own(row) - base, 4)
        return list(bases.values())

    def _place_typed(self, rows: "array[int]", base: float) -> None:
        """A table on another scale than the game's, such as per cent, is placed by its median."""
        middle = median(map(self._over_own, rows))
        base = base if abs(middle - base) < _SAME_SCALE else middle
        for row in rows:
            self.logs[row] = self._over_own(row) - base

    def _over_own(self, row: int) -> float:
        return math.log(self._results.strength[row] / self.own[self._results.encounter[row]])
