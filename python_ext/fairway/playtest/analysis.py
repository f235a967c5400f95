"""From a playtest's files to its report."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from fairway.errors import UsageError
from fairway.playtest import builds, names
from fairway.playtest.aims import Aims
from fairway.playtest.report import Report
from fairway.playtest.reporting import report_on
from fairway.playtest.scores import judge_scores
from fairway.progress import Progress, part_of, silent
from fairway.results.copies import without_older
from fairway.results.headings import Chosen
from fairway.results.reader import read_results
from fairway.results.results import Results
from fairway.tuning.encounters import key_for
from fairway.tuning.model import Tuning, shipped_tuning
from fairway.validation import suggestion


def analyse(
    paths: Sequence[Path],
    tuning: Tuning | None = None,
    *,
    columns: Chosen | None = None,
    preset: str = "",
    build: str = "",
    against: Sequence[Path | str] = (),
    target: float = 0.7,
    trusts_logs: bool = True,
    progress: Progress = silent,
) -> Report:
    """`tuning` gives labels and aims, and `against` an older build: by its files, or by its name.

    `target` is the default preset's aim. Unless `trusts_logs`, it replaces the logs' aims too.
    Raises `UsageError`.
    """
    encounters = names.encounter_names(tuning)
    old_paths = [each for each in against if isinstance(each, Path)]
    old_names = [each for each in against if isinstance(each, str)]
    kind_of = partial(key_for, tuning.encounters if tuning else {})
    read = partial(read_results, columns=columns, is_known=encounters.__contains__, kind_of=kind_of)
    halfway = 0.25 if old_paths else 0.45
    results = read(paths, without=old_paths, progress=part_of(progress, 0, halfway))
    old = read(old_paths, progress=part_of(progress, halfway, 0.45)) if old_paths else None

    mark = tuning.mark if tuning else ""
    starters = {each.label for each in shipped_tuning().presets.values()}
    if tuning is None and any(each.preset in starters for each in results.contexts):
        tuning = shipped_tuning()
    presets = names.preset_names(tuning)
    for each in [results] if old is None else [results, old]:
        names.unify_encounters(each, encounters)
        names.unify_presets(each, presets)
        judge_scores(each, tuning)
        if preset:
            _keep_preset(each, presets(preset))

    if old is not None:
        builds.split(old, "", [])
    listing, older = builds.split(results, build, old_names, old, mark)
    if old is not None:
        if older is not None:
            raise UsageError("a report can be against files or against a build's name, not both")
        without_older(results, older := old)
        results.notes += [f"Of the older results: {n}" for n in old.notes if n not in results.notes]
    aims = Aims(tuning, target, trusts_logs)
    report = report_on(results, tuning, aims, part_of(progress, 0.45, 1), older)
    return replace(report, builds=listing)


def _keep_preset(results: Results, preset: str) -> None:
    wanted = [each.preset == preset for each in results.contexts]
    if not any(wanted):
        known = (each.preset for each in results.contexts if each.preset)
        hint = suggestion(preset, known) or "The files name no preset."
        raise UsageError(f"no result was played on the preset {preset!r:.100}. {hint}")
    results.keep(bytes(map(wanted.__getitem__, results.context)))
