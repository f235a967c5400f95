"""How many players reached each encounter, and which of those who stopped there gave up.

A player who played all that they were given has finished. What they were given shows in the
others: those who got past the same encounter played no more than they did.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from fairway.playtest.journeys import Journeys, Traffic
from fairway.results.results import NOBODY, Results

_NEARLY_ALL = 0.9
_FEWEST_ALIKE = 3  # players who stop alike, for that to be an allowance or an ending


@dataclass(slots=True)
class Stage:
    """One encounter's place in the funnel."""

    players: int = 0
    visits: int = 0
    winners: int = 0
    stopped: int = 0  # it was their last
    stopped_beaten: int = 0  # and their last result was not a win
    gave_up: int = 0
    gave_up_beaten: int = 0
    gave_up_midway: int = 0  # they closed the game during it
    gave_up_never_won: int = 0  # and they lost it at least once
    their_losses: int = 0


def funnel(results: Results, journeys: Journeys, order: Sequence[int] | None) -> list[Stage | None]:
    """By each encounter's number. None where the files do not tell of players."""
    sizes = Counter[int]()
    for traffic in journeys.traffic:
        for stop, players in traffic.stops.items():
            sizes[stop.encounters] += players
    usual = _most(list(sizes.elements())) if sizes else 0
    last = order[-1] if order else None
    totals = _from_totals(results, order)
    return [
        _stage(traffic, at == last, usual, journeys.losses_are_retried)
        if traffic.players
        else totals.get(at)
        for at, traffic in enumerate(journeys.traffic)
    ]


def _stage(traffic: Traffic, is_last: bool, usual: int, losses_are_retried: bool) -> Stage:
    stage = Stage(traffic.players, traffic.visits, traffic.winners)
    ended = _presets_that_end(traffic)
    whole_set = _most(traffic.passers_encounters) if traffic.passers_encounters else usual
    allowance = _allowance(traffic.passers_attempts)
    for stop, players in traffic.stops.items():
        stage.stopped += players
        stage.stopped_beaten += players * (not stop.on_a_win)
        # Where a loss is not retried, losing the last encounter ends the game too.
        is_done_here = stop.has_won or not (losses_are_retried or stop.is_unfinished)
        is_ending = is_last or stop.preset in ended
        has_played_all = is_done_here and (is_ending or stop.encounters >= whole_set)
        if has_played_all or (stop.attempts == allowance and not stop.is_unfinished):
            continue
        stage.gave_up += players
        stage.gave_up_beaten += players * (not stop.on_a_win)
        stage.gave_up_midway += players * stop.is_unfinished
        if stop.losses and not stop.has_won:
            stage.gave_up_never_won += players
            stage.their_losses += players * stop.losses
    return stage


def _presets_that_end(traffic: Traffic) -> set[str]:
    """Those whose winners nearly all stop here. Hard may have a level more than Normal."""
    stopped = Counter[str]()
    for stop, players in traffic.stops.items():
        stopped[stop.preset] += players * stop.has_won
    if 0 < _NEARLY_ALL * traffic.winners <= stopped.total():
        return set(stopped)
    return {
        preset
        for preset, winners in traffic.winners_by_preset.items()
        if stopped[preset] >= max(_NEARLY_ALL * winners, _FEWEST_ALIKE)
    }


def _most(values: Sequence[int]) -> int:
    """What nearly all stay within."""
    return sorted(values)[int(_NEARLY_ALL * len(values))]


def _allowance(attempts: Sequence[int]) -> int | None:
    """The number of attempts that each player was given, if that is how the playtest ended."""
    if len(attempts) < _FEWEST_ALIKE:
        return None
    most = _most(attempts)
    return most if 2 * attempts.count(most) > len(attempts) else None


def _from_totals(results: Results, order: Sequence[int] | None) -> dict[int, Stage]:
    nobody, contexts = results.players.get(NOBODY), list(results.contexts)
    rows = [] if nobody is None else [r for r, who in enumerate(results.player) if who == nobody]
    totals = [(results.encounter[row], contexts[results.context[row]]) for row in rows]
    # Rows for several days may count one player several times.
    if len({(at, context.preset) for at, context in totals}) < len(totals):
        return {}
    stages: dict[int, Stage] = {}
    for at, context in totals:
        if context.players:
            stage = stages.setdefault(at, Stage())
            stage.players = stage.visits = stage.players + context.players
            stage.winners += context.players if context.winners is None else context.winners
    steps = list(pairwise(stages[at] for at in order or () if at in stages))
    for stage in stages.values():
        stage.gave_up = stage.players - stage.winners
    if all(stage.players >= following.players for stage, following in steps):
        for stage, following in steps:
            stage.gave_up = stage.players - following.players
    are_winners_known = all(context.winners is not None for _, context in totals)
    for stage in stages.values():
        beaten = stage.players - stage.winners if are_winners_known else stage.gave_up
        stage.gave_up_beaten = stage.stopped_beaten = min(stage.gave_up, beaten)
        stage.stopped = stage.gave_up
    if steps:
        steps[-1][1].stopped = steps[-1][1].players
    return stages
