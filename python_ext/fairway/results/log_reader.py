"""Reads the node's own logs. A damaged line costs only itself, and a repeated one counts once."""

import codecs
import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain, pairwise
from pathlib import Path
from typing import IO

from pydantic import ValidationError

from fairway.results.guess import NoResultsError
from fairway.results.log import FORMAT, MAX_FOLDER_BYTES, RESULT_KEY, Began, Dropped, Ended, Start
from fairway.results.results import FAIR, UNFAIR, UNFINISHED, UNKNOWN, Context, Results, Row
from fairway.words import counted, listed

_LONGEST_LINE = 10_000  # bytes; the writer's longest is under 6,000


def is_log(start: bytes) -> bool:
    """Mail programs and browsers rename attachments, so a log is known by how it starts."""
    return bool(
        re.search(rb'^(\xef\xbb\xbf)?\s*\{.*"(format|session)": ?["0-9]', start, re.MULTILINE)
    )


def _telling_lines(file: IO[bytes]) -> Iterator[tuple[int, bytes]]:
    """Each with its number. An encounter's beginning is skipped if the very next line ends it."""
    read = enumerate(iter(partial(file.readline, _LONGEST_LINE), b""), 1)
    lines = ((number, line.removeprefix(codecs.BOM_UTF8).strip()) for number, line in read)
    for (number, line), (_, following) in pairwise(chain(lines, [(0, b"")])):
        which, has_time = line.partition(b',"time":')[:2]
        ended = which.replace(b'"event":"began"', b'"event":"ended"', 1)
        is_ended = ended != which and following.startswith(ended + has_time)
        if line and not (is_ended and following.endswith(b"}")):
            yield number, line


class LogReader:
    def __init__(self, results: Results) -> None:
        self._results = results
        self._ended: set[int] = set()
        self._unfinished: dict[int, Began] = {}
        self._dropped: dict[int, Dropped] = {}
        self._highest: dict[tuple[str, str], int] = {}  # of each player's session
        self._found: Counter[str] = Counter()  # by player
        self._repeated = 0
        self._damaged: list[str] = []

    def read(self, file: IO[bytes], path: Path, on_row: Callable[[], None]) -> None:
        number, is_log, damaged = 0, False, []
        for number, line in _telling_lines(file):
            kind = Ended if RESULT_KEY in line else Began if b'"step":' in line else Dropped
            try:
                self._take(kind.model_validate_json(line))
                is_log = True
            except ValidationError:
                version = re.match(rb'\{"format": ?([0-9]{1,9}),', line)
                if version and int(version[1]) > FORMAT:
                    raise ValueError(f"line {number}: is from a newer Fairway; update it") from None
                damaged.append(f"{path.name} line {number}")
            if kind is Ended:
                on_row()
        if number > 1 and not is_log:
            raise NoResultsError("is not a playtest log: none of its lines can be read")
        self._damaged += damaged

    def finish(self) -> None:
        """An encounter that no file ends is one in which the player closed the game."""
        for began in self._unfinished.values():
            self._add(began, 0, 0, UNFINISHED)
        notes = self._results.notes
        if self._damaged:
            lines = counted(len(self._damaged), "damaged line")
            notes.append(f"Left out {lines}: {listed(self._damaged)}.")
        if self._repeated:
            notes.append(f"Left out {counted(self._repeated, 'result')} sent in twice.")
        dropped, skipped = Counter[str](), Counter[str]()
        for each in self._dropped.values():
            dropped[each.player] += each.results
        for (player, _), highest in self._highest.items():
            skipped[player] += highest
        if dropped:
            notes.append(
                f"The logs of {counted(len(dropped), 'player')} reached their cap of "
                f"{MAX_FOLDER_BYTES // 10**6} MB, and dropped up to "
                f"{counted(dropped.total(), 'old result')}."
            )
        if (missing := (skipped - self._found - dropped).total() - len(self._damaged)) > 0:
            notes.append(
                f"The logs' numbering skips {counted(missing, 'result')}: a file was not sent, or "
                "was dropped when its folder was full."
            )

    def _take(self, line: Ended | Began | Dropped) -> None:
        key = hash((line.player, line.session, line.number))
        if isinstance(line, Dropped):
            self._dropped[key] = line
        elif key in self._ended:
            self._repeated += isinstance(line, Ended)
        elif isinstance(line, Began):
            self._unfinished[key] = line
        else:
            self._ended.add(key)
            self._unfinished.pop(key, None)
            details = (
                UNKNOWN if each is None else each
                for each in (line.seconds, line.margin, line.score)
            )
            self._add(line, line.won, not line.won, FAIR if line.fair else UNFAIR, *details)

    def _add(self, line: Start, wins: int, losses: int, status: int, *details: float) -> None:
        player, number = line.player, line.number
        self._found[player] += 1
        if number > self._highest.get((player, line.session), 0):
            self._highest[player, line.session] = number
        context = Context(
            line.preset,
            line.target,
            line.step,
            line.step_size,
            line.limit,
            line.own_strength,
            line.par,
            line.version,
            line.tuning,
        )
        when = line.time.timestamp(), number
        self._results.add(
            Row(
                player,
                line.encounter,
                wins,
                losses,
                status,
                context,
                *when,
                line.strength,
                *details,
            )
        )
