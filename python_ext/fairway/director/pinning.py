"""Notices a director that has sat at a bound while the player stays off the aim."""

from typing import Annotated

from fairway.validation import Model, Range

RESULTS = 20
_OFF_AIM = 0.15  # of win rate
_MEMORY = 30  # results


class PinningState(Model):
    results: Annotated[int, Range(0, 10**15)] = 0
    surplus: Annotated[float, Range(-1, 1)] = 0.0


class Pinning:
    """Counts the results since the last step, and their mean surplus of wins over the aim."""

    def __init__(self, saved: PinningState | None = None) -> None:
        self.results, self.surplus = (saved.results, saved.surplus) if saved else (0, 0.0)

    def observe(self, won: bool, aim: float) -> None:
        self.results += 1
        weight = 1 / min(self.results, _MEMORY)
        self.surplus += weight * (won - aim - self.surplus)

    def pushes(self, direction: int) -> bool:
        return self.results >= RESULTS and self.surplus * direction > _OFF_AIM

    def snapshot(self) -> PinningState:
        return PinningState(results=self.results, surplus=self.surplus)
