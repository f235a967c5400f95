"""Recorded wins and losses, played again through a director."""

import csv
import io
import math
from collections.abc import Iterable, Iterator
from pathlib import Path
from statistics import mode
from typing import NamedTuple

from fairway.director.director import DirectorState, Reason, State
from fairway.errors import UsageError
from fairway.game.game import Game
from fairway.odds import logit
from fairway.results.chronology import by_player
from fairway.results.reader import ROLES, read_results
from fairway.results.results import FAIR, UNJUDGED, UNKNOWN, Results
from fairway.tuning.director_settings import DirectorSettings
from fairway.tuning.encounters import MAIN_SKILL, EncounterSpec
from fairway.tuning.model import Tuning, shipped_tuning
from fairway.words import inert

MAX_BYTES = 4_000_000
MAX_RESULTS = 100_000
_PLAIN_ROLES = ("result", "lost", "fair", "unfair", "returned", "step")
_ALL_ROLES = (*_PLAIN_ROLES, "encounter", "aim", "margin", "score", "par")
_UNNAMED = "(unnamed)"  # since an empty cell is taken for a slip


class Played(NamedTuple):
    won: bool
    fair: bool = True
    returned: bool = False  # the player came back just before this encounter
    director_step: int = 0  # the step it was played at
    encounter: str = ""
    aim: float = UNKNOWN
    margin: float = UNKNOWN
    score: float = UNKNOWN
    par: float = UNKNOWN


class Recording(NamedTuple):
    games: list[list[Played]]
    notes: list[str]


class Replayed(NamedTuple):
    """Where a result left the director."""

    step: int
    state: State
    average: float
    reason: Reason
    change: int


def replay(
    played: list[Played], settings: DirectorSettings, tuning: Tuning, keeps_aims: bool = True
) -> Iterator[Replayed]:
    """Starts at the first result's step, as a game loaded from a save did.

    The `tuning` has the encounters' ratings. Unless it `keeps_aims`, all aim for the settings'.
    """
    if not keeps_aims:
        played = [result._replace(aim=UNKNOWN) for result in played]
    aimed = [result for result in played if result.aim > 0]
    if usual := [result for result in aimed if not result.encounter] or aimed:
        settings = settings.model_copy(update={"target": mode(result.aim for result in usual)})
    roster = {each.encounter: _spec(each, tuning) for each in played if each.encounter}
    roster |= {each.encounter: _spec(each, tuning) for each in played if _tells_best(each)}
    game = Game(shipped_tuning(), {}, seed=0, settings=settings, encounters=roster)
    step = min(max(played[0].director_step, -settings.max_ease), settings.max_toughen)
    game.director.restore(DirectorState(step=step, average=settings.target, results=0))
    for result in played:
        if result.returned:
            game.resume()
        if game.begin_encounter(result.encounter).par and not math.isnan(result.score):
            ended = game.end_scored_encounter(result.score, result.fair)
        else:
            margin = None if math.isnan(result.margin) else result.margin
            ended = game.end_encounter(result.won, result.fair, margin)
        yield Replayed(ended.step, ended.state, ended.average, ended.reason, ended.change)


def _tells_best(result: Played) -> bool:
    """Whether it shows that a better score is a higher one, or a lower."""
    return bool(result.encounter) and result.par > 0 and abs(result.score - result.par) > 0


def _spec(result: Played, tuning: Tuning) -> EncounterSpec:
    """The encounter as it stood on the level that was played."""
    spec, changes = tuning.encounter(result.encounter) or EncounterSpec(), dict[str, object]()
    if result.aim > 0:
        changes["target"] = result.aim
        if spec.rating is not None:
            usual = tuning.aim(tuning.default_level, result.encounter)
            changes["rating"] = spec.rating - logit(result.aim) + logit(usual)
    if _tells_best(result):
        is_high = result.won == (result.score > result.par)
        changes |= {"par": result.par, "best": "high" if is_high else "low"}
    return spec.model_copy(update=changes | {"skill": MAIN_SKILL})


def write_results(played: Iterable[Played]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(Played._fields)
    for result in played:
        measures = ("" if math.isnan(each) else f"{each:.12g}" for each in result[5:])
        writer.writerow([*map(int, result[:4]), inert(result.encounter or _UNNAMED), *measures])
    return text.getvalue()


def read_recording(path: Path) -> Recording:
    """A table is one game, in the order of its rows. Logs are one for each player."""
    if path.is_file() and path.stat().st_size > MAX_BYTES:
        raise UsageError(f"{path}: a results file may be at most {MAX_BYTES // 10**6} MB")
    results = _read(path, _PLAIN_ROLES)
    if "aim" in map(str.lower, results.headings):  # so its names are the game's, and not notes
        results = _read(path, _ALL_ROLES)
    if len(results) > MAX_RESULTS:
        raise UsageError(f"{path}: may hold at most {MAX_RESULTS:,} results")
    if not results:
        raise UsageError(f"{path}: has no results below its header")
    if UNJUDGED in results.status:
        raise UsageError(f"{path}: has scores, but needs a result for each as well")
    contexts, names = list(results.contexts), list(results.encounters)

    def played(row: int) -> Played:
        context, name = contexts[results.context[row]], names[results.encounter[row]]
        return Played(
            won=bool(results.wins[row]),
            fair=results.status[row] == FAIR,
            returned=context.returned,
            director_step=context.step or 0,
            encounter="" if name == _UNNAMED else name,
            aim=min(max(context.aim, 0.01), 0.99) if context.aim else UNKNOWN,
            margin=_known(results.margin[row]),
            score=_known(results.score[row]),
            par=context.par or UNKNOWN,
        )

    return Recording([list(map(played, rows)) for rows in by_player(results)], results.notes)


def _read(path: Path, roles: tuple[str, ...]) -> Results:
    return read_results([path], {role: () for role in ROLES if role not in roles})


def _known(measure: float) -> float:
    """The one NaN, so that equal results compare equal."""
    return UNKNOWN if math.isnan(measure) else measure
