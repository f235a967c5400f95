"""What the editor's Playtest, Bots and Packages docks ask of Python.

Each job imports what it needs on its own thread, so that neither start-up nor a click waits.
"""

import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from fairway.editor.background import Job
from fairway.editor.tuner_node import on_disk, save
from fairway.errors import UsageError
from fairway.progress import Progress
from fairway.tuning.loading import load_tuning
from fairway.tuning.reading import TuningError, read_limited
from godot import OS, Node, exposed, signal

if TYPE_CHECKING:
    from fairway.playtest.report import Report

_STOP_SECONDS = 5  # for bots' processes to be ended when the editor closes


class _Playtest(NamedTuple):
    report: "Report"
    page: bytes


class _Made(NamedTuple):
    view: Mapping[str, Any]
    playtest: _Playtest | None = None
    columns: Mapping[str, Any] | None = None
    problem: str = ""


@exposed(guarded=True, tool=True)
class EditorFairwayWorker(Node):
    """Serves Fairway's editor plugin, one job at a time. It is not for games, and may change."""

    progressed = signal("The job is still running.", share=float, doing=str)
    finished = signal("Brings what the job made.", view=dict)
    failed = signal("The job could not be done.", problem=str)
    columns_found = signal("Brings a `ColumnsView` of a playtest's tables.", view=dict)

    def __init__(self) -> None:
        self._job: Job[_Made] | None = None
        self._stopped: list[Job[_Made]] = []
        self._playtest: _Playtest | None = None

    def read_playtest(
        self,
        paths: list[str],
        tuning_path: str,
        preset: str,
        target: float,
        columns: dict[str, list[str]],
        build: str,
        old_build: str,
        old_paths: list[str],
    ) -> None:
        """Finishes with a `ReportView`. `columns` has the headings chosen for roles."""
        sources = [on_disk(path) for path in paths]
        against: list[Path | str] = [old_build] if old_build else [*map(on_disk, old_paths)]
        file = on_disk(tuning_path) if tuning_path else None

        def work(progress: Progress) -> _Made:
            from fairway.editor.playtest_views import columns_view, report_view
            from fairway.playtest.analysis import analyse
            from fairway.playtest.page import page
            from fairway.results.guess import ColumnsError

            tuning, warning = None, ""
            try:
                tuning = load_tuning(file) if file else None
            except TuningError as error:
                warning = f"Labels and aims are missing, for want of the tuning: {error}"
            try:
                report = analyse(
                    sources,
                    tuning,
                    columns=columns,
                    preset=preset,
                    build=build,
                    against=against,
                    target=target,
                    progress=progress,
                )
            except ColumnsError as error:
                wanted = columns_view(error.headings, error.guess, columns, is_needed=True)
                return _Made({}, None, wanted, f"{error.args[0]} Choose its columns below.")
            read = _Playtest(report, page(report).encode())
            found = columns_view(report.headings, report.columns, columns, is_needed=False)
            return _Made(report_view(report, warning), read, found)

        self._start(work)

    def plan_balance(self, tuning_path: str) -> None:
        """Finishes with a `BalanceView` of the last playtest read. It writes nothing."""
        report, file = self._last_read().report, on_disk(tuning_path)

        def work(_: Progress) -> _Made:
            from fairway.editor.edits import OVER_THE_STARTERS
            from fairway.editor.playtest_views import balance_view

            # A node with no file has the starters, and must keep them.
            before = read_limited(file) if file.exists() else OVER_THE_STARTERS.encode()
            return _Made(balance_view(report, before, tuning_path))

        self._start(work)

    def tune_game(self, asked: dict[str, Any], node: dict[str, Any]) -> None:
        """Finishes with a `TunedView`. `node` has the FairwayDifficulty's properties, if any."""
        godot, project = Path(OS.get_executable_path()), on_disk("res://")
        file = on_disk(node["tuning_path"]) if node.get("tuning_path") else None

        def work(progress: Progress) -> _Made:
            from fairway.bots.stage import Venue
            from fairway.bots.tasks import Errand
            from fairway.editor.bot_views import request_of, subject_of, tuned_view

            subject = subject_of(node, file)
            answer = Errand(request_of(asked), subject).run(Venue(godot, project), progress)
            return _Made(tuned_view(answer, subject))

        self._start(work)

    def list_packages(self) -> dict[str, Any]:
        """Gives a `PackagesView`."""
        from fairway.editor.package_views import packages_view

        return dict(packages_view(on_disk("res://")))

    def sync_packages(self, added: str, is_upgrade: bool) -> None:
        """Finishes with a `PackagesView`. `added` is a package to list first, or empty."""
        project, cache = on_disk("res://"), Path(OS.get_cache_dir(), "fairway")

        def work(progress: Progress) -> _Made:
            from fairway.editor.package_views import packages_view
            from fairway.packages.editor_tools import editor_tools
            from fairway.packages.sync import Sync, Tools

            def tools() -> Tools:
                progress(0, "Preparing the installer")
                return editor_tools(project, cache)

            host = Path(sys.prefix).parent.name
            try:
                Sync(project, host, tools, progress).run([added] if added else [], is_upgrade)
            except OSError as error:
                raise UsageError(f"Nothing was installed: {error}") from None
            return _Made(packages_view(project))

        self._start(work)

    def write_page(self, path: str) -> str:
        """The last playtest read, as HTML. Gives an error, or ""."""
        return save(path, self._last_read().page)

    def write_file(self, path: str, content: bytes) -> str:
        """Writes what a tab has made. Gives an error, or ""."""
        return save(path, content)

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
            view, playtest, columns, problem = job.outcome.result()
            self._playtest = playtest or self._playtest
            if columns:
                self.columns_found.emit(columns)
            if problem:
                self.failed.emit(problem)
            else:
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
