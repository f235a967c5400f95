"""A client's verdict: five stars, less one or two for each thing that fell short."""

from dataclasses import dataclass
from math import floor

from fairway_games.company.business import Business
from fairway_games.company.work.jobs import Job
from fairway_games.company.work.result import JobResult

MOST_STARS = 5
_MOST_LOST_TO_MISHAPS = 2


@dataclass(slots=True)
class StarsLost:
    coverage: int
    tufts: int
    time: int
    mishaps: int
    mower: int

    def stars(self) -> int:
        left = MOST_STARS - self.coverage - self.tufts - self.time - self.mishaps - self.mower
        return left if left > 1 else 1


def judge(business: Business, job: Job, result: JobResult, finished: bool) -> StarsLost:
    """Figures are judged as they are shown, so a standard shown as met never costs a star."""
    hoped, badly = job.standards, business.rules.review.badly
    uncut, allowed = 100 - whole_percent(result.coverage), 100 - hoped.coverage
    tufts, seconds, broken = whole_percent(result.tufts), floor(result.seconds), len(result.mishaps)
    return StarsLost(
        (1 + (uncut > allowed * badly) if uncut > allowed else 0) if finished else MOST_STARS - 1,
        1 + (tufts > hoped.tufts * badly) if tufts > hoped.tufts else 0,
        1 + (seconds > hoped.seconds * badly) if seconds > hoped.seconds > 0 else 0,
        broken if broken < _MOST_LOST_TO_MISHAPS else _MOST_LOST_TO_MISHAPS,
        1 if job.spoiled_cut else 0,
    )


def is_finished(business: Business, result: JobResult) -> bool:
    return result.coverage + 0.0005 >= business.rules.job.finish_from


def whole_percent(share: float) -> int:
    """Rounded down, as on the HUD. The nudge keeps 0.29 from becoming 28."""
    return floor(share * 100.0 + 1e-6)
