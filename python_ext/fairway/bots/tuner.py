"""Finds the director's settings: where each bot meets the aim, and how much a step is worth."""

import math
from collections.abc import Sequence

from fairway.bots.budget import Budget, Turn
from fairway.bots.search import SMALLEST_BUDGET, STRENGTHS, Found, StrengthSearch
from fairway.bots.staircase import Staircase, climb
from fairway.bots.subject import Subject
from fairway.bots.trials import Outcome, Play, Tick, Trial
from fairway.bots.tuned import TunedGame, tuned_game
from fairway.errors import UsageError
from fairway.progress import Progress, part_of, silent


def tune_director(
    play: Play,
    subject: Subject,
    bots: Sequence[str],
    budget: Budget,
    *,
    name: str = "",
    target: float | None = None,
    strengths: tuple[float, float] = STRENGTHS,
    progress: Progress = silent,
) -> TunedGame:
    """At the encounter `name`, for `target` or else its own aim. Raises `UsageError`."""
    own, encounter = subject.spec(name).strength, subject.encounter(name)
    target = target or encounter.target
    trial = Trial(encounter._replace(strength=1.0, target=target, win_chance=target))

    def play_scaled(bot: str, trials: Sequence[Trial], tick: Tick) -> list[Outcome]:
        """The search is for the director's strength, which the encounter's own multiplies."""
        return play(bot, [each.at(each.encounter.strength * own) for each in trials], tick)

    found = {}
    for place, bot in enumerate(bots):
        shown = part_of(progress, place / len(bots), (place + 1) / len(bots))
        turn = Turn(play_scaled, bot, budget.share_of_time(1 / (len(bots) - place)), shown)
        if budget.encounters >= SMALLEST_BUDGET and budget.deadline == math.inf:
            found[bot] = _thoroughly(turn, trial, strengths, budget.encounters)
        else:
            found[bot] = _frugally(turn, trial, strengths)
    return tuned_game(found, target)


def _thoroughly(turn: Turn, trial: Trial, strengths: tuple[float, float], most: int) -> Found:
    def play(wanted: Sequence[float]) -> list[bool]:
        turn.expected = search.expected
        return [outcome.won for outcome in turn.play([trial.at(each) for each in wanted])]

    search = StrengthSearch(turn.bot, play, trial.encounter.target, strengths, most)
    return search.run()


def _frugally(turn: Turn, trial: Trial, strengths: tuple[float, float]) -> Found:
    climb(turn, [staircase := Staircase(trial, strengths)])
    if problem := staircase.problem():
        raise UsageError(f"{turn.bot} {problem}")
    return staircase.found()
