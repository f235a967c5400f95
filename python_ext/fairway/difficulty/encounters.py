"""Encounters: strength is read once, at the start, and the result goes to the director."""

from typing import NamedTuple

from fairway.difficulty.director import Director, Reason, State, Verdict


class Encounter(NamedTuple):
    id: int
    strength: float
    step: int
    adaptive: bool


class Result(NamedTuple):
    """An encounter's outcome, and where it left the director."""

    id: int
    won: bool
    fair: bool
    counted: bool
    change: int
    reason: Reason
    step: int
    state: State
    average: float


class Encounters:
    """Runs one encounter at a time. When not `adaptive`, the director hears nothing."""

    def __init__(self, director: Director, adaptive: bool, finished: int = 0) -> None:
        self._director = director
        self._adaptive = adaptive
        self.finished = finished
        self.current: Encounter | None = None

    def begin(self) -> Encounter:
        if self.current is not None:
            raise ValueError("an encounter is already running; call end_encounter() first")
        director = self._director
        self.current = Encounter(
            self.finished + 1, director.strength, director.step, self._adaptive
        )
        return self.current

    def end(self, won: bool, fair: bool = True) -> Result:
        if self.current is None:
            raise ValueError("no encounter is running; call begin_encounter() first")
        director = self._director
        verdict = director.report(won, fair) if self._adaptive else Verdict(Reason.NOT_ADAPTIVE)
        self.finished, self.current = self.current.id, None
        return Result(
            id=self.finished,
            won=won,
            fair=fair,
            counted=fair and self._adaptive,
            change=verdict.change,
            reason=verdict.reason,
            step=director.step,
            state=director.state,
            average=director.average,
        )
