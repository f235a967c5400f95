"""From results to their report."""

from collections.abc import Iterator

from fairway.playtest import advice, figures
from fairway.playtest.aims import Aims
from fairway.playtest.comparison import compare
from fairway.playtest.flags import CHECKS
from fairway.playtest.flags.evidence import Evidence
from fairway.playtest.funnel import funnel
from fairway.playtest.order import order_of_play
from fairway.playtest.report import Report
from fairway.playtest.steps import director_report
from fairway.playtest.study import Study
from fairway.progress import Progress, part_of, silent
from fairway.results.results import NOBODY, UNFAIR, UNFINISHED, Results
from fairway.tuning.model import Tuning
from fairway.words import counted, listed, percent


def report_on(
    results: Results,
    tuning: Tuning | None = None,
    aims: Aims | None = None,
    progress: Progress = silent,
    against: Results | None = None,
) -> Report:
    """`against` are the results of an older build."""
    aims = aims or Aims(tuning, 0.7, trusts_logs=True)
    share = len(results) / (len(results) + len(against or ()) or 1)
    study = Study(results, tuning, aims, part_of(progress, 0, share))
    journeys, sums, fit = study.journeys, study.sums, study.fit
    comparison = None
    if against is not None:
        comparison = compare(study, Study(against, tuning, aims, part_of(progress, share, 1)))
    changes = comparison.changes if comparison else {}
    played = order_of_play(journeys, list(results.encounters))
    stages = funnel(results, journeys, played)
    found = list(figures.of_encounters(study, stages, changes))
    order = played or sorted(range(len(found)), key=lambda at: found[at].rating)
    followed = len(results.players) - (NOBODY in results.players)
    players = max(followed, *(each.players or 0 for each in found)) or None
    game = figures.of_preset("", "The game", sums.game, players)
    presets = figures.of_presets(study)

    encounters = {at: found[at] for at in order}
    evidence = Evidence(
        game, presets, encounters, bool(played), sums, stages, fit, aims, journeys, changes
    )
    raised = [each for check in CHECKS for each in check.raised(evidence)]
    for subject, flag in raised:
        subject.flags.append(flag)
    director, on_director = director_report(results, sums, fit.slope)
    advised = [*advice.on_presets(raised, game, len(presets)), *advice.on_encounters(raised)]
    report = Report(
        summary=f"{counted(players, 'player') if players else 'Players'} made "
        f"{counted(game.attempts, 'attempt')} at {counted(len(found), 'encounter')}, and won "
        f"{percent(game.win_rate)} against an aim of {percent(game.target)}.",
        results=game.attempts,
        players=players,
        files=results.files,
        win_rate=game.win_rate,
        target=game.target,
        level_shift=sums.level_shift,
        flags=game.flags,
        ordered=bool(played),
        encounters=list(encounters.values()),
        advice=sorted(advised + on_director, key=lambda each: not each.is_fault),
        director=director,
        presets=presets,
        builds=[],
        comparison=[],
        notes=[*results.notes, *_notes(results, tuning, aims, bool(played))],
        headings=results.headings,
        columns=results.columns,
    )
    if comparison:
        none = ["Nothing has surely become harder or easier."] * bool(changes)
        report.comparison.extend(
            [*(report.flagged(("harder", "easier")) or none), comparison.method]
        )
    return report


def _notes(results: Results, tuning: Tuning | None, aims: Aims, ordered: bool) -> Iterator[str]:
    if unfair := results.status.count(UNFAIR):
        yield f"Left {counted(unfair, 'unfair result')} out of win rates and ratings."
    if unfinished := results.status.count(UNFINISHED):
        yield f"Left {counted(unfinished, 'unfinished encounter')} out of win rates and ratings."
    if NOBODY in results.players and len(results.players) > 1:
        yield "Totals were added to the other results; remove them if they sum up the same play."
    unaimed = {each.preset: each for each in results.contexts if each.preset and each.aim is None}
    if guessed := [name for name in unaimed if not tuning or aims.place(name) is None]:
        words = [f"{name} {percent(aims.of(unaimed[name], ''))}" for name in guessed]
        yield f"No tuning file gives the aims of these presets, so they are: {listed(words)}."
    if not ordered:
        yield "Players meet the encounters in no fixed order, so they are sorted by rating."
