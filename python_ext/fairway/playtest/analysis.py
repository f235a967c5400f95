"""From a playtest's files to its report."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from statistics import median

from fairway.difficulty.odds import AVERAGE_ODDS, logistic
from fairway.difficulty.roster import EncounterSpec
from fairway.difficulty.tuning import Tuning
from fairway.difficulty.validation import suggestion
from fairway.errors import UsageError
from fairway.intervals import Z95
from fairway.playtest.fit import Fit
from fairway.playtest.flags import advice_on, advice_on_too_few, find_flags
from fairway.playtest.names import Roster
from fairway.playtest.order import order_of_play
from fairway.playtest.report import EncounterReport, PresetReport, Report
from fairway.playtest.results import LOST, UNFAIR, WON, Results
from fairway.playtest.sources import read_results
from fairway.playtest.steps import director_report
from fairway.playtest.tally import Count, Tally
from fairway.playtest.words import counted, percent
from fairway.progress import Progress, part_of, silent

_CURVE_LEVEL = re.compile(r"Level [0-9]+")  # as the recorder names an unnamed encounter


def analyse(
    paths: Sequence[Path],
    tuning: Tuning | None = None,
    *,
    preset: str = "",
    target: float = 0.7,
    progress: Progress = silent,
) -> Report:
    """`tuning` gives encounters their labels and their own aims. Raises `UsageError`."""
    results = read_results(paths, preset, part_of(progress, 0, 0.45))
    if preset and not results:
        hint = suggestion(preset, filter(None, results.presets)) or "The files name no preset."
        raise UsageError(f"no result was played on the preset {preset!r:.100}. {hint}")
    return report_on(results, tuning, target, part_of(progress, 0.45, 1))


def report_on(
    results: Results, tuning: Tuning | None = None, target: float = 0.7, progress: Progress = silent
) -> Report:
    unfair = results.outcome.count(UNFAIR)
    if not (fair := len(results) - unfair):
        raise UsageError(" ".join(["there is no fair result to report on.", *results.notes]))
    tally = Tally(results, part_of(progress, 0, 0.3))
    fit = Fit(tally.histories, len(results.encounters), part_of(progress, 0.3, 1))
    roster = Roster(tuning.encounters if tuning else {})
    found = []
    for name, at in results.encounters.items():
        spec = roster.spec(name)
        is_level = name in results.logged and not spec and bool(_CURVE_LEVEL.fullmatch(name))
        each = _encounter(name, spec or EncounterSpec(), tally.counts[at], fit, at, target)
        found.append(replace(each, is_curve_level=is_level))
    played = order_of_play(tally)
    order = played or sorted(range(len(found)), key=lambda at: found[at].rating)
    encounters = [found[at] for at in order]
    flags = find_flags(encounters, order, tally, fit, ordered=bool(played))
    encounters = [replace(each, flags=own) for each, own in zip(encounters, flags, strict=True)]
    director, director_advice = director_report(results, fit.slope, target)

    notes = list(results.notes)
    if unfair:
        notes.append(f"Left {counted(unfair, 'unfair result')} out of win rates and ratings.")
    if not played:
        notes.append("Players meet the encounters in no fixed order, so they are sorted by rating.")
    win_rate = results.outcome.count(WON) / fair
    return Report(
        summary=f"{counted(len(results.players), 'player')} made {counted(fair, 'attempt')} at "
        f"{counted(len(found), 'encounter')}, and won {percent(win_rate)}.",
        results=fair,
        players=len(results.players),
        files=results.files,
        win_rate=win_rate,
        target=target,
        ordered=bool(played),
        encounters=encounters,
        advice=[*advice_on(encounters), *director_advice, *advice_on_too_few(encounters)],
        director=director,
        presets=_presets(results, tally),
        notes=notes,
    )


def _encounter(
    name: str, spec: EncounterSpec, count: Count, fit: Fit, at: int, target: float
) -> EncounterReport:
    rating, doubt = fit.rating(at)
    half = Z95 * math.sqrt(doubt**2 + fit.shared_variance)
    low, high = count.win_interval()
    return EncounterReport(
        name=name,
        label=spec.label or name or "(unnamed)",
        attempts=count.attempts,
        players=count.players,
        wins=count.wins,
        win_rate=count.wins / (count.attempts or 1),
        win_rate_low=low,
        win_rate_high=high,
        retries=count.retries / count.winners if count.winners else None,
        never_won=count.players - count.winners,
        stopped=count.stopped,
        stopped_beaten=count.stopped_beaten,
        rating=rating,
        rating_low=rating - half,
        rating_high=rating + half,
        chance=logistic(AVERAGE_ODDS - rating),
        chance_low=logistic(AVERAGE_ODDS - rating - half),
        chance_high=logistic(AVERAGE_ODDS - rating + half),
        aim=spec.target or target,
        seconds=median(count.seconds) if count.seconds else None,
        margin=median(count.margins) if count.margins else None,
        is_curve_level=False,
        flags=[],
    )


def _presets(results: Results, tally: Tally) -> list[PresetReport]:
    outcomes = Counter(zip(results.preset, results.outcome, strict=True))
    names = list(results.presets)
    presets = []
    for at, players in tally.preset_players.most_common():
        wins, attempts = outcomes[at, WON], outcomes[at, WON] + outcomes[at, LOST]
        if names[at]:
            presets.append(PresetReport(names[at], players, attempts, wins / attempts))
    return presets
