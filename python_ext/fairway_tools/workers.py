"""Plays cases on several cores. Results keep their order, whatever the number of cores."""

import gc
import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from multiprocessing.synchronize import Event
from typing import Any, Generic, Self, TypeVar

from fairway.games import known_games, register_game
from fairway.tuning.policy_names import POLICIES
from fairway_tools.progress import progress_bar

MAX_JOBS = 61  # the most that Windows allows a pool
_Case = TypeVar("_Case")
_Outcome = TypeVar("_Outcome")
_LARGEST_BATCH = 10
_FEWEST_WORTH_SHARING = 16  # starting the workers costs about a third of a second

_worker: tuple[Callable[[Any], Any], Event]


def usable_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count()
    return min(cores or 1, MAX_JOBS)


class Workers(Generic[_Case, _Outcome]):
    """The processes start when first needed, and last until the `with` block ends."""

    def __init__(self, play: Callable[[_Case], _Outcome], jobs: int) -> None:
        self._play, self._jobs = play, jobs
        self._running: tuple[ProcessPoolExecutor, Event] | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._running:
            pool, stop = self._running
            stop.set()  # batches already handed out cannot be cancelled, only cut short
            pool.shutdown(cancel_futures=True)

    def map(self, cases: Sequence[_Case], label: str) -> Iterator[_Outcome]:
        outcomes = self._outcomes(cases)  # before the bar starts its thread
        with progress_bar() as show:
            for done, outcome in enumerate(outcomes, 1):
                show(done / len(cases), label)
                yield outcome

    def _outcomes(self, cases: Sequence[_Case]) -> Iterator[_Outcome]:
        if not self._running and self._jobs > 1 and len(cases) >= _FEWEST_WORTH_SHARING:
            self._start(min(self._jobs, len(cases)))
        if not self._running:
            return map(self._play, cases)
        batch = max(1, min(_LARGEST_BATCH, len(cases) // (self._jobs * 16)))
        return self._running[0].map(_play_in_worker, cases, chunksize=batch)

    def _start(self, jobs: int) -> None:
        try:
            registered = pickle.dumps((known_games(), POLICIES))
        except (pickle.PicklingError, AttributeError):
            return  # a policy made by a lambda exists in this process alone
        # A fork has nothing to import, but is safe only on Linux and with no other thread.
        can_fork = sys.platform == "linux" and threading.active_count() == 1
        context = get_context("fork") if can_fork else get_context("spawn")
        stop = context.Event()
        pool = ProcessPoolExecutor(jobs, context, _start_worker, (registered, self._play, stop))
        self._running = pool, stop


def _start_worker(registered: bytes, play: Callable[[Any], Any], stop: Event) -> None:
    global _worker
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to handle
    games, policies = pickle.loads(registered)
    for game in games:
        register_game(game)
    POLICIES.update(policies)
    _worker = play, stop
    gc.freeze()  # all that is loaded stays, so the collector need not look through it again


def _play_in_worker(case: Any) -> Any:
    play, stop = _worker
    return None if stop.is_set() else play(case)
