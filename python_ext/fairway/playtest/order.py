"""Finds the order of play, in which some encounters may be optional and some players start late."""

import heapq
from collections.abc import Iterator, Sequence

from fairway.playtest.tally import Count, Tally

_FORWARD = 0.75  # of moves to a new encounter; in a shuffled game it is about a half
_EXPLAINED = 0.7  # of the variance in when encounters are met, as in chapters of free order


def order_of_play(tally: Tally) -> list[int] | None:
    """None if players meet the encounters in no fixed order."""
    counts = tally.counts
    if not tally.moves:
        return [0] if len(counts) == 1 else None
    order = list(_following_moves(tally))
    place = {encounter: at for at, encounter in enumerate(order)}
    forward = sum(times for start, end, times in _moves(tally) if place[start] < place[end])
    if forward >= _FORWARD * tally.moves.total():
        return order
    if _explained(counts) >= _EXPLAINED:
        return sorted(order, key=lambda at: counts[at].places / counts[at].players)
    return None


def _moves(tally: Tally) -> Iterator[tuple[int, int, int]]:
    return ((*divmod(move, len(tally.counts)), times) for move, times in tally.moves.items())


def _following_moves(tally: Tally) -> Iterator[int]:
    """Next is always the encounter whose players least often came from one not yet placed."""
    counts = tally.counts
    waiting = dict.fromkeys(range(len(counts)), 0)
    onward: list[list[tuple[int, int]]] = [[] for _ in counts]
    for start, end, times in _moves(tally):
        waiting[end] += times
        onward[start].append((end, times))

    def entry(at: int) -> tuple[float, float, int]:
        return waiting[at] / counts[at].players, counts[at].places / counts[at].players, at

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


def _explained(counts: Sequence[Count]) -> float:
    meetings = sum(count.players for count in counts)
    squares = sum(count.place_squares for count in counts)
    overall = squares - sum(count.places for count in counts) ** 2 / meetings
    within = squares - sum(count.places**2 / count.players for count in counts)
    return 1 - within / max(meetings - len(counts), 1) / (overall / (meetings - 1))
