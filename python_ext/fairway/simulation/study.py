"""What a subcommand of `fairway simulate` provides, and what it is given."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, Protocol, TypeVar

from fairway.simulation.findings import Findings
from fairway.tuning.model import Tuning

_Case = TypeVar("_Case")
_Outcome = TypeVar("_Outcome")


class Runner(Protocol):
    """Plays a study's cases on one tuning, in order, on as many cores as the user allows."""

    @property
    def tuning(self) -> Tuning: ...

    @property
    def seeds(self) -> range: ...

    def map(
        self, play: Callable[[Tuning, _Case], _Outcome], cases: Sequence[_Case], label: str
    ) -> Iterator[_Outcome]:
        """`play(tuning, case)` for each case. All three, and the outcome, must pickle."""


class Study(NamedTuple):
    """`run` is called once for each tuning, with the same arguments and seeds."""

    summary: str
    default_runs: int
    add_arguments: Callable[[ArgumentParser], None]
    run: Callable[[Namespace, Runner], Findings]
