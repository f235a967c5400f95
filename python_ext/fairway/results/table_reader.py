"""Reads the tables that a spreadsheet, an analytics service or a person wrote as CSV."""

import math
import unicodedata
from array import array
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import lru_cache
from pathlib import Path
from typing import Literal, TextIO

from fairway.errors import UsageError
from fairway.results.cells import (
    CellError,
    Cells,
    ImpossibleRowError,
    amount,
    number,
    share,
    whole,
    yes,
)
from fairway.results.chronology import order_by_number, order_table
from fairway.results.copies import TableRead, without_copies
from fairway.results.headings import Chosen, key, locate, quoted
from fairway.results.layouts.layout import Layout, Outcome
from fairway.results.log import MAX_NAME
from fairway.results.results import FAIR, NOBODY, UNFAIR, UNFINISHED, UNKNOWN, Context, Results, Row
from fairway.results.table import Table
from fairway.results.times import Times
from fairway.words import listed

_SUM_ROWS = {"total", "totals", "grand total", "sum"}
_PLAIN_HEADINGS = {"player", "encounter", "level", "result", "won", "win", "attempts", "wins"}
_MOST_STEPS = 99
_READERS = {"seconds": number, "margin": share, "score": amount, "par": amount, "aim": share}
_DETAILS = {
    "time": "a time like 2026-03-31 14:05, so those rows keep their place in the file",
    "seconds": "a number of seconds, so those cells are not used",
    "margin": "a number from 0 to 1, so those cells are not used",
    "score": "a number, so those cells are not used",
    "par": "a number, so those cells are not used",
    "aim": "a number from 0 to 1, so those cells are not used",
}


@lru_cache(maxsize=10_000)
def _tidy(typed: str) -> str:
    is_number = typed.replace("-", "").isdecimal()
    form: Literal["NFKC", "NFC"] = "NFKC" if is_number else "NFC"  # digits of any width
    return unicodedata.normalize(form, " ".join(typed.split()))[:MAX_NAME]


