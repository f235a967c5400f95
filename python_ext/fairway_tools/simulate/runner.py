"""Runs a study's cases on all cores. Results keep their order, whatever the number of cores."""

import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from multiprocessing.synchronize import Event
from typing import Any, TypeVar

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress, TextColumn

from fairway.difficulty.tuning import Tuning

_Case = TypeVar("_Case")
_Outcome = TypeVar("_Outcome")
_LARGEST_BATCH = 25
_FEWEST_WORTH_SHARING = 16  # starting the workers costs about a third of a second

_worker: tuple[Callable[[Tuning, Any], Any], Tuning, Event]


class PoolRunner:
    def __init__(self, tuning: Tuning, seeds: range, jobs: int) -> None:
        self.tuning = tuning
        self.seeds = seeds
        self._jobs = jobs

    def map(
        self, play: Callable[[Tuning, _Case], _Outcome], cases: Sequence[_Case], label: str
    ) -> Iterator[_Outcome]:
        """`play(tuning, case)` for each case. All three, and the outcome, must pickle."""
        console = Console(stderr=True)
        _, *columns = Progress.get_default_columns()
        with Progress(
            TextColumn("{task.description}", markup=False),
            *columns,
            MofNCompleteColumn(),
            console=console,
            transient=True,
            disable=not console.is_terminal,
        ) as progress:
            yield from progress.track(self._outcomes(play, cases), len(cases), description=label)

    def _outcomes(
        self, play: Callable[[Tuning, _Case], _Outcome], cases: Sequence[_Case]
    ) -> Iterator[_Outcome]:
        if self._jobs == 1 or len(cases) < _FEWEST_WORTH_SHARING:
            yield from (play(self.tuning, case) for case in cases)
            return
        jobs = min(self._jobs, len(cases))
        batch = max(1, min(_LARGEST_BATCH, len(cases) // (jobs * 8)))
        context = get_context("spawn")
        stop = context.Event()  # batches already handed out cannot be cancelled, only cut short
        pool = ProcessPoolExecutor(jobs, context, _start_worker, (play, self.tuning, stop))
        try:
            yield from pool.map(_play_in_worker, cases, chunksize=batch)
        finally:
            stop.set()
            pool.shutdown(cancel_futures=True)


def _start_worker(play: Callable[[Tuning, Any], Any], tuning: Tuning, stop: Event) -> None:
    global _worker
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to handle
    _worker = play, tuning, stop


def _play_in_worker(case: Any) -> Any:
    play, tuning, stop = _worker
    return None if stop.is_set() else play(tuning, case)
