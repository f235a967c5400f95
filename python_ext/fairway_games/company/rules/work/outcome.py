"""All that came of one job."""

from dataclasses import dataclass, field

from fairway_games.company.rules.work.review import StarsLost
from fairway_games.company.state.job import Job
from fairway_games.company.state.result import JobResult
from fairway_games.company.state.saved import FREE, GoalUnderWay, Price
from fairway_games.company.words import Notice, Text


@dataclass(slots=True)
class Damage:
    kind: str
    title: Text
    price: Price
    forgiven: bool
    paid: bool


@dataclass(slots=True)
class Outcome:
    """An abandoned job has no stars."""

    job: Job
    result: JobResult
    finished: bool
    damage: list[Damage]
    condition_before: dict[str, float]
    condition_after: dict[str, float]
    lost: StarsLost | None = None
    stars: int = 0
    won: bool = False
    pay: int = 0
    paid_day: int = 0
    tip: Price = FREE
    find: str = ""
    bonuses: dict[str, tuple[float, int]] = field(default_factory=dict)  # a score, and its pay
    medal: int = 0
    new_medal: bool = False
    best: bool = False
    chapter: int = 0  # of the story, if this job ended one
    request_met: bool | None = None  # None when there was no request
    finale: bool = False
    goals: list[GoalUnderWay] = field(default_factory=list)
    notices: list[Notice] = field(default_factory=list)
