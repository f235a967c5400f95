"""Reads the node's own logs. A damaged line costs only itself, and a repeated one counts once."""

import math
import re
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from pydantic import ValidationError

from fairway.playtest.log import FORMAT, Entry
from fairway.playtest.results import LOST, UNFAIR, UNKNOWN, WON, Row
from fairway.playtest.words import counted, listed
from fairway.result_table import NoHeaderError

_LONGEST_LINE = 10_000  # bytes; the writer's longest is under 3,000


class LogReader:
    def __init__(self) -> None:
        self.encounters: set[str] = set()
        self._seen: set[int] = set()
        self._repeated = 0
        self._damaged = 0
        self._damaged_at: list[str] = []

    def rows(self, file: BinaryIO, path: Path) -> Iterator[Row]:
        number = whole = 0
        while line := file.readline(_LONGEST_LINE):
            number += 1
            if not (line := line.removeprefix(b"\xef\xbb\xbf").strip()):
                continue
            try:
                entry = Entry.model_validate_json(line)
            except ValidationError:
                self._note_damage(line, path, number)
                continue
            whole += 1
            key = hash((entry.player, entry.session, entry.number))
            if key in self._seen:
                self._repeated += 1
                continue
            self._seen.add(key)
            self.encounters.add(entry.encounter)
            yield _row(entry)
        if number > 1 and not whole:
            raise NoHeaderError("is not a playtest log: none of its lines can be read")

    def notes(self) -> list[str]:
        notes = []
        if self._damaged:
            lines = counted(self._damaged, "damaged line")
            notes.append(f"Left out {lines}: {listed(self._damaged_at, self._damaged)}.")
        if self._repeated:
            notes.append(f"Left out {counted(self._repeated, 'result')} sent in twice.")
        return notes

    def _note_damage(self, line: bytes, path: Path, number: int) -> None:
        version = re.match(rb'\{"format": ?([0-9]{1,9}),', line)
        if version and int(version[1]) > FORMAT:
            raise ValueError(f"line {number}: is from a newer Fairway; update it")
        self._damaged += 1
        if len(self._damaged_at) < 10:
            self._damaged_at.append(f"{path.name} line {number}")


def _row(entry: Entry) -> Row:
    return Row(
        entry.player,
        entry.encounter,
        UNFAIR if not entry.fair else WON if entry.won else LOST,
        entry.preset,
        entry.time.timestamp(),
        entry.number,
        entry.step * math.log1p(entry.step_size),
        entry.seconds,
        UNKNOWN if entry.margin is None else entry.margin,
        entry.step_size,
        entry.limit,
    )