class TableReader:
    def __init__(self, results: Results, chosen: Chosen) -> None:
        self._results, self._chosen = results, chosen
        self._read: list[TableRead] = []
        self._doubtful: list[tuple[TableRead, Times]] = []  # their dates can be read two ways
        self._short_names: dict[str, str] = {}
        self._groups: dict[str, None] = {}
        # A sentence with a gap, and the names that fill it.
        self._notes: defaultdict[str, dict[str, None]] = defaultdict(dict)

    def read(self, file: TextIO, path: Path, on_row: Callable[[], None]) -> None:
        results, table, times = self._results, Table(file, self._chosen), Times()
        roles, start, hashes = table.columns.keys(), len(results), array("q")
        is_timed = bool(roles & {"time", "date"})
        for cells, row, row_hash in self._rows(table, path):
            results.add(row)
            hashes.append(row_hash)
            if is_timed and not times.add(cells.get("date", ""), cells.get("time", "")):
                self._note_detail(table, "time" if "time" in roles else "date", _DETAILS["time"])
            on_row()
        rows = range(start, len(results))
        tells_players = "player" in roles or not table.layout.has_players
        self._read.append(TableRead(path, rows, hashes, tells_players, table.layout.is_summed))
        self._order(self._read[-1], times.settled() if is_timed else None)
        if times.is_doubtful:
            self._doubtful.append((self._read[-1], times))
        self._describe(table, path)

    def finish(self, is_known: Callable[[str], bool]) -> None:
        """`is_known` tells the name of an encounter that needs no world or chapter before it."""
        results = self._results
        found = locate(results.headings, self._chosen)
        for role in self._chosen.keys() - found.keys() if self._read else ():
            raise UsageError(
                f"no table has the heading {quoted(self._chosen[role])}, which was chosen as the "
                f"{role}. The headings are {quoted(results.headings[:30])}."
            )
        short = {name: own for name, own in self._short_names.items() if is_known(own)}
        if len(set(self._short_names.values())) == len(self._short_names):
            short = self._short_names
        if len(short) < len(self._short_names):
            example = next(name for name in self._short_names if name not in short)
            self._notes[f"Named encounters by {{}} together, as in {_braced(example)}."] = (
                self._groups
            )
        results.notes += (text.format(listed(list(names))) for text, names in self._notes.items())
        self._settle_dates()
        without_copies(results, self._read)
        if short:
            results.rename_encounters(lambda name: short.get(name, name))

    def _order(self, table: TableRead, times: "array[float] | None") -> None:
        results, rows = self._results, table.rows
        results.number[rows.start : rows.stop] = array("q", rows)
        if times is not None:
            results.time[rows.start : rows.stop] = times
            order_table(results, rows)
        if table.is_summed:
            order_by_number(results, rows)

    def _settle_dates(self) -> None:
        """One day's export cannot tell its own day from its month, but the other files may."""
        verdicts = [times.is_month_first() for _, times in self._doubtful]
        open_ = [each for each, own in zip(self._doubtful, verdicts, strict=True) if own is None]
        if len(known := set(verdicts) - {None}) != 1:
            together, seen, is_shared = Times(), set[int](), False
            for table, times in open_:
                together.extend(times)
                players = set(self._results.player[table.rows.start : table.rows.stop])
                is_shared |= table.tells_players and not seen.isdisjoint(players)
                seen |= players
            if is_shared and self._results.players.keys() != {NOBODY}:
                try:
                    together.settled()
                except ValueError as error:
                    raise UsageError(f"{open_[0][0].path}: {error}") from None
            known = {together.is_month_first()}
        for table, times in open_ if known == {True} else ():
            self._order(table, times.reading(is_month_first=True))

    def _rows(self, table: Table, path: Path) -> Iterator[tuple[Cells, Row, int]]:
        layout = table.layout
        is_plain = table.columns.keys() <= {"result", "player", "encounter", "time", "date"}
        alone = str(path) if layout.has_players else NOBODY
        for line, cells, row_hash in table.rows():
            try:
                outcome = _outcome(layout, cells)
                player, encounter = cells.get("player", alone), cells.get("encounter", "")
                for role in "player", "encounter", "group":
                    if cells.get(role) == "":
                        heading = " or ".join(table.columns[role])
                        raise ValueError(f"{heading:.40} is empty; fill it in on every line")
                encounter = _tidy(encounter)
                if "group" in cells:
                    self._short_names[_tidy(cells["group"])] = encounter
                    encounter = _tidy(cells["group"])
                player = _tidy(player).casefold() if "player" in cells else alone
                row = Row(player, encounter, outcome.wins, outcome.losses, outcome.status)
                if outcome.wins or outcome.losses or outcome.status != FAIR:
                    yield (
                        cells,
                        row if is_plain else self._detailed(row, outcome, table, cells),
                        row_hash,
                    )
            except ImpossibleRowError as error:
                self._notes[f"Left out rows with {error}: {{}}."][f"{path.name} line {line}"] = None
            except CellError as error:
                heading, cell = table.columns[error.role][0], cells[error.role]
                raise ValueError(
                    f"line {line}: {heading:.40} must be {error.allowed}, not {cell!r:.40}"
                ) from None
            except ValueError as error:
                raise ValueError(f"line {line}: {error}") from None

    def _detailed(self, row: Row, outcome: Outcome, table: Table, cells: Cells) -> Row:
        strength = number(cells["strength"]) if cells.get("strength") else UNKNOWN
        if cells.get("strength") and not strength > 0:
            raise CellError("strength", "a number above 0")
        step = whole(cells, "step") if cells.get("step") else None
        if step and abs(step) > _MOST_STEPS:
            raise CellError("step", "a whole number such as -1")
        is_unfair = "fair" in cells and not yes(cells, "fair", empty=None)
        is_unfair |= "unfair" in cells and yes(cells, "unfair")
        details = {}
        for role, read in _READERS.items():
            if cells.get(role):
                if math.isnan(value := read(cells[role])):
                    self._note_detail(table, role, _DETAILS[role])
                else:
                    details[role] = value
        context = Context(
            preset=_tidy(cells.get("preset", "")),
            aim=details.get("aim"),
            par=details.get("par"),
            version=_tidy(cells.get("build", "")),
            step=step,
            returned="returned" in cells and yes(cells, "returned"),
            players=outcome.players,
            winners=outcome.winners,
            best=table.best,
            other_scale=table.other_scale,
        )
        status = UNFAIR if is_unfair and row.status != UNFINISHED else row.status
        measures = (details.get(role, UNKNOWN) for role in ("seconds", "margin", "score"))
        return Row(*row[:4], status, context, UNKNOWN, 0, strength, *measures)

    def _note_detail(self, table: Table, role: str, wanted: str) -> None:
        """These columns only add detail, so another meaning of the heading is no error."""
        self._notes[f"Not every {{}} is {wanted}."][table.columns[role][0][:40]] = None

    def _describe(self, table: Table, path: Path) -> None:
        results, columns, notes = self._results, table.columns, self._notes
        results.headings += [each for each in table.headings if each not in results.headings]
        results.columns = columns | results.columns
        if "group" in columns:
            self._groups |= dict.fromkeys(columns["group"] + columns["encounter"])
        if table.layout.is_summed:
            notes[f"Read each row of {{}} as {table.layout.each_row}."][path.name] = None
        for role, stands_for in ("player", "player each"), ("encounter", "unnamed encounter"):
            if role not in columns and role not in self._chosen and table.layout.has_players:
                notes[f"Read {{}}, with no column named {role}, as one {stands_for}."][
                    path.name
                ] = None
        for role in "player", "encounter", "result", "lost", "attempts", "wins":
            if (
                role in columns
                and role not in self._chosen
                and key(columns[role][0]) not in _PLAIN_HEADINGS
            ):
                notes["Took {}."][f"{columns[role][0]:.40} for the {role} column"] = None
        if table.unused:
            notes["Columns not used: {}."] |= dict.fromkeys(table.unused)


def _outcome(layout: Layout, cells: Cells) -> Outcome:
    try:
        outcome = layout.outcome(cells)
    except CellError:
        if _SUM_ROWS.isdisjoint(map(str.lower, cells.values())):
            raise
    else:
        if not layout.is_summed or _SUM_ROWS.isdisjoint(map(str.lower, cells.values())):
            return outcome
    raise ImpossibleRowError("a sum of the other rows")


def _braced(text: str) -> str:
    return text.replace("{", "{{").replace("}", "}}")
