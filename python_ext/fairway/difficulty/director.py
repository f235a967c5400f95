"""The director: moves the game one step easier or harder to hold a steady win rate.

    settling --enough results--> watching, or easiest at the floor, or hardest at the ceiling
    watching --eases or toughens--> settling
    easiest  --toughens----------> settling
    hardest  --eases-------------> settling
    any      --the player returns-> settling, counting afresh

The result that completes the count is judged at once, so it can cross two edges. Entering
`settling` puts the average back at the target and the count at 0. An unfair result changes nothing.

The policy says which step it wants. One that keeps its evidence across a return needs only one more
result to finish settling.
"""

from enum import StrEnum
from typing import Annotated, Any, NamedTuple

from pydantic import ValidationError

from fairway.difficulty.ability import Ability, AbilityState
from fairway.difficulty.hardness import Challenge
from fairway.difficulty.odds import AVERAGE_ODDS, logit
from fairway.difficulty.pinning import Pinning, PinningState
from fairway.difficulty.policies import make_policy
from fairway.difficulty.policies.protocol import Trial
from fairway.difficulty.roster import MAIN_SKILL, MAX_RATING
from fairway.difficulty.settings import DirectorSettings
from fairway.difficulty.validation import Model, Range, Share, problems
from fairway.errors import UsageError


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
    HELD = "held"


class Verdict(NamedTuple):
    """What one result did."""

    reason: Reason
    change: int = 0
    entered: tuple[State, ...] = ()


_STILL_SETTLING, _STILL_ON_TARGET = Verdict(Reason.SETTLING), Verdict(Reason.ON_TARGET)


class DirectorState(Model):
    step: Annotated[int, Range(-50, 50)]
    average: Share
    results: Annotated[int, Range(0, 10**15)]
    evidence: dict[str, Any] | None = None  # the policy's own
    ability: AbilityState | None = None
    pinning: PinningState | None = None


def checked_margin(margin: float | None) -> float | None:
    """A margin's size. Its sign is let pass, since a loss's is often worked out negative."""
    if margin is None:
        return None
    if isinstance(margin, bool) or not isinstance(margin, int | float) or not -1 <= margin <= 1:
        problem = "a share from 0 (by a hair) to 1, such as health / max_health"
        raise UsageError(f"margin must be {problem}, not {margin!r:.40}")
    return abs(float(margin))


