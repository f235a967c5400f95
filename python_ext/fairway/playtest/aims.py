"""The win rate that each result was aimed at, and which presets are meant to be harder."""

import re
from functools import cache

from fairway.odds import logit
from fairway.results.log import CUSTOM
from fairway.results.results import Context
from fairway.tuning.model import Tuning, build_tuning

# Easiest first, for files that come with no tuning and no aims.
_USUAL_LEVELS = {
    "story": ("story", "veryeasy"),
    "easy": ("easy", "relaxed", "casual"),
    "normal": ("normal", "medium", "standard"),
    "hard": ("hard",),
    "expert": ("expert", "veryhard"),
    "nightmare": ("nightmare", "insane"),
}
_USUAL_NAMES = {name: level for level, names in _USUAL_LEVELS.items() for name in names}


class Aims:
    """A target that the tuning states comes first, so that a change to it shows in the report.

    Then comes the aim in the log, unless `trusts_logs` is off, and last the preset's place.
    """

    def __init__(self, tuning: Tuning | None, target: float, trusts_logs: bool) -> None:
        self._tuning, self._target, self._trusts_logs = tuning, target, trusts_logs
        self._levels = tuning or _usual_tuning()
        self._tuned_aim = cache(self._levels.aim)

    def of(self, context: Context, encounter: str) -> float:
        level, levels = self._level(context.preset), self._levels
        spec = levels.encounter(encounter)
        is_stated = bool(spec and spec.target) and context.preset != CUSTOM
        is_stated |= level is not None and "target" in levels.presets[level].director.written()
        if context.aim is not None and self._trusts_logs and not is_stated:
            return min(max(context.aim, 0.01), 0.99)
        return self._tuned_aim(
            level or levels.default_level, encounter if spec else "", self._target
        )

    def shift(self, preset: str) -> float:
        """How many logits easier than the default preset it is meant to be."""
        aims = self._levels.aims(self._target)
        default = self._levels.default_level
        return logit(aims[self._level(preset) or default]) - logit(aims[default])

    def place(self, preset: str) -> int | None:
        """Higher is meant to be harder."""
        level = self._level(preset)
        return None if level is None else self._levels.levels.index(level)

    def _level(self, preset: str) -> str | None:
        if self._tuning:
            return self._tuning.find_level(preset)
        return _USUAL_NAMES.get(re.sub(r"[\W_]", "", preset.lower()))


@cache
def _usual_tuning() -> Tuning:
    return build_tuning({"format": 2, "levels": list(_USUAL_LEVELS)}, "the usual levels")
