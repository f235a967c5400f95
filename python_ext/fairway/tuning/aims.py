"""The win rate that each level aims for, so that the director never undoes the player's choice."""

from collections.abc import Sequence
from statistics import fmean

from fairway.odds import logistic, logit

USUAL_GAP = 0.8  # logits between neighbouring levels: 84%, 70%, 51%
_MOST_GAPS = 3  # more levels than this on one side share that range


def shifted(aim: float, logits: float) -> float:
    """An aim made easier by `logits`, to the nearest point that `target` allows."""
    return min(max(round(logistic(logit(aim) + logits), 2), 0.01), 0.99) if logits else aim


def level_aims(
    stated: Sequence[float | None], default: int, target: float, gap: float
) -> list[float]:
    """Each level's aim, easiest first. The one at `default` has `target` unless it states one."""
    middle = stated[default] or target
    easier = _outwards(middle, stated[:default][::-1], gap)
    return [*easier[::-1], middle, *_outwards(middle, stated[default + 1 :], -gap)]


def mean_aim(aims: Sequence[float]) -> float:
    """The aim of a mix of levels."""
    return shifted(aims[0], fmean(logit(aim) - logit(aims[0]) for aim in aims))


def _outwards(start: float, stated: Sequence[float | None], gap: float) -> list[float]:
    """Levels that state no aim are a gap apart, or closer so as not to pass one that does."""
    gap *= _MOST_GAPS / max(len(stated), _MOST_GAPS)
    aims: list[float] = []
    waiting = 0
    for own in stated:
        if own is None:
            waiting += 1
            continue
        even = (logit(own) - logit(start)) / (waiting + 1)
        aims += [*_spaced(start, min(gap, even, key=abs), waiting), own]
        start, waiting = own, 0
    return aims + _spaced(start, gap, waiting)


def _spaced(start: float, gap: float, count: int) -> list[float]:
    return [shifted(start, gap * place) for place in range(1, count + 1)]
