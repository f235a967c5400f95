"""Goals as a designer types them, such as `hard.depot_day=90` or `longest_wait<=12`."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from fairway import UsageError
from fairway.kit import Tuning, suggestion
from fairway.simulation import Figure

MAX_GOALS = 24
NUMBER = r"[-+]?(?:\d{1,15}(?:\.\d*)?|\.\d+)%?"
_GOAL = re.compile(
    rf"(?:(?P<preset>.+)\.)?(?P<figure>[\w-]+)\s*(?P<sign>[<>]=?|==?)\s*(?P<value>{NUMBER})"
    rf"(?:\s*(?:~|±|\+-)\s*(?P<tolerance>{NUMBER}))?"
)


class Goal(NamedTuple):
    preset: str
    figure: str
    sign: str  # "=", "<=" or ">="
    value: float
    tolerance: float

    def __str__(self) -> str:
        return f"{self.preset}.{self.figure}{self.sign}{self.value:.12g}"

    def is_met(self, reached: float) -> bool:
        if self.sign == "=":
            return abs(reached - self.value) <= self.tolerance * (1 + 1e-9)
        return reached <= self.value if self.sign == "<=" else reached >= self.value

    def miss(self, reached: float) -> float:
        """In tolerances. A limit is aimed at from inside, so that other seeds keep to it too."""
        miss = (reached - self.value) / self.tolerance
        if self.sign == "=":
            return miss
        return max(miss + 0.5, 0) if self.sign == "<=" else min(miss - 0.5, 0)


def number(text: str) -> float:
    return float(text[:-1]) / 100 if text.endswith("%") else float(text)


def read_goals(texts: Sequence[str], figures: Mapping[str, Figure], tuning: Tuning) -> list[Goal]:
    goals = list(dict.fromkeys(goal for text in texts for goal in _read(text, figures, tuning)))
    if not 0 < len(goals) <= MAX_GOALS:
        raise UsageError(f"--goal: give from 1 to {MAX_GOALS} goals")
    return goals


def _read(text: str, figures: Mapping[str, Figure], tuning: Tuning) -> list[Goal]:
    """A goal that names no preset is for each of them."""
    if not (parts := _GOAL.fullmatch(text.strip())):
        raise UsageError(
            f"--goal: write PRESET.FIGURE=VALUE, or <= or >= in quotes, not {text!r:.60}"
        )
    figure = parts["figure"].lower().replace("-", "_")
    if figure not in figures:
        raise UsageError(f"--goal: there is no figure {figure!r}. {suggestion(figure, figures)}")
    presets = list(tuning.levels)
    if named := parts["preset"]:
        if not (preset := tuning.find_level(named)):
            raise UsageError(f"--goal: there is no preset {named!r}. {suggestion(named, presets)}")
        presets = [preset]
    value, tolerance = number(parts["value"]), figures[figure].tolerance
    if written := parts["tolerance"]:
        # In 55~10% it is a share of the value; in 70%~5% it is points, as the value is.
        is_share = written.endswith("%") and not parts["value"].endswith("%")
        tolerance = number(written) * (abs(value) if is_share else 1)
    if tolerance <= 0:
        raise UsageError(f"--goal: the tolerance in {text!r:.60} must be above 0")
    sign = "=" if parts["sign"][0] == "=" else f"{parts['sign'][0]}="
    return [Goal(preset, figure, sign, value, tolerance) for preset in presets]
