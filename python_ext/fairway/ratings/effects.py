"""One kind of term in a rating, such as players' skills, learning how such terms behave.

Each term is a Gaussian, filtered as in Glicko (Glickman 1999, Applied Statistics 48). Two
hyperparameters differ from game to game: the prior variance, or *spread*, and the variance that a
result adds, or *drift*. Both are learnt by recursive maximum likelihood, for which a term carries
its derivatives with respect to the two.
"""

import math
from typing import Annotated, NamedTuple

from fairway.validation import Model, Range

_WIDEST_MOVE = 1.0  # in log variance, over which a derivative is still trusted
_LARGEST_VARIANCE = 25.0
_PRIOR_INFORMATION = 1.0  # a first guess at a variance is good to a factor of about e
_Log = Annotated[float, Range(-50, 50)]


class Term(NamedTuple):
    mean: float
    variance: Annotated[float, Range(1e-300, _LARGEST_VARIANCE)]
    # Derivatives of the mean, and of the variance, by the log of the spread and of the drift.
    mean_by_spread: float
    variance_by_spread: float
    mean_by_drift: float
    variance_by_drift: float
    # Those two logs, when the term was last touched.
    spread: float
    drift: float


class EffectState(Model):
    spread: tuple[_Log, Annotated[float, Range(_PRIOR_INFORMATION, 1e300)]]
    drift: tuple[_Log, Annotated[float, Range(_PRIOR_INFORMATION, 1e300)]]
    terms: dict[str, Term]


class _Learnable:
    """The log of a variance, with the information gathered about it."""

    def __init__(self, variance: float) -> None:
        self.log = self._first = math.log(variance)
        self.information = _PRIOR_INFORMATION

    def learn(self, derivative: float, residual: float, information: float) -> None:
        self.information += derivative * derivative * information
        moved = self.log + derivative * residual / self.information
        self.log = min(max(moved, self._first - 6), self._first + 3)


class Effect:
    """`retention` under 1 makes a term fade with each result, as form does."""

    def __init__(self, spread: float, drift: float, retention: float = 1.0) -> None:
        self.spread, self.drift = _Learnable(spread), _Learnable(drift)
        self.terms: dict[str, Term] = {}
        self._retention = retention

    def expect(self, key: str) -> Term:
        """The term as it stands for its next result."""
        spread, drift = self.spread.log, self.drift.log
        if (term := self.terms.get(key)) is None:
            variance = min(math.exp(spread), _LARGEST_VARIANCE)
            return Term(0.0, variance, 0.0, variance, 0.0, 0.0, spread, drift)
        mean, variance, ms, vs, md, vd, old_spread, old_drift = term
        by_spread = min(max(spread - old_spread, -_WIDEST_MOVE), _WIDEST_MOVE)
        by_drift = min(max(drift - old_drift, -_WIDEST_MOVE), _WIDEST_MOVE)
        mean += ms * by_spread + md * by_drift
        kept, added = self._retention, math.exp(drift)
        growth = (vs * by_spread + vd * by_drift) / variance
        scale = kept * kept * math.exp(min(growth, _WIDEST_MOVE))
        variance = min(variance * scale + added, _LARGEST_VARIANCE)
        return Term(
            mean * kept,
            variance,
            ms * kept,
            vs * scale,
            md * kept,
            vd * scale + added,
            spread,
            drift,
        )

    def learn(
        self, key: str, term: Term, weight: float, residual: float, information: float
    ) -> None:
        """`term` is what `expect` gave, and `weight` what it was multiplied by."""
        mean, variance, ms, vs, md, vd, spread, drift = term
        residual *= weight
        information *= weight * weight
        self.spread.learn(ms, residual, information)
        self.drift.learn(md, residual, information)
        left = 1 - variance * information
        self.terms[key] = Term(
            mean + variance * residual,
            variance * left,
            left * (ms + vs * residual),
            vs * left * left,
            left * (md + vd * residual),
            vd * left * left,
            spread,
            drift,
        )

    def snapshot(self) -> EffectState:
        return EffectState(
            spread=(self.spread.log, self.spread.information),
            drift=(self.drift.log, self.drift.information),
            terms=self.terms,
        )

    def restore(self, saved: EffectState) -> None:
        self.spread.log, self.spread.information = saved.spread
        self.drift.log, self.drift.information = saved.drift
        self.terms = dict(saved.terms)
