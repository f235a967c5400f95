"""The strength that would bring an encounter to its aim, as far as the results can tell."""

import math

from fairway.odds import Estimate

_SURE_SLOPE = 3  # standard errors
_SURE_GAP = 1.64
_SMALLEST_GAP = 0.15  # logits: about 3 wins in 100
_LARGEST_MOVE = math.log(2)  # the slope was measured near the old strength


def is_known(slope: Estimate) -> bool:
    """Whether the results show what strength is worth."""
    return slope.value > _SURE_SLOPE * slope.uncertainty


def log_factor(gap: Estimate, slope: Estimate, is_extreme: bool) -> float:
    """The logarithm of what to multiply the strength by, for one `gap` logits too hard.

    An encounter that was always or never won (`is_extreme`) shows only how far off it is at least.
    """
    size, error = abs(gap.value), gap.uncertainty
    if not is_known(slope) or size < max(_SURE_GAP * error, _SMALLEST_GAP):
        return 0.0
    # Both are shrunk for their uncertainty, so that the step falls short rather than overshoots:
    # the gap as by the non-negative garrote (Breiman, 1995), the slope as by Brainard (1967).
    size -= error if is_extreme else error**2 / size
    move = size * slope.value / (slope.value**2 + slope.uncertainty**2)
    return -math.copysign(min(move, _LARGEST_MOVE), gap.value)
