"""The runner that `fairway simulate` hands to a study."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from fairway.tuning.model import Tuning
from fairway_tools.workers import Workers

_Case = TypeVar("_Case")
_Outcome = TypeVar("_Outcome")


@dataclass(frozen=True)
class PoolRunner:
    tuning: Tuning
    seeds: range
    jobs: int

    def map(
        self, play: Callable[[Tuning, _Case], _Outcome], cases: Sequence[_Case], label: str
    ) -> Iterator[_Outcome]:
        with Workers(partial(play, self.tuning), self.jobs) as workers:
            yield from workers.map(cases, label)
