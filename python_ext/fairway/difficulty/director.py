"""The director: moves the game one step easier or harder to hold a steady win rate.

    settling --enough results--> watching, or easiest at the floor, or hardest at the ceiling
    watching --eases or toughens--> settling
    easiest  --toughens----------> settling
    hardest  --eases-------------> settling
    any      --the player returns-> settling, counting afresh

The result that completes the count is judged at once, so it can cross two edges. Entering
`settling` puts the average back at the target and the count at 0. An unfair result changes nothing.

The policy `band` steps whenever the average leaves the quiet band. `steady` steps only when the
evidence about the player's skill backs that step too; a return wipes the evidence.
"""

from enum import StrEnum
from typing import Annotated, NamedTuple

from fairway.difficulty.settings import DirectorSettings
from fairway.difficulty.steady import Evidence, EvidenceState
from fairway.difficulty.validation import Model, Range, Share


class State(StrEnum):
    SETTLING = "settling"
    WATCHING = "watching"
    EASIEST = "easiest"
    HARDEST = "hardest"


class Reason(StrEnum):
    """Why a result did, or did not, move the step."""

    EASED = "eased"
    TOUGHENED = "toughened"
    SETTLING = "settling"
    ON_TARGET = "on_target"
    UNSURE = "unsure"
    AT_FLOOR = "at_floor"
    AT_CEILING = "at_ceiling"
    UNFAIR = "unfair"
    NOT_ADAPTIVE = "not_adaptive"


class Verdict(NamedTuple):
    """What one result did."""

    reason: Reason
    change: int = 0
    entered: tuple[State, ...] = ()


class DirectorState(Model):
    step: Annotated[int, Range(-50, 50)]
    average: Share
    results: Annotated[int, Range(0, 10**15)]
    evidence: EvidenceState | None = None


class Director:
    """Takes results and gives the strength for the next encounter."""

    def __init__(self, settings: DirectorSettings | None = None) -> None:
        self._settings = settings or DirectorSettings()
        self._step = 0
        self._judged_average = self._settings.target
        self._evidence = Evidence(self._settings) if self._settings.policy == "steady" else None
        self._settle()

    @property
    def settings(self) -> DirectorSettings:
        return self._settings

    @property
    def step(self) -> int:
        """Steps above (harder) or below (easier) normal."""
        return self._step

    @property
    def average(self) -> float:
        """The recent win rate, weighted towards the newest result."""
        return self._average

    @property
    def judged_average(self) -> float:
        """The average as the last fair result left it, before any step put it back."""
        return self._judged_average

    @property
    def strength(self) -> float:
        return (1 + self._settings.step_size) ** self._step

    @property
    def state(self) -> State:
        if self._results < self._settings.min_results:
            return State.SETTLING
        if self._step == -self._settings.max_ease:
            return State.EASIEST
        if self._step == self._settings.max_toughen:
            return State.HARDEST
        return State.WATCHING

    def report(self, won: bool, fair: bool = True) -> Verdict:
        """Count one result. One the player could not control is not `fair`."""
        if not fair:
            return Verdict(Reason.UNFAIR)
        before = self.state
        self._average += self._settings.alpha * (bool(won) - self._average)
        self._judged_average = self._average
        self._results += 1
        if self._evidence:
            self._evidence.observe(bool(won))
        state = self.state
        if state is State.SETTLING:
            return Verdict(Reason.SETTLING)
        entered = () if state is before else (state,)
        wanted = self._judge()
        if wanted == 0:
            return Verdict(Reason.ON_TARGET, 0, entered)
        if not -self._settings.max_ease <= self._step + wanted <= self._settings.max_toughen:
            return Verdict(Reason.AT_FLOOR if wanted < 0 else Reason.AT_CEILING, 0, entered)
        if self._evidence:
            if not self._evidence.backs(wanted):
                return Verdict(Reason.UNSURE, 0, entered)
            self._evidence.stepped(wanted)
        self._step += wanted
        self._settle()
        reason = Reason.EASED if wanted < 0 else Reason.TOUGHENED
        return Verdict(reason, wanted, (*entered, State.SETTLING))

    def resume(self) -> None:
        """The player returns: the step stays, the streak is forgotten."""
        self._settle()
        if self._evidence:
            self._evidence.forget()

    def snapshot(self) -> DirectorState:
        return DirectorState(
            step=self._step,
            average=self._average,
            results=self._results,
            evidence=self._evidence.snapshot() if self._evidence else None,
        )

    def restore(self, saved: DirectorState) -> None:
        bounds = Range(-self._settings.max_ease, self._settings.max_toughen)
        if not bounds.low <= saved.step <= bounds.high:
            raise ValueError(f"director.step: must be {bounds.describe(True)}, not {saved.step}")
        self._step, self._average, self._results = saved.step, saved.average, saved.results
        if self._evidence and saved.evidence:
            self._evidence.restore(saved.evidence)
        elif self._evidence:
            self._evidence.forget()

    def _judge(self) -> int:
        if self._average < self._settings.target - self._settings.tolerance:
            return -1
        return int(self._average > self._settings.target + self._settings.tolerance)

    def _settle(self) -> None:
        self._average = self._settings.target
        self._results = 0
