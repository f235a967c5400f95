"""How much playing there may be, in encounters and in real time."""

import math
from collections.abc import Sequence
from time import monotonic
from typing import NamedTuple

from fairway.bots.trials import Outcome, Play, Trial, short_name
from fairway.progress import Progress

USUAL_ENCOUNTERS = 20_000
FEWEST_ENCOUNTERS, MOST_ENCOUNTERS = 20, 1_000_000
_TO_LEARN_THE_PACE = 4  # encounters


class Budget(NamedTuple):
    encounters: int = USUAL_ENCOUNTERS  # for each bot
    deadline: float = math.inf  # for all of them, on the monotonic clock

    def within(self, minutes: float | None) -> "Budget":
        return self._replace(deadline=monotonic() + minutes * 60) if minutes else self

    def share_of_time(self, share: float) -> "Budget":
        now = monotonic()
        return self._replace(deadline=now + (self.deadline - now) * share)

    def share(self, share: float) -> "Budget":
        return self.share_of_time(share)._replace(encounters=round(self.encounters * share))

    def has_time_for(self, encounters: int, pace: float) -> bool:
        return monotonic() + encounters * pace <= self.deadline

    def less(self, encounters: int) -> "Budget":
        return self._replace(encounters=self.encounters - encounters)


class Turn:
    """One bot's playing, counted against a budget."""

    def __init__(self, play: Play, bot: str, budget: Budget, progress: Progress) -> None:
        self.bot, self._play, self._budget, self._progress = bot, play, budget, progress
        self._began, self._share, self._shown = monotonic(), 0.0, 0
        self.played = 0
        self.expected = budget.encounters  # a running guess at the encounters that it will take

    def room(self) -> int:
        """How many more encounters fit, at the pace so far."""
        left = max(self._budget.encounters - self.played, 0)
        if self._budget.deadline == math.inf:
            return left
        if not self.played:
            return min(left, _TO_LEARN_THE_PACE)
        return min(left, max(int((self._budget.deadline - monotonic()) / self.pace()), 0))

    def pace(self) -> float:
        """Seconds an encounter, once some have been played."""
        return max(monotonic() - self._began, 1e-6) / self.played

    def play(self, trials: Sequence[Trial]) -> list[Outcome]:
        outcomes = self._play(self.bot, trials, lambda done: self._tick(self.played + done))
        self.played += len(trials)
        return outcomes

    def _tick(self, played: int) -> None:
        """The guess at what is left may grow; the bar then slows, and never goes back."""
        expected = min(self.expected, self._budget.encounters)
        left = max(expected - self._shown, 2 * (played - self._shown), 20)
        self._share += (1 - self._share) * (played - self._shown) / left
        self._shown = played
        by_time = (monotonic() - self._began) / max(self._budget.deadline - self._began, 1e-6)
        doing = f"{short_name(self.bot)}: {played:,} played"
        self._progress(min(max(self._share, by_time), 1), doing)
