"""What a subcommand of `fairway tune` provides. The search itself knows no game."""

from collections.abc import Callable, Mapping, Sequence
from typing import Literal, NamedTuple

from fairway.tuning.model import Tuning


class Figure(NamedTuple):
    """Something that one run measures, and that a goal can name."""

    description: str
    tolerance: float  # how near a goal counts as met, unless the goal says
    average: Literal["mean", "median"] = "mean"  # over the runs


class Search(NamedTuple):
    """`goals` and `moves` are the defaults, spelled as `--goal` and `--move` take them."""

    summary: str
    figures: Mapping[str, Figure]
    # One seeded run on one of the tuning's presets, giving every figure. It must pickle.
    play: Callable[[Tuning, str, int], Mapping[str, float]]
    goals: Sequence[str] = ()
    moves: Sequence[str] = ()
    default_runs: int = 40
