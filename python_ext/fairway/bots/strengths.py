"""Finds the strength that brings each encounter to its aim, for a middling bot."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from fairway.bots.budget import Budget, Turn
from fairway.bots.staircase import Staircase, climb
from fairway.bots.subject import Subject
from fairway.bots.trials import Play, Trial, short_name
from fairway.bots.win_curve import Interval
from fairway.errors import UsageError
from fairway.progress import Progress, part_of
from fairway.tuning.encounters import MAX_STRENGTH, MIN_STRENGTH
from fairway.words import counted

FEWEST_EACH = 4  # plays of an encounter
_RANKING, _MOST_RANKING = 0.15, 120  # a share of the budget, and encounters


@dataclass(frozen=True)
class TunedEncounter:
    """Strengths are the encounter's own, as the tuning has them."""

    name: str
    target: float
    encounters: int
    strength_now: float
    strength: float  # to write; the same as now unless the results show that to be off
    wins_now: Interval | None = None
    wins: Interval | None = None  # at `strength`
    on_aim: Interval | None = None  # the strength that meets the aim
    settled: bool = False
    problem: str = ""  # why there are no figures


@dataclass(frozen=True)
class TunedEncounters:
    bot: str
    played: int  # by that bot
    pace: float  # seconds an encounter
    encounters: list[TunedEncounter]

    def changes(self) -> dict[str, float]:
        return {e.name: e.strength for e in self.encounters if e.strength != e.strength_now}


def tune_encounters(
    play: Play,
    subject: Subject,
    bots: Sequence[str],
    budget: Budget,
    *,
    names: Sequence[str],
    strengths: tuple[float, float],
    progress: Progress,
) -> TunedEncounters:
    """On the default level, at step 0. Raises `UsageError` if none of them can be tuned."""
    level = subject.tuning.default_level
    trials = [Trial(subject.encounter(name), level) for name in names]
    bot, played = bots[0], 0
    if len(bots) > 1:
        ranking = budget.share(_RANKING)
        bot, played = _middling(play, bots, ranking, trials, strengths, part_of(progress, 0, 0.1))
    turn = Turn(play, bot, budget.less(played), part_of(progress, 0.1 * bool(played), 1))
    climb(turn, staircases := [Staircase(trial, strengths) for trial in trials])
    tuned = [_tuned(each, subject, bot) for each in staircases]
    if all(each.problem for each in tuned):
        raise UsageError(tuned[0].problem)
    return TunedEncounters(bot, played + turn.played, turn.pace(), tuned)


def _middling(
    play: Play,
    bots: Sequence[str],
    budget: Budget,
    trials: Sequence[Trial],
    strengths: tuple[float, float],
    progress: Progress,
) -> tuple[str, int]:
    """The middle bot, or the weaker of two, at the middle encounter; and how much it played."""
    budget = budget._replace(encounters=min(budget.encounters, _MOST_RANKING))
    ranked = []
    for place, bot in enumerate(bots):
        shown = part_of(progress, place / len(bots), (place + 1) / len(bots))
        turn = Turn(play, bot, budget.share_of_time(1 / (len(bots) - place)), shown)
        climb(turn, [staircase := Staircase(trials[len(trials) // 2], strengths)])
        ranked.append((staircase.posterior.place(), place, bot, turn.played))
    return sorted(ranked)[(len(bots) - 1) // 2][2:]


def _tuned(staircase: Staircase, subject: Subject, bot: str) -> TunedEncounter:
    encounter, played = staircase.trial.encounter, staircase.played
    name, now = encounter.name, subject.spec(encounter.name).strength
    if played < FEWEST_EACH:
        problem = f"{name} was played {counted(played, 'time')}; it needs a larger budget."
        return TunedEncounter(name, encounter.target, played, now, now, problem=problem)
    if problem := staircase.problem():
        problem = f"At {name}, {short_name(bot)} {problem}"
        return TunedEncounter(name, encounter.target, played, now, now, problem=problem)
    found, base = staircase.found(), encounter.strength / now
    on_aim = Interval(*(float(f"{each / base:.3g}") for each in (found.strength, *found.interval)))
    # With few results, a change must be sure; with many, even a small one is worth making.
    doubt = 0.16 if found.is_settled else 0.025
    low, high = (staircase.posterior.place(share) for share in (doubt, 1 - doubt))
    is_off = not low <= math.log(encounter.strength) <= high
    new = min(max(on_aim.value, MIN_STRENGTH), MAX_STRENGTH) if is_off else now
    wins_now, wins = (found.chance(math.log(base * each)) for each in (now, new))
    return TunedEncounter(
        name, encounter.target, played, now, new, wins_now, wins, on_aim, found.is_settled
    )
