"""Finds the tables, and the results, that were sent in twice."""

import math
import re
from array import array
from collections.abc import Iterator, Sequence
from itertools import compress, pairwise
from pathlib import Path
from typing import NamedTuple

from fairway.results.results import Results
from fairway.words import counted, listed

_NO_COINCIDENCE = 10  # attempts that are the same in two tables
_DAY = 86_400  # seconds
_COPY_NAME = re.compile(r"( ?\([0-9]+\)|[-_ ]+copy( ?\(?[0-9]+\)?)?)$", re.IGNORECASE)


class TableRead(NamedTuple):
    path: Path
    rows: range
    hashes: "array[int]"  # of each row's cells
    tells_players: bool  # if not, two players may well have the same table
    is_summed: bool


def without_copies(results: Results, tables: Sequence[TableRead]) -> None:
    """Drops them from `results`, and notes what was dropped and what only may be a copy."""
    wanted = bytearray(b"\1") * len(results)
    copies, alike = {}, {}
    for table, other in _contained([table for table in tables if table.rows]):
        is_same = len(table.rows) == len(other.rows)
        if _is_no_coincidence(results, table) or (is_same and _named_alike(table.path, other.path)):
            wanted[table.rows.start : table.rows.stop] = bytes(len(table.rows))
            copies[table.path] = f"{table.path.name} (in {other.path.name})"
        elif is_same:
            alike[table.path] = f"{table.path.name} (like {other.path.name})"
    repeated = _drop_repeated(results, tables, wanted)
    results.files -= len(copies)
    if copies:
        results.notes.append(
            f"Left out files that another holds whole: {listed([*copies.values()])}."
        )
    if alike:
        results.notes.append(
            f"Counted files that are the same as another, perhaps by chance: "
            f"{listed([*alike.values()])}. Remove any that is a copy."
        )
    results.notes += repeated
    if not all(wanted):
        results.keep(wanted)


def without_older(results: Results, old: Results) -> None:
    """Drops what `old` holds too: a tester's second zip, or a later export, has the first in it.

    If nothing would be left to compare, it is the same play again, as from bots with one seed.
    """
    if results.players.keys().isdisjoint(old.players):
        return
    own, theirs = _fingerprints(results), _fingerprints(old)
    timed = {each for each, time in zip(theirs, old.time, strict=True) if time % _DAY > 0}
    wanted = bytearray(each not in timed for each in own)
    if sum(old.wins) + sum(old.losses) >= _NO_COINCIDENCE:
        for rows in slice(len(old)), slice(-len(old), None):
            if own[rows] == theirs:
                wanted[rows] = bytes(len(old))
                break
    names = list(results.encounters)
    left = {names[at] for at in compress(results.encounter, wanted)}
    if (repeated := wanted.count(0)) and not left.isdisjoint(old.encounters):
        results.keep(wanted)
        results.notes.append(
            f"Left out {counted(repeated, 'result')} that the older files hold too."
        )
    elif repeated:
        results.notes.append(
            f"Counted {counted(repeated, 'result')} that the older files hold too. Check that "
            "these are the new files."
        )


def _fingerprints(results: Results) -> "array[int]":
    players, names = list(results.players), list(results.encounters)
    contexts = list(map(hash, results.contexts))
    named = zip(results.player, results.encounter, results.context, strict=True)
    known = (
        (None if math.isnan(value) else value for value in column)  # no two NaNs hash alike
        for column in (results.time, results.seconds, results.score)
    )
    whats = ((players[player], names[at], contexts[context]) for player, at, context in named)
    rows = zip(whats, results.wins, results.losses, results.status, *known, strict=True)
    return array("q", map(hash, rows))


def _contained(tables: Sequence[TableRead]) -> Iterator[tuple[TableRead, TableRead]]:
    """Each table with one that starts or ends with all of its rows, as a later export does."""
    for way in (1, -1) if len(tables) > 1 else ():
        keyed = [(table.hashes[::way].tobytes(), -at) for at, table in enumerate(tables)]
        for (rows, at), (more, other) in pairwise(sorted(keyed)):
            if more.startswith(rows):
                yield tables[-at], tables[-other]


def _is_no_coincidence(results: Results, table: TableRead) -> bool:
    rows = slice(table.rows.start, table.rows.stop)
    is_timed = any(map(math.isfinite, results.seconds[rows])) or any(
        time % _DAY > 0 for time in results.time[rows]
    )
    attempts = sum(results.wins[rows]) + sum(results.losses[rows])
    return (is_timed or table.tells_players) and attempts >= _NO_COINCIDENCE


def _named_alike(one: Path, other: Path) -> bool:
    return len({path.parent / _COPY_NAME.sub("", path.stem) for path in (one, other)}) == 1


def _drop_repeated(results: Results, tables: Sequence[TableRead], wanted: bytearray) -> list[str]:
    """A row that names its player and its moment is the same result, in whichever table."""
    earlier: set[int] = set()
    dropped = twins = 0
    for table in (table for table in tables if table.tells_players):
        own: set[int] = set()
        for row, row_hash in zip(table.rows, table.hashes, strict=True):
            time = results.time[row]
            if wanted[row] and (time % _DAY > 0 or (table.is_summed and math.isfinite(time))):
                wanted[row] = row_hash not in earlier
                dropped += not wanted[row]
                twins += wanted[row] and row_hash in own
                own.add(row_hash)
        if table is not tables[-1]:
            earlier |= own
    notes = [f"Left out {counted(dropped, 'row')} that an earlier file holds too."] * bool(dropped)
    if twins:
        notes.append(f"Counted {counted(twins, 'row')} alike in every cell to another of its file.")
    return notes
