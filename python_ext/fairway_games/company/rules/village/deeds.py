"""What a finished job counts as, for goals and for households' requests."""

from collections.abc import Callable

from fairway_games.company.rules import goals
from fairway_games.company.rules.work.outcome import Outcome
from fairway_games.company.rules.work.review import MOST_STARS, whole_percent
from fairway_games.company.state.company import Company
from fairway_games.company.state.saved import MEDALS
from fairway_games.company.tuning.village import Deeds


def _well_done(extra: str) -> Callable[[Outcome, Deeds], bool]:
    return lambda it, marks: extra in it.bonuses and it.bonuses[extra][0] >= marks.well_done


TESTS: dict[str, Callable[[Outcome, Deeds], bool]] = {
    "job": lambda it, _: True,
    "win": lambda it, _: it.won,
    "five_stars": lambda it, _: it.stars == MOST_STARS,
    "gold": lambda it, _: MEDALS[it.medal] == "gold",
    "clean": lambda it, _: not it.result.mishaps,
    "thorough": lambda it, marks: it.result.coverage >= marks.thorough,
    "tidy": lambda it, marks: whole_percent(it.result.tufts) <= whole_percent(marks.tidy),
    "quick": lambda it, marks: 0 < it.result.seconds <= it.job.standards.seconds * marks.quick,
    "stripes": lambda it, marks: it.result.stripes >= marks.stripes,
    "pattern": _well_done("pattern"),
    "edges": _well_done("edges"),
    "leaves": _well_done("leaves"),
    "rolled": _well_done("roller"),
    "ride": lambda it, _: (
        "ride_on" in it.job.tools and it.result.tool_seconds.get("ride_on", 0) > 0
    ),
    "wet": lambda it, _: it.job.wet > 0,
    "showpiece": lambda it, _: it.job.lawn.showpiece is not None,
    "request": lambda it, _: it.request_met is True,
}


def count_towards_goals(company: Company, outcome: Outcome) -> None:
    rules, marks = company.rules.goals, company.rules.deeds
    for goal in company.state.goals:
        test = TESTS.get(rules[goal.key].deed)
        if test and test(outcome, marks) and goals.advance(company, goal):
            outcome.goals.append(goal)
    if outcome.goals:
        goals.set_new(company)
