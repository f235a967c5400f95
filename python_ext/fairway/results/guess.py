"""Guesses from their cells what columns are for, when their headings do not say."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import groupby, permutations

from fairway.errors import UsageError
from fairway.results.cells import OUTCOMES
from fairway.results.header import HEADER_WITHIN, ROWS_SAMPLED, Header
from fairway.results.headings import (
    COMMON,
    Chosen,
    Places,
    key,
    locate,
    match,
    name_parts,
    option,
    quoted,
)
from fairway.results.layouts import counts, scores
from fairway.results.records import SEPARATORS
from fairway.results.sample import Sample, sample_at

_MOST_LISTED = 30
# These name a player in some files and a match or a row in others, so their cells must agree.
_PERHAPS_PLAYERS = {"gameid", "id", "name", "deviceid", "clientid", "installid", "accountid"}
_AN_ID = re.compile(r"(?!trial|attempt|try|row|build|version|event).*(id|no|nr|number|name|code)")
_A_MEASURE = re.compile(r"[-+]?[0-9]*[.,][0-9]+|[0-9]{1,4}[-/.:][0-9]{1,2}[-/.:].*|")


class ColumnsError(UsageError):
    """A table's columns must be named. `guess` has the headings that look right for each role."""

    def __init__(self, problem: str, headings: Sequence[str], guess: Chosen) -> None:
        super().__init__(problem)
        self.headings, self.guess = [heading for heading in headings if heading], guess

    def __str__(self) -> str:
        wanted = dict(self.guess)
        if not wanted.keys() & {"result", "lost", "wins", "losses"}:
            wanted["result"] = ["HEADING"]
        more = " and more" * (len(self.headings) > _MOST_LISTED)
        return (
            f"{self.args[0]} Its headings are {quoted(self.headings[:_MOST_LISTED])}{more}. "
            "Name the columns, with nothing after the = of any that it lacks. For example:"
            f"\n  {option(wanted)}"
        )


class NoResultsError(UsageError):
    """The file holds no results at all, as far as can be told."""


def not_understood(top: Sequence[str], chosen: Chosen) -> UsageError:
    """For a file in which no line is a known header."""
    problem = "needs a header with a column named result (win or loss, or 1 or 0)."
    sample = _likeliest(top)
    if sample is None:
        return NoResultsError(problem)
    places = {role: own for role, own in locate(sample.headings, chosen).items() if own}
    places |= match(sample.headings, [*counts.HEADINGS[:2], *COMMON], places)
    outcomes = [at for at in sample.unused(places) if _is_outcome(sample.column(at))]
    if outcomes and "result" not in places:
        places["result"] = [max(outcomes, key=lambda at: not sample.column(at)[0].isdigit())]
    named = places | _names(sample, places, sure=False)
    if "result" in places:
        places = named
    elif found := _counts(sample, named):
        places = named | found
    return ColumnsError(problem, sample.headings, _worded(sample, places))


def with_names(header: Header, chosen: Chosen) -> Chosen:
    """`chosen`, and a column that is surely the player's.

    Raises `ColumnsError` if the table lacks a player or an encounter that another column may hold.
    """
    sample, places = header.sample, header.places
    declined: Places = {role: [] for role, names in chosen.items() if not names}
    found = _names(sample, declined | places, sure=True)
    if (
        "player" in found
        and key(heading := sample.headings[found["player"][0]]) in _PERHAPS_PLAYERS
    ):
        return {**chosen, "player": [heading]}
    if not header.layout.has_players and found.get("player"):
        is_id = _AN_ID.fullmatch(key(sample.headings[found["player"][0]]))
        found = found if is_id else {}
    if header.layout is scores.LAYOUT and not chosen.keys() & {"score", "result"}:
        outcomes = [at for at in sample.unused(places) if _is_outcome(sample.column(at))]
        found |= {"result": outcomes[:1]} if outcomes else {}
    if found:
        problem = f"has no column named {' or '.join(found)}."
        raise ColumnsError(problem, sample.headings, _worded(sample, places | found))
    return chosen


def _worded(sample: Sample, places: Places) -> Chosen:
    places = places | {"encounter": name_parts(sample.headings, places)}
    roles = ("player", "encounter", "result", "lost", "attempts", "wins", "losses")
    return sample.named({role: places[role] for role in roles if places.get(role)})


def _likeliest(top: Sequence[str]) -> Sample | None:
    """The first line of words that is as wide as most lines."""
    widths = Counter((line.count(each), each) for line in top[:100] for each in SEPARATORS)
    usual = [pair for pair, _ in widths.most_common() if pair[0]]
    for start in range(min(len(top), HEADER_WITHIN)) if usual else ():
        sample = sample_at(top, start, usual[0][1], ROWS_SAMPLED)
        words = sum(any(map(str.isalpha, heading)) for heading in sample.headings)
        if sample.rows and words > max(usual[0][0] / 2, 1):
            return sample
    return None


def _names(sample: Sample, places: Places, sure: bool) -> Places:
    """Columns for the player and the encounter, where `places` lacks them."""
    columns = {at: sample.column(at) for at in sample.unused(places)}
    columns = {at: cells for at, cells in columns.items() if _repeats_names(cells)}
    found: Places = {}
    if "player" not in places:
        ranks = {at: _like_players(sample.headings[at], cells) for at, cells in columns.items()}
        if likely := [at for at in columns if any(ranks[at]) or not sure]:
            found["player"] = [best := max(likely, key=ranks.__getitem__)]
            del columns[best]
    if "encounter" not in places and columns:
        found["encounter"] = [next(iter(columns))]
    return found


def _repeats_names(cells: list[str]) -> bool:
    names = set(cells)
    is_one = len(names) < 2 and len(cells) < ROWS_SAMPLED  # more may follow a full sample
    is_other = all(name.lower() in OUTCOMES for name in names) or any(
        map(_A_MEASURE.fullmatch, names)
    )
    return not is_one and not is_other and len(names) <= 0.75 * len(cells)


def _like_players(heading: str, cells: list[str]) -> tuple[bool, bool, bool]:
    """By its heading, or because each value has one long run of rows."""
    runs = sum(1 for _ in groupby(cells))
    in_runs = 1 < runs == len(set(cells)) <= len(cells) / 3
    return key(heading) in _PERHAPS_PLAYERS, bool(_AN_ID.fullmatch(key(heading))), in_runs


def _is_outcome(cells: list[str]) -> bool:
    meanings = {OUTCOMES.get(cell.lower()) for cell in cells}
    return meanings == {True, False}


def _counts(sample: Sample, places: Places) -> Places:
    """Two columns of whole numbers, of which the second is never the larger."""
    known = [at for role in ("attempts", "wins") for at in places.get(role, ())]
    columns = {at: sample.column(at) for at in [*known, *sample.unused(places)][:_MOST_LISTED]}
    numbers = {
        at: [int(cell[:9]) for cell in cells]
        for at, cells in columns.items()
        if all(map(str.isdecimal, cells))
    }
    for first, second in permutations(numbers, 2):
        found = {"attempts": [first], "wins": [second]}
        agrees = all(places.get(role, own) == own for role, own in found.items())
        if agrees and all(map(int.__ge__, numbers[first], numbers[second])):
            return found
    return {}