class Director:
    """Takes results and gives the strength for the next encounter."""

    def __init__(self, settings: DirectorSettings | None = None) -> None:
        self._settings = settings or DirectorSettings()
        # A model's attributes are slow to read, and every result needs these.
        self._alpha, self._min_results = self._settings.alpha, self._settings.min_results
        self._results = 0
        self._move_to(0)
        self._judged_average = self._settings.target
        self._policy = make_policy(self._settings)
        self._pinning = Pinning()
        self._unnamed = self._challenge(self._settings.target, None)
        self.ability = Ability()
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
        return self._strength

    @property
    def needs_ability(self) -> bool:
        return self._policy.needs_ability

    @property
    def pinned(self) -> str | None:
        """The bound, by its setting's name, that has long kept the player off the aim."""
        if self._step == -self._settings.max_ease and self._pinning.pushes(-1):
            return "max_ease"
        if self._step == self._settings.max_toughen and self._pinning.pushes(1):
            return "max_toughen"
        return None

    @property
    def state(self) -> State:
        if self._results < self._min_results:
            return State.SETTLING
        return self._settled_state

    def report(
        self,
        won: bool,
        fair: bool = True,
        *,
        target: float | None = None,
        rating: float | None = None,
        margin: float | None = None,
    ) -> Verdict:
        """Count one result. One the player could not control is not `fair`.

        `target` and `rating` are this encounter's own aim and hardness, and `margin` is how
        clear the result was. `band` and `steady` take no notice of those three.
        """
        challenge = self._unnamed
        if target is not None or rating is not None:
            challenge = self._challenge(self._settings.target if target is None else target, rating)
        margin = checked_margin(margin)
        if not fair:
            return Verdict(Reason.UNFAIR)
        if self._policy.needs_ability:
            self.ability.observe(bool(won), challenge.odds, challenge.doubt, margin)
        return self.judge(bool(won), challenge, margin)

    def judge(self, won: bool, challenge: Challenge, margin: float | None) -> Verdict:
        """`report`, for a fair result that `ability` has already observed."""
        self._average += self._alpha * (won - self._average)
        self._judged_average = self._average
        self._results += 1
        name, _, aim, _, _, excess = challenge
        trial = Trial(won, name, aim, excess, margin, self._average, self.ability)
        self._pinning.observe(won, aim)
        self._policy.observe(trial)
        past_settling = self._results - self._min_results
        if past_settling < 0:
            return _STILL_SETTLING
        entered = () if past_settling else (self.state,)
        if not (wanted := self._policy.wants(trial)):
            return Verdict(Reason.ON_TARGET, 0, entered) if entered else _STILL_ON_TARGET
        wanted, settings = min(max(wanted, -1), 1), self._settings
        if not -settings.max_ease <= self._step + wanted <= settings.max_toughen:
            return Verdict(Reason.AT_FLOOR if wanted < 0 else Reason.AT_CEILING, 0, entered)
        if not self._policy.backs(wanted, trial):
            return Verdict(Reason.UNSURE, 0, entered)
        self._policy.stepped(wanted)
        self.ability.stepped(wanted)
        self._move_to(self._step + wanted)
        self._pinning = Pinning()
        self._settle()
        reason = Reason.EASED if wanted < 0 else Reason.TOUGHENED
        return Verdict(reason, wanted, (*entered, State.SETTLING))

    def resume(self) -> None:
        """The player returns: the step stays, and the policy says what else does."""
        results = self._results
        self._settle()
        self.ability.returned()
        if self._policy.returned():
            self._results = min(results, self._min_results - 1)

    def snapshot(self) -> DirectorState:
        return DirectorState(
            step=self._step,
            average=self._average,
            results=self._results,
            evidence=self._policy.snapshot(),
            ability=self.ability.snapshot(),
            pinning=self._pinning.snapshot(),
        )

    def restore(self, saved: DirectorState) -> None:
        bounds = Range(-self._settings.max_ease, self._settings.max_toughen)
        if not bounds.low <= saved.step <= bounds.high:
            raise UsageError(f"director.step: must be {bounds.describe(True)}, not {saved.step}")
        policy = make_policy(self._settings)
        try:
            if saved.evidence is not None:
                policy.restore(saved.evidence)
        except ValueError as error:
            cause = problems(error)[0] if isinstance(error, ValidationError) else error
            raise UsageError(f"director.evidence: {cause}") from None
        self._move_to(saved.step)
        self._average, self._results = saved.average, saved.results
        self._policy, self._pinning, self.ability = policy, Pinning(saved.pinning), Ability()
        if saved.ability:
            self.ability.restore(saved.ability)

    def _challenge(self, aim: float, rating: float | None) -> Challenge:
        if not 0.01 <= aim <= 0.99:
            raise UsageError(f"target must be {Range(0.01, 0.99).describe()}, not {aim}")
        if rating is not None and not -MAX_RATING <= rating <= MAX_RATING:
            allowed = Range(-MAX_RATING, MAX_RATING).describe()
            raise UsageError(f"rating must be {allowed}, not {rating}")
        odds = logit(aim) if rating is None else AVERAGE_ODDS - rating
        return Challenge("", MAIN_SKILL, aim, odds, 0.0, logit(aim) - odds)

    def _move_to(self, step: int) -> None:
        settings = self._settings
        self._step, self._strength = step, settings.base_strength * (1 + settings.step_size) ** step
        if step == -settings.max_ease:
            self._settled_state = State.EASIEST
        else:
            self._settled_state = State.HARDEST if step == settings.max_toughen else State.WATCHING

    def _settle(self) -> None:
        self._average = self._settings.target
        self._results = 0
