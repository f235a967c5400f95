"""The director: moves the game one step easier or harder to hold a steady win rate.

    settling --enough results--> watching, or easiest at the floor, or hardest at the ceiling
    watching --eases or toughens--> settling
    easiest  --toughens----------> settling
    hardest  --eases-------------> settling
    any      --the player returns-> settling, counting afresh

The result that completes the count is judged at once, so it can cross two edges. Entering
`settling` puts the average back at the target and the count at 0. An unfair result changes nothing.

The policy says which step it wants. If it keeps its evidence across a return, and the last two
sittings were each too short to finish settling, the count carries on instead.
"""

from enum import StrEnum
from typing import Annotated, Any, NamedTuple

from pydantic import ValidationError

from fairway.director.pinning import Pinning, PinningState
from fairway.director.policies import make_policy
from fairway.director.policies.protocol import Trial
from fairway.errors import UsageError
from fairway.odds import AVERAGE_ODDS, logit
from fairway.ratings.ability import Ability, AbilityState
from fairway.ratings.hardness import Challenge
from fairway.tuning.director_settings import DirectorSettings
from fairway.tuning.encounters import MAIN_SKILL, MAX_RATING
from fairway.validation import Model, Range, Share, checked_flag, problems

_Count = Annotated[int, Range(0, 10**15)]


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


class DirectorState(Model):
    step: Annotated[int, Range(-50, 50)]
    average: Share
    results: _Count
    sitting: _Count = 0  # results since the player last returned
    short_sittings: _Count = 0  # how many in a row had fewer than `min_results`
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
        self._step = self._results = self._sitting = self._short_sittings = 0
        self._judged_average = self._settings.target
        self._policy = make_policy(self._settings)
        self._pinning = Pinning()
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
        return self._settings.base_strength * (1 + self._settings.step_size) ** self._step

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
        if self._results < self._settings.min_results:
            return State.SETTLING
        if self._step == -self._settings.max_ease:
            return State.EASIEST
        return State.HARDEST if self._step == self._settings.max_toughen else State.WATCHING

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
        won, fair = checked_flag("won", won), checked_flag("fair", fair)
        challenge = self._challenge(self._settings.target if target is None else target, rating)
        margin = checked_margin(margin)
        if not fair:
            return Verdict(Reason.UNFAIR)
        if self._policy.needs_ability:
            self.ability.observe(won, challenge.log_odds, challenge.variance, margin)
        return self.judge(won, challenge, margin)

    def judge(
        self, won: bool, challenge: Challenge, margin: float | None, surplus: float | None = None
    ) -> Verdict:
        """`report`, for a fair result that `ability` has already observed."""
        settings = self._settings
        self._average += settings.alpha * (won - self._average)
        self._judged_average = self._average
        self._results += 1
        self._sitting += 1
        name, _, aim, _, _, excess = challenge
        trial = Trial(
            won, name, aim, excess, margin, self._average, self.ability, self._step, surplus
        )
        self._pinning.observe(won, aim)
        self._policy.observe(trial)
        past_settling = self._results - settings.min_results
        if past_settling < 0:
            return Verdict(Reason.SETTLING)
        entered = () if past_settling else (self.state,)
        if not (wanted := self._policy.wants(trial)):
            return Verdict(Reason.ON_TARGET, 0, entered)
        if surplus is None:
            wanted = min(max(wanted, -1), 1)
        change = (
            min(max(self._step + wanted, -settings.max_ease), settings.max_toughen) - self._step
        )
        if not change:
            return Verdict(Reason.AT_FLOOR if wanted < 0 else Reason.AT_CEILING, 0, entered)
        if not self._policy.backs(change, trial):
            return Verdict(Reason.UNSURE, 0, entered)
        self._policy.stepped(change)
        self.ability.stepped(change)
        self._step += change
        self._pinning = Pinning()
        self._settle()
        reason = Reason.EASED if change < 0 else Reason.TOUGHENED
        return Verdict(reason, change, (*entered, State.SETTLING))

    def resume(self) -> None:
        """The player returns: the step stays, and the policy says what else does."""
        results, needed = self._results, self._settings.min_results
        if self._sitting:
            self._short_sittings = self._short_sittings + 1 if self._sitting < needed else 0
            self._sitting = 0
        self._settle()
        self.ability.returned()
        if self._policy.returned() and self._short_sittings >= 2:
            self._results = min(results, needed - 1)

    def snapshot(self) -> DirectorState:
        return DirectorState(
            step=self._step,
            average=self._average,
            results=self._results,
            sitting=self._sitting,
            short_sittings=self._short_sittings,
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
        self._step, self._average, self._results = saved.step, saved.average, saved.results
        self._sitting, self._short_sittings = saved.sitting, saved.short_sittings
        self._policy, self._pinning, self.ability = policy, Pinning(saved.pinning), Ability()
        if saved.ability:
            self.ability.restore(saved.ability)

    def _challenge(self, aim: float, rating: float | None) -> Challenge:
        if not 0.01 <= aim <= 0.99:
            raise UsageError(f"target must be {Range(0.01, 0.99).describe()}, not {aim}")
        if rating is not None and not -MAX_RATING <= rating <= MAX_RATING:
            allowed = Range(-MAX_RATING, MAX_RATING).describe()
            raise UsageError(f"rating must be {allowed}, not {rating}")
        log_odds = logit(aim) if rating is None else AVERAGE_ODDS - rating
        return Challenge("", MAIN_SKILL, aim, log_odds, 0.0, logit(aim) - log_odds)

    def _settle(self) -> None:
        self._average = self._settings.target
        self._results = 0
