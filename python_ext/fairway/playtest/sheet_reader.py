"""Reads results that a spreadsheet, an analytics service or a person wrote as CSV."""

import math
import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from datetime import UTC, datetime
from functools import lru_cache
from pathlib import Path
from typing import TextIO

from fairway.difficulty.settings import DirectorSettings
from fairway.playtest.log import MAX_NAME
from fairway.playtest.results import LOST, MAX_ENCOUNTERS, UNFAIR, UNKNOWN, WON, Row
from fairway.playtest.words import counted, listed
from fairway.result_table import WON as WON_COLUMN
from fairway.result_table import WON_HEADINGS, Layout, ResultTable


def _named(*things: str) -> list[str]:
    return [thing + ending for thing in things for ending in ("", "id", "name", "no", "number")]


_LAYOUT = Layout(
    [
        {WON_COLUMN: ["won"], "player": ["player"], "encounter": ["encounter"]},
        {"player": ["playerid", "userid", "testerid"], "encounter": ["encounterid"]},
        {
            WON_COLUMN: WON_HEADINGS,
            "player": _named("player", "user", "tester", "playtester", "participant"),
            "encounter": _named("encounter"),
            "step": ["directorstep"],
            "time": ["timestamp", "datetime"],
            "seconds": ["seconds"],
            **{name: [name] for name in ("fair", "unfair", "preset", "strength", "margin")},
        },
        {"encounter": _named("level"), "time": ["time"], "seconds": ["duration"]},
        {"encounter": _named("fight", "stage", "mission", "puzzle"), "time": ["date"]},
        {
            WON_COLUMN: ["success", "passed", "cleared", "completed", "victory"],
            "player": ["who", "person"],
            "encounter": _named("boss", "enemy", "wave", "room", "map"),
        },
    ],
    needed=[WON_COLUMN],
    wanted="columns named player, encounter and result (win or loss, or 1 or 0)",
    bare_list=True,
    more_words={
        **dict.fromkeys(("victory", "pass", "passed", "cleared", "complete", "success"), True),
        **dict.fromkeys(("defeat", "fail", "failed", "failure", "died", "death"), False),
    },
)
_USUAL_STEP = math.log1p(DirectorSettings.model_fields["step_size"].default)
_NUMBER = re.compile(r"[0-9]{0,20}[.,]?[0-9]+([eE][-+]?[0-9]{1,2})?")


def _spellings() -> Callable[[str], str]:
    """`Wolf`, `wolf` and `WOLF ` are one name, spelt as it was first seen."""
    first: dict[str, str] = {}

    @lru_cache(maxsize=2 * MAX_ENCOUNTERS)
    def spelt(typed: str) -> str:
        name = unicodedata.normalize("NFC", " ".join(typed.split()))[:MAX_NAME]
        folded = name.casefold()
        return first.setdefault(name if folded == name else folded, name)

    return spelt


class SheetReader:
    def __init__(self) -> None:
        self._players, self._encounters, self._presets = _spellings(), _spellings(), _spellings()
        self._without: dict[str, list[str]] = {"player": [], "encounter": []}
        self._ignored: dict[str, None] = {}
        self._unreadable: dict[str, None] = {}

    def rows(self, file: TextIO, path: Path) -> Iterator[Row]:
        table = ResultTable(file, _LAYOUT)
        self._ignored |= dict.fromkeys(table.ignored)
        for column, files in self._without.items():
            if column not in table.headings:
                files.append(path.name)
        is_plain = table.headings.keys() <= {WON_COLUMN, "player", "encounter"}
        alone = str(path)
        for line, cells in table.rows():
            try:
                if not (cells.get("player", alone) and cells.get("encounter", alone)):
                    empty = table.headings["player" if cells.get("player") == "" else "encounter"]
                    raise ValueError(f"{empty:.40} is empty; fill it in on every line")
                row = Row(
                    self._players(cells["player"]) if "player" in cells else alone,
                    self._encounters(cells.get("encounter", "")),
                    WON if table.won(cells) else LOST,
                )
                yield row if is_plain else self._detailed(row, table, cells)
            except ValueError as error:
                raise ValueError(f"line {line}: {error}") from None

    def notes(self) -> list[str]:
        notes = []
        if files := self._without["player"]:
            notes.append(
                f"Read {counted(len(files), 'file')} with no column named player as one player "
                f"each: {listed(files)}."
            )
        if files := self._without["encounter"]:
            notes.append(
                f"Read {counted(len(files), 'file')} with no column named encounter as one "
                f"unnamed encounter: {listed(files)}."
            )
        if self._ignored:
            notes.append(f"Columns not used: {listed(list(self._ignored))}.")
        return notes + list(self._unreadable)

    def _detailed(self, row: Row, table: ResultTable, cells: Mapping[str, str]) -> Row:
        push = UNKNOWN
        if cells.get("strength"):
            if not (strength := _number(cells["strength"])) > 0:
                raise table.refusal(cells, "strength", "a number above 0")
            push = math.log(strength)
        elif cells.get("step"):
            push = table.whole(cells, "step") * _USUAL_STEP
        time, seconds, margin = cells.get("time"), cells.get("seconds"), cells.get("margin")
        return Row(
            row.player,
            row.encounter,
            row.outcome if table.fair(cells) else UNFAIR,
            self._presets(cells.get("preset", "")),
            time=self._known(_moment(time), table, "time") if time else UNKNOWN,
            push=push,
            seconds=self._known(_number(seconds), table, "seconds") if seconds else UNKNOWN,
            margin=self._known(_share(margin), table, "margin") if margin else UNKNOWN,
        )

    def _known(self, value: float, table: ResultTable, column: str) -> float:
        """These columns only add detail, so another meaning of the heading is no error."""
        if math.isnan(value):
            wanted = {
                "time": "a time like 2026-03-31 14:05, so rows are taken in their own order",
                "seconds": "a number of seconds, so those cells are not used",
                "margin": "a number from 0 to 1, so those cells are not used",
            }
            self._unreadable[f"Not every {table.headings[column]:.40} is {wanted[column]}."] = None
        return value


def _number(text: str) -> float:
    return float(text.replace(",", ".")) if len(text) < 40 and _NUMBER.fullmatch(text) else UNKNOWN


def _share(text: str) -> float:
    share = _number(text[:-1].strip()) / 100 if text.endswith("%") else _number(text)
    return share if share <= 1 else UNKNOWN


def _moment(text: str) -> float:
    """ISO 8601 or Unix time. 01/02/2026 is ambiguous, and a small number is likely a duration."""
    if (stamp := _number(text)) >= 1e9:
        return stamp
    try:
        moment = datetime.fromisoformat(text)
    except ValueError:
        return UNKNOWN
    return (moment if moment.tzinfo else moment.replace(tzinfo=UTC)).timestamp()
