"""A client's verdict: five stars, less one or two for each thing that fell short."""

from dataclasses import dataclass
from math import floor

from fairway_games.company.state.company import Company
from fairway_games.company.state.job import Job
from fairway_games.company.state.result import JobResult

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
        return max(left, 1)


def judge(company: Company, job: Job, result: JobResult, finished: bool) -> StarsLost:
    """Figures are judged as they are shown, so a standard shown as met never costs a star."""
    hoped, badly = job.standards, company.rules.review.badly

    def lost_over(allowed: int, got: int) -> int:
        return (got > allowed) + (got > allowed * badly)

    uncut = 100 - whole_percent(result.coverage)
    return StarsLost(
        coverage=lost_over(100 - hoped.coverage, uncut) if finished else MOST_STARS - 1,
        tufts=lost_over(hoped.tufts, whole_percent(result.tufts)),
        time=lost_over(hoped.seconds, floor(result.seconds)) if hoped.seconds else 0,
        mishaps=min(len(result.mishaps), _MOST_LOST_TO_MISHAPS),
        mower=1 if job.spoiled_cut else 0,
    )


def is_late(job: Job, result: JobResult) -> bool:
    """Only a rush can be."""
    return 0 < job.standards.seconds < floor(result.seconds)


def is_finished(company: Company, result: JobResult) -> bool:
    return result.coverage + 0.0005 >= company.rules.job.finish_from


def whole_percent(share: float) -> int:
    """Rounded down, as on the HUD. The nudge keeps 0.29 from becoming 28."""
    return floor(share * 100.0 + 1e-6)
