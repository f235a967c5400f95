"""`simulate people`: the ratings and the director against real players' recorded results."""

import math
from argparse import ArgumentParser, Namespace
from functools import partial
from pathlib import Path
from statistics import fmean, median, quantiles

from fairway.results.chronology import by_player
from fairway.results.reader import read_results
from fairway.results.results import FAIR, UNJUDGED, Results
from fairway.simulation import (
    Column,
    Findings,
    Runner,
    Study,
    Table,
    UsageError,
    add_director_settings,
    predictions,
    tracking,
)
from fairway.tuning.director_settings import DirectorSettings
from fairway.tuning.model import Tuning
from fairway_tools.simulate.lineup import line_up

_FEWEST_RESULTS, _MOST_RESULTS = 100, 200_000


def _add_arguments(parser: ArgumentParser) -> None:
    words = "results, with wins and losses or with scores, as `fairway playtest` reads them"
    parser.add_argument("results", type=Path, metavar="FILE", help=words)
    add_director_settings(parser, several=True)
    parser.set_defaults(preset=None)


def _run(args: Namespace, runner: Runner) -> Findings:
    results = read_results([args.results])
    results.keep([status in (FAIR, UNJUDGED) for status in results.status])
    if not _FEWEST_RESULTS <= len(results) <= _MOST_RESULTS:
        allowed = f"{_FEWEST_RESULTS} to {_MOST_RESULTS:,}"
        raise UsageError(f"{args.results}: has {len(results):,} results; this takes {allowed}")
    if not any(map(math.isnan, results.score)):
        return _tracking(results, line_up(args, runner.tuning).directors, runner)
    if any(wins + losses != 1 for wins, losses in zip(results.wins, results.losses, strict=True)):
        raise UsageError(f"{args.results}: needs a row for each attempt, in the order played")
    return _predictions(results)


def _predictions(results: Results) -> Findings:
    rows = list(range(len(results)))
    if not any(map(math.isnan, results.time)):
        rows.sort(key=lambda row: (results.time[row], results.number[row]))
    attempts = [
        predictions.Attempt(results.player[row], results.encounter[row], bool(results.wins[row]))
        for row in rows
    ]
    losses = predictions.log_losses(attempts)
    names = ("Fairway's Ratings", "A tuned Elo rating", "The overall win rate")
    columns = [Column("Predicted by"), Column("Log loss", ".4f")]
    return Findings(
        title="Predicting real players' results",
        method=f"{len(attempts):,} results of {len(results.players):,} players, each predicted "
        f"before it was learnt from. The first {predictions.WARM_UP:.0%} are not scored, and Elo "
        "is tuned on them. A lower log loss is better.",
        data={"results": len(attempts), "log_loss": losses._asdict()},
        rows=[{"predicted_by": name, "log_loss": n} for name, n in losses._asdict().items()],
        tables=[Table("Predictions", columns, list(zip(names, losses, strict=True)))],
        flags=results.notes,
    )


def _track(
    par: float, _: Tuning, case: tuple[list[float], DirectorSettings, bool]
) -> tracking.Tracking:
    return tracking.track(case[0], par, *case[1:])


def _tracking(results: Results, directors: dict[str, DirectorSettings], runner: Runner) -> Findings:
    players = [[results.score[row] for row in rows] for rows in by_player(results)]
    players = [scores for scores in players if len(scores) >= tracking.FEWEST_RUNS]
    if not players or len(results.encounters) > 1:
        raise UsageError(f"this needs one encounter, and players with {tracking.FEWEST_RUNS} runs")
    par = quantiles([score for scores in players for score in scores], n=10)[2]
    if par <= 0:
        raise UsageError("this needs scores that are mostly above 0")
    ways = {name: (settings, False) for name, settings in directors.items()}
    ways |= {f"{n}, by score": (s, True) for n, s in directors.items() if s.policy == "learning"}
    figures = {}
    for name, way in ways.items():
        cases = [(scores, *way) for scores in players]
        off, changes, runs = zip(*runner.map(partial(_track, par), cases, name), strict=True)
        figures[name] = tracking.Tracking(fmean(off), fmean(changes), median(runs))
    columns = [Column("Director"), Column("Off target", ".3f"), Column("Changes in 100", ".1f")]
    columns.append(Column("Runs to get near", "g"))
    return Findings(
        title="The director on real players' scores",
        method=f"{len(players):,} players with {tracking.FEWEST_RUNS} runs or more. A run is won "
        f"at {par:g}, which 70% of all runs reach, times the strength. The first "
        f"{tracking.WARM_UP} runs do not count towards the win rate.",
        data={"par": par, "directors": {name: each._asdict() for name, each in figures.items()}},
        rows=[{"director": name, **each._asdict()} for name, each in figures.items()],
        tables=[Table("Directors", columns, [[name, *each] for name, each in figures.items()])],
        flags=results.notes,
    )


STUDY = Study(
    "Test the ratings, or the director, on real players' results.", 1, _add_arguments, _run
)
