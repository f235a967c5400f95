"""Joins two changes that were made to copies of one list, losing neither."""

from collections.abc import Sequence
from itertools import compress, count
from operator import ne
from typing import Any, NamedTuple


class Splice(NamedTuple):
    """`items[start:stop] = added`."""

    start: int
    stop: int
    added: list[Any]

    @property
    def is_change(self) -> bool:
        return self.stop > self.start or bool(self.added)


def splice_between(before: list[Any], after: list[Any]) -> Splice:
    start = _shared_length(before, after)
    end = _shared_length(before[start:][::-1], after[start:][::-1])
    return Splice(start, len(before) - end, after[start : len(after) - end])


def _shared_length(first: Sequence[Any], second: Sequence[Any]) -> int:
    return next(compress(count(), map(ne, first, second)), min(len(first), len(second)))


def joined(before: list[Any], first: Splice, second: Splice) -> list[Any]:
    """Where the two overlap, the first is made, and then the second's removals and additions."""
    if second.stop <= first.start and second.start < first.stop:
        first, second = second, first
    if first.stop <= second.start:
        middle = [*first.added, *before[first.stop : second.start], *second.added]
        return [*before[: first.start], *middle, *before[second.stop :]]
    removed, added = before[second.start : second.stop], []
    for item in second.added:
        if item in removed:
            removed.remove(item)
        else:
            added.append(item)
    start, stop = min(first.start, second.start), max(first.stop, second.stop)
    middle = [*before[start : first.start], *first.added, *before[first.stop : stop]]
    for item in removed:
        if item in middle:
            middle.remove(item)
    return [*before[:start], *middle, *added, *before[stop:]]
