"""Finds the order of play, in which some encounters may be optional and some players start late."""

import heapq
import math
from collections.abc import Iterator, Sequence

from fairway.playtest.journeys import Journeys, Traffic
from fairway.words import are_numbered, in_natural_order

_FORWARD = 0.75  # of moves to a new encounter; in a shuffled game it is about a half
_EXPLAINED = 0.7  # of the variance in when encounters are met, as in chapters of free order
_NO_COINCIDENCE = 5  # names in the order of the alphabet, which is then not that of play


def order_of_play(journeys: Journeys, names: Sequence[str]) -> list[int] | None:
    """None if players meet the encounters in no fixed order."""
    traffic = journeys.traffic
    if not any(each.players for each in traffic):
        return _as_listed(names)
    if not journeys.moves:
        return [0] if len(traffic) == 1 else None
    order = list(_following_moves(journeys))
    place = {encounter: at for at, encounter in enumerate(order)}
    forward = sum(times for start, end, times in _moves(journeys) if place[start] < place[end])
    if forward >= _FORWARD * journeys.moves.total():
        track = tracks(journeys)
        starts = {track[at]: place[at] for at in reversed(order)}
        return sorted(order, key=lambda at: starts[track[at]])
    if _explained([each for each in traffic if each.players]) >= _EXPLAINED:
        return sorted(order, key=lambda at: _mean_place(traffic[at]))
    return None


def tracks(journeys: Journeys) -> list[int]:
    """A number for each encounter, shared by those that some player's moves connect."""
    leaders = list(range(len(journeys.traffic)))

    def leader(at: int) -> int:
        while leaders[at] != at:
            leaders[at] = leaders[leaders[at]]
            at = leaders[at]
        return at

    for start, end, _ in _moves(journeys):
        leaders[leader(end)] = leader(start)
    return list(map(leader, range(len(leaders))))


def _as_listed(names: Sequence[str]) -> list[int] | None:
    """Totals follow no player, so the order is that of their numbers, or else of their rows."""
    places = list(range(len(names)))
    in_order = sorted(places, key=lambda at: in_natural_order(names[at]))
    if are_numbered(names):
        return in_order
    return None if len(names) >= _NO_COINCIDENCE and in_order == places else places


def _mean_place(traffic: Traffic) -> float:
    return traffic.places / traffic.players if traffic.players else math.inf


def _moves(journeys: Journeys) -> Iterator[tuple[int, int, int]]:
    return ((*divmod(move, len(journeys.traffic)), times) for move, times in journeys.moves.items())


def _following_moves(journeys: Journeys) -> Iterator[int]:
    """Next is always the encounter whose players least often came from one not yet placed."""
    traffic = journeys.traffic
    waiting = dict.fromkeys(range(len(traffic)), 0)
    onward: list[list[tuple[int, int]]] = [[] for _ in traffic]
    for start, end, times in _moves(journeys):
        waiting[end] += times
        onward[start].append((end, times))

    def entry(at: int) -> tuple[float, float, int]:
        players = traffic[at].players
        return waiting[at] / players if players else math.inf, _mean_place(traffic[at]), at

    queue = sorted(map(entry, waiting))
    while waiting:
        if (at := heapq.heappop(queue)[-1]) not in waiting:
            continue
        del waiting[at]
        yield at
        for end, times in onward[at]:
            if end in waiting:
                waiting[end] -= times
                heapq.heappush(queue, entry(end))


def _explained(traffic: Sequence[Traffic]) -> float:
    """The adjusted R² of a one-way analysis of variance: of place, by encounter."""
    meetings = sum(each.players for each in traffic)
    squares = sum(each.place_squares for each in traffic)
    overall = squares - sum(each.places for each in traffic) ** 2 / meetings
    within = squares - sum(each.places**2 / each.players for each in traffic)
    return 1 - within / max(meetings - len(traffic), 1) / (overall / (meetings - 1))
