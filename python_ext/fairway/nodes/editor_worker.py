"""What the editor's Playtest and Bots docks ask of Python.

Each job imports what it needs on its own thread, so that neither start-up nor a click waits.
"""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from fairway._tuning import load_tuning
from fairway.binding import Node, exposed, signal, singleton
from fairway.difficulty.tuning_file import TuningError, read_limited
from fairway.editor.background import Job
from fairway.errors import UsageError
from fairway.files import write_whole
from fairway.nodes.editor_tuner import on_disk
from fairway.progress import Progress

if TYPE_CHECKING:
    from fairway.playtest.report import Report

_STOP_SECONDS = 5  # for bots' processes to be ended when the editor closes


class _Playtest(NamedTuple):
    report: "Report"
    page: bytes


class _Made(NamedTuple):
    view: Mapping[str, Any]
    playtest: _Playtest | None = None


@exposed(tool=True)
class EditorFairwayWorker(Node):
    """Serves Fairway's editor plugin, one job at a time. It is not for games, and may change."""

    progressed = signal("The job is still running.", share=float, doing=str)
    finished = signal("Brings what the job made.", view=dict)
    failed = signal("The job could not be done.", problem=str)

    def __init__(self) -> None:
        self._job: Job[_Made] | None = None
        self._stopped: list[Job[_Made]] = []
        self._playtest: _Playtest | None = None

    def read_playtest(self, paths: list[str], tuning_path: str, preset: str, target: float) -> None:
        """Finishes with a `ReportView`."""
        sources = [on_disk(path) for path in paths]
        file = on_disk(tuning_path) if tuning_path else None

        def work(progress: Progress) -> _Made:
            from fairway.editor.playtest_views import report_view
            from fairway.playtest.analysis import analyse
            from fairway.playtest.page import page

            tuning, warning = None, ""
            try:
                tuning = load_tuning(file) if file else None
            except TuningError as error:
                warning = f"Labels and aims are missing, for want of the tuning: {error}"
            report = analyse(sources, tuning, preset=preset, target=target, progress=progress)
            return _Made(report_view(report, warning), _Playtest(report, page(report).encode()))

        self._start(work)

    def plan_ratings(self, tuning_path: str) -> None:
        """Finishes with a `RatingsView` of the last playtest read. It writes nothing."""
        report, file = self._last_read().report, on_disk(tuning_path)

        def work(_: Progress) -> _Made:
            from fairway.editor.edits import OVER_THE_STARTERS
            from fairway.editor.playtest_views import ratings_view

            # A node with no file has the starters, and must keep them.
            before = read_limited(file) if file.exists() else OVER_THE_STARTERS.encode()
            return _Made(ratings_view(report, before, tuning_path))

        self._start(work)

    def tune_game(self, bots: list[str], encounter: str, target: float) -> None:
        """Finishes with a `TunedView`."""
        godot, project = Path(singleton("OS").call("get_executable_path")), on_disk("res://")

        def work(progress: Progress) -> _Made:
            from fairway.bots.tuner import tune_game
            from fairway.editor.bot_views import tuned_view

            tuned = tune_game(
                godot, project, bots, target=target, encounter=encounter, progress=progress
            )
            return _Made(tuned_view(tuned))

        self._start(work)

    def write_page(self, path: str) -> str:
        """The last playtest read, as HTML. Gives an error, or ""."""
        try:
            write_whole(on_disk(path), self._last_read().page)
        except OSError as error:
            return f"{path}: cannot be written: {error.strerror}"
        return ""

    def poll(self) -> bool:
        """Raises the signal that is due. False once there is no job."""
        job = self._job
        if job is None:
            return False
        if not job.outcome.done():
            self.progressed.emit(job.share, job.doing)
            return True
        self._job, error = None, job.outcome.exception()
        if error is None:
            view, playtest = job.outcome.result()
            self._playtest = playtest or self._playtest
            self.finished.emit(view)
        elif isinstance(error, UsageError):
            self.failed.emit(str(error))
        else:
            self.failed.emit(f"Fairway failed: {error!r}. The Output panel has more.")
            raise error
        return False

    def stop(self) -> None:
        """Forgets the job. No signal follows."""
        self._stopped = [job for job in self._stopped if not job.outcome.done()]
        if self._job:
            self._job.stop()
            self._stopped.append(self._job)
        self._job = None

    def close(self) -> None:
        """Like `stop()`, but waits until the bots' processes have ended."""
        self.stop()
        for job in self._stopped:
            job.stop(_STOP_SECONDS)

    def _start(self, work: Callable[[Progress], _Made]) -> None:
        self.stop()
        self._job = Job(work)

    def _last_read(self) -> _Playtest:
        if self._playtest is None:
            raise UsageError("no playtest has been read")
        return self._playtest
