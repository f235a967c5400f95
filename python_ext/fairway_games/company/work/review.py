"""A client's verdict: five stars, less one or two for each thing that fell short."""

from typing import NamedTuple

from fairway_games.company.business import Business
from fairway_games.company.work.jobs import Job
from fairway_games.company.work.result import JobResult

MOST_STARS = 5
_MOST_LOST_TO_MISHAPS = 2


class StarsLost(NamedTuple):
    coverage: int
    tufts: int
    time: int
    mishaps: int
    mower: int

    @property
    def stars(self) -> int:
        return max(1, MOST_STARS - sum(self))


def judge(business: Business, job: Job, result: JobResult) -> StarsLost:
    """Figures are judged as rounded for display, so a standard shown as met never costs a star."""
    hoped, badly = job.standards, business.rules.review.badly

    def lost(got: float, allowed: float) -> int:
        return (got > allowed) + (got > allowed * badly)

    uncut = lost(1 - round(result.coverage, 3), 1 - hoped.coverage)
    return StarsLost(
        coverage=MOST_STARS - 1 if is_unfinished(business, result) else uncut,
        tufts=lost(round(result.tufts, 3), hoped.tufts),
        time=lost(round(result.seconds), hoped.seconds),
        mishaps=min(_MOST_LOST_TO_MISHAPS, len(result.mishaps)),
        mower=int(job.spoiled_cut is not None),
    )


def is_unfinished(business: Business, result: JobResult) -> bool:
    return round(result.coverage, 3) < business.rules.job.finish_from
