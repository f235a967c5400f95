"""A client's verdict: five stars, less one or two for each thing that fell short."""

from typing import NamedTuple

from fairway.mowing import machine
from fairway.mowing.business import Business
from fairway.mowing.jobs import Job
from fairway.mowing.result import JobResult
from fairway.mowing.words import Text, percent, say

MOST_STARS = 5
_MOST_LOST_TO_MISHAPS = 2


class Line(NamedTuple):
    id: str
    text: Text
    stars_lost: int


def judge(business: Business, job: Job, result: JobResult) -> list[Line]:
    """Call before the job's wear: the client saw the mower as it arrived."""
    hoped, rules = job.standards, business.rules.review

    def lost(got: float, allowed: float) -> int:
        return (got > allowed) + (got > allowed * rules.badly)

    cut = say(
        "Cut {got}% of the lawn; hoped for {hoped}%",
        got=_tenths(result.coverage),
        hoped=_tenths(hoped.coverage),
    )
    tufts = say(
        "Left {got}% in tufts; allowed {hoped}%",
        got=_tenths(result.tufts),
        hoped=_tenths(hoped.tufts),
    )
    time = say(
        "Took {got}; hoped for {hoped}", got=_clock(result.seconds), hoped=_clock(hoped.seconds)
    )
    broken = len(result.mishaps)
    damage = say("Things broken: {count}", count=broken) if broken else say("Nothing broken")
    # Judged as rounded for display, so that a line never shows a standard met and costs a star.
    uncut_lost = lost(1 - round(result.coverage, 3), 1 - hoped.coverage)
    if is_unfinished(business, result):
        cut, uncut_lost = say("Left with {got}% cut", got=percent(result.coverage)), MOST_STARS - 1
    spoiled = machine.spoiled_cut(business, business.mower)
    return [
        Line("coverage", cut, uncut_lost),
        Line("tufts", tufts, lost(round(result.tufts, 3), hoped.tufts)),
        Line("time", time, lost(round(result.seconds), hoped.seconds)),
        Line("mishaps", damage, min(_MOST_LOST_TO_MISHAPS, broken)),
        Line("mower", spoiled or say("A clean cut from a sound mower"), int(spoiled is not None)),
    ]


def stars_for(lines: list[Line]) -> int:
    return max(1, MOST_STARS - sum(line.stars_lost for line in lines))


def is_unfinished(business: Business, result: JobResult) -> bool:
    return round(result.coverage, 3) < business.rules.job.finish_from


def _tenths(share: float) -> str:
    return f"{round(share, 3) * 100:.1f}".removesuffix(".0")


def _clock(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    return f"{minutes}:{rest:02}"
