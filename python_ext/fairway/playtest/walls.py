"""Finds encounters at which far more players stop than elsewhere."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from fairway.intervals import chance_of_as_many
from fairway.playtest.tally import Count

_SMALLEST_SHARE = 0.15  # of those who reached it
_TIMES_USUAL = 2
_FEWEST_PLAYERS = 3
_NEIGHBOURS = 3  # on each side
_ENDING = 0.9  # of its winners stop there


class Wall(NamedTuple):
    stopped: int  # not those who finished the game there
    beaten: int  # of them, those whose last result was not a win
    usual: float  # the share of visits elsewhere that are a player's last


def find_walls(
    counts: Sequence[Count], ordered: bool, losses_are_retried: bool, false_alarms: float
) -> dict[int, Wall]:
    """By place in `counts`, which are in order of play if `ordered`."""
    endings = {at for at, count in enumerate(counts) if _is_ending(count)}
    endings |= {len(counts) - 1} if ordered else set()
    walls: dict[int, Wall] = {}
    for _ in range(2):  # a wall hides a lesser one, until it is left out
        usual = set(range(len(counts))) - endings - walls.keys()
        everywhere = _totals(counts, usual)
        for at, count in enumerate(counts):
            stopped, beaten = count.stopped, count.stopped_beaten
            if at in endings:
                # Where a loss is not retried, losing the last encounter ends the game too.
                stopped = beaten = count.stopped_without_win * losses_are_retried
            if stopped < max(_FEWEST_PLAYERS, _SMALLEST_SHARE * count.players):
                continue
            own = _totals(counts, {at} & usual)
            others = [(everywhere[0] - own[0], everywhere[1] - own[1])]
            if ordered:  # sessions run out at about the same place, which is no wall
                near = set(range(at - _NEIGHBOURS, at + _NEIGHBOURS + 1)) - {at}
                others.append(_totals(counts, near & usual))
            others = [(stops, visits) for stops, visits in others if visits]
            if others and all(
                stopped / count.visits > _TIMES_USUAL * stops / visits
                and chance_of_as_many(stopped, count.visits, stops, visits)
                < false_alarms / len(counts)
                for stops, visits in others
            ):
                walls[at] = Wall(stopped, beaten, others[0][0] / others[0][1])
    return walls


def _is_ending(count: Count) -> bool:
    return 0 < _ENDING * count.winners <= count.stopped - count.stopped_without_win


def _totals(counts: Sequence[Count], places: Collection[int]) -> tuple[int, int]:
    return sum(counts[at].stopped for at in places), sum(counts[at].visits for at in places)
