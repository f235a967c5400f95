"""The four things that bots can be asked to do, for the command line and the editor alike."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, Literal

from fairway.bots import findings
from fairway.bots.budget import USUAL_ENCOUNTERS, Budget
from fairway.bots.runs import USUAL_RUNS, Run, play_runs, usual_length
from fairway.bots.search import STRENGTHS
from fairway.bots.stage import Venue, staged
from fairway.bots.strengths import FEWEST_EACH, tune_encounters
from fairway.bots.subject import Subject
from fairway.bots.sweep import play_sweep, read_sweep
from fairway.bots.trials import Play
from fairway.bots.tuned import TunedGame
from fairway.bots.tuner import tune_director
from fairway.errors import UsageError
from fairway.progress import Progress, part_of, silent
from fairway.simulation.findings import Findings
from fairway.tuning.encounters import is_pattern
from fairway.words import counted, listed

MAX_BOTS = 20
_TUNING_SHARE = 0.75  # of a budget that must also cover the check

Task = Literal["director", "each", "check", "sweep"]


@dataclass(frozen=True)
class Request:
    bots: Sequence[str]
    task: Task = "director"
    names: Sequence[str] = ()  # of encounters
    presets: Sequence[str] = ()
    sweep: str = ""
    target: float | None = None  # for the director's task, in place of the encounter's own aim
    strengths: tuple[float, float] = STRENGTHS
    encounters: int = USUAL_ENCOUNTERS
    minutes: float | None = None
    runs: int = USUAL_RUNS


@dataclass(frozen=True)
class Answer:
    findings: list[Findings]
    notes: list[str] = field(default_factory=list)
    director: TunedGame | None = None
    strengths: dict[str, float] = field(default_factory=dict)  # to write, by encounter
    runs: list[Run] = field(default_factory=list)

    def whole(self) -> Findings:
        return Findings(
            title=self.findings[0].title,
            method=" ".join(each.method for each in self.findings),
            data={key: value for each in self.findings for key, value in each.data.items()},
            rows=[],
            tables=[table for each in self.findings for table in each.tables],
            charts=[chart for each in self.findings for chart in each.charts],
            flags=[*(flag for each in self.findings for flag in each.flags), *self.notes],
        )

    def data(self) -> dict[str, Any]:
        """As `--json` prints it."""
        whole = self.whole()
        return {**whole.data, "words": [*whole.data.get("words", ()), *whole.flags]}


Work = Callable[[Play, Budget, Progress], Answer]


class Errand:
    """Making one checks the request, before any engine starts. Both steps raise `UsageError`."""

    def __init__(self, request: Request, subject: Subject) -> None:
        self._request, self._subject = request, subject
        self._bots = list(dict.fromkeys(request.bots))
        if not 0 < len(self._bots) <= MAX_BOTS:
            raise UsageError(f"give from 1 to {MAX_BOTS} bots")
        self._names, self._presets = subject.names(request.names), subject.presets(request.presets)
        self._work: Work = getattr(self, f"_plan_{request.task}")()

    def run(self, venue: Venue, progress: Progress = silent) -> Answer:
        with staged(venue, self._subject) as stage:
            answer = self.run_with(stage.play, progress)
        answer.notes.extend(
            f"While {b} played, Godot logged {e}" for b, e in stage.logged().items()
        )
        return answer

    def run_with(self, play: Play, progress: Progress = silent) -> Answer:
        request = self._request
        answer = self._work(play, Budget(request.encounters).within(request.minutes), progress)
        patterns = [name for name in self._subject.tuning.encounters if is_pattern(name)]
        if patterns and not request.names and request.task != "director":
            answer.notes.append(f"Nothing was played for {listed(patterns)}; name one that fits.")
        return answer

    def _plan_director(self) -> Work:
        request, subject = self._request, self._subject
        if len(request.names) > 1:
            raise UsageError("the director is tuned at one encounter; name only one")
        name = request.names[0] if request.names else ""
        tune = partial(tune_director, name=name, target=request.target, strengths=request.strengths)

        def work(play: Play, budget: Budget, progress: Progress) -> Answer:
            tuned = tune(play, subject, self._bots, budget, progress=progress)
            return Answer([findings.of_director(tuned)], director=tuned)

        return work

    def _plan_each(self) -> Work:
        if not self._names:
            source = self._subject.source
            raise UsageError(f"there are no encounters in {source}; list them under [encounters]")
        self._need(
            2 * FEWEST_EACH * len(self._names), f"tune {counted(len(self._names), 'encounter')}"
        )
        self._subject.with_strengths(dict.fromkeys(self._names, 1.0))  # the file's layout allows it
        return self._tune_each

    def _plan_check(self) -> Work:
        if not self._request.runs:
            raise UsageError("a check needs at least one run")
        self._need(self._run_length(), "play one run of each preset")
        return partial(self._check, self._subject, "")

    def _plan_sweep(self) -> Work:
        subject, names = self._subject, self._names
        sweep = read_sweep(self._request.sweep, subject)
        if len(self._request.presets) > 1:
            raise UsageError("a sweep is played on one preset; name only one")
        preset = self._presets[0] if self._request.presets else subject.tuning.default_level
        self._need(len(sweep.overrides), f"try {len(sweep.overrides)} values")

        def work(play: Play, budget: Budget, progress: Progress) -> Answer:
            swept = play_sweep(
                play,
                subject,
                self._bots,
                budget,
                sweep=sweep,
                names=names,
                preset=preset,
                progress=progress,
            )
            return Answer([findings.of_sweep(sweep, swept, preset, names)])

        return work

    def _tune_each(self, play: Play, budget: Budget, progress: Progress) -> Answer:
        runs = self._request.runs
        has_check = runs > 0 and self._run_length() <= budget.encounters * (1 - _TUNING_SHARE)
        tuned = tune_encounters(
            play,
            self._subject,
            self._bots,
            budget.share(_TUNING_SHARE) if has_check else budget,
            names=self._names,
            strengths=self._request.strengths,
            progress=part_of(progress, 0, _TUNING_SHARE if has_check else 1),
        )
        found, changes, left = (
            findings.of_encounters(tuned),
            tuned.changes(),
            budget.less(tuned.played),
        )
        needed = self._run_length() * (len(self._bots) + 1)  # one more, for a weak bot's retries
        if not (has_check and left.has_time_for(needed, tuned.pace)):
            skipped = ["The budget left no room to check the presets and the whole run."]
            return Answer([found], skipped if runs else [], strengths=changes)
        subject, rest = self._subject.with_strengths(changes), part_of(progress, _TUNING_SHARE, 1)
        check = self._check(subject, ", with the new strengths" * bool(changes), play, left, rest)
        return replace(check, findings=[found, *check.findings], strengths=changes)

    def _check(
        self, subject: Subject, words: str, play: Play, budget: Budget, progress: Progress
    ) -> Answer:
        count = self._request.runs
        runs = play_runs(
            play,
            subject,
            self._bots,
            budget,
            names=self._names,
            presets=self._presets,
            count=count,
            progress=progress,
        )
        return Answer([findings.of_runs(runs, count, words)], runs=runs)

    def _run_length(self) -> int:
        return usual_length(self._subject, self._names, self._presets)

    def _need(self, encounters: int, purpose: str) -> None:
        if encounters > self._request.encounters:
            raise UsageError(
                f"a budget of {self._request.encounters:,} encounters is too small to {purpose}; "
                f"allow at least {encounters:,}, or ask for less"
            )
