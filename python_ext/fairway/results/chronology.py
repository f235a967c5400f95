"""The order in which each player's results were played."""

import math
from array import array
from collections.abc import Iterator
from itertools import groupby, pairwise

from fairway.results.results import Results
from fairway.words import are_numbered, in_natural_order


def by_player(results: Results) -> Iterator[list[int]]:
    """Each player's rows as played. One without a time follows those that were read before it."""
    player_of, time = results.player.__getitem__, results.time
    for _, group in groupby(array("i", sorted(range(len(results)), key=player_of)), player_of):
        rows = list(group)
        if len(rows) > 1:
            latest, keys = -math.inf, []
            for row in rows:
                if time[row] > latest:
                    latest = time[row]
                keys.append((latest if math.isnan(time[row]) else time[row], results.number[row]))
            rows = [row for _, row in sorted(zip(keys, rows, strict=True))]
        yield rows


def order_table(results: Results, rows: range) -> None:
    """Fills in the blank times of a table that was just read, and orders the rows of one time."""
    is_newest_first = _is_newest_first(results, rows)
    played = rows[::-1] if is_newest_first else rows
    # A blank takes the time of the player's row before it or, failing that, after it.
    for way in (played, played[::-1]) if any(math.isnan(results.time[r]) for r in rows) else ():
        before: dict[int, float] = {}
        for row in way:
            if math.isnan(results.time[row]):
                results.time[row] = before.get(results.player[row], math.nan)
            before[results.player[row]] = results.time[row]
    if is_newest_first and not _ties_run_forward(results, rows):
        results.number[rows.start : rows.stop] = array("q", rows[::-1])


def order_by_number(results: Results, rows: range) -> None:
    """Rows of counts come in any order, so numbered levels are taken in theirs."""
    names, own = list(results.encounters), results.encounter[rows.start : rows.stop]
    order = sorted(set(own), key=lambda at: in_natural_order(names[at]))
    if are_numbered(names[at] for at in order):
        places = {at: rows.start + place for place, at in enumerate(order)}
        results.number[rows.start : rows.stop] = array("q", map(places.__getitem__, own))


def _is_newest_first(results: Results, rows: range) -> bool:
    """By each player's own rows or, if those do not tell, by the table as a whole."""
    before: dict[int, float] = {}
    own = overall = 0
    last = math.nan
    for row in rows:
        if not math.isnan(time := results.time[row]):
            earlier = before.get(results.player[row], time)
            own += (time < earlier) - (time > earlier)
            overall += (time < last) - (time > last)
            before[results.player[row]] = last = time
    return own > 0 if own else overall > len(set(results.time[rows.start : rows.stop])) / 2


def _ties_run_forward(results: Results, rows: range) -> bool:
    """Sorting a sheet by date leaves each day in its order. A loss then comes before its retry."""
    wins, lead = results.wins, 0
    columns = results.player, results.encounter, results.time
    for first, second in pairwise(sorted(rows, key=results.player.__getitem__)):
        if all(column[first] == column[second] for column in columns):
            lead += bool(wins[second]) - bool(wins[first])
    return lead > 0
