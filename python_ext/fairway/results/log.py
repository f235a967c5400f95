"""The playtest log: lines of JSON, in a folder on the player's machine.

Every line stands alone, so a kill costs at most the line being written, and logs can be joined.
Each run of the game writes files of its own, so runs can log side by side.
"""

import io
import re
import secrets
import zipfile
from collections import Counter
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AwareDatetime

from fairway.validation import Model, Range, Share

FOLDER = "user://playtests"
FORMAT = 2
SUFFIX = ".jsonl"
PLAYER_FILE = "player-id.txt"
MAX_FOLDER_BYTES = 5_000_000
MAX_NAME = 200  # characters
CUSTOM = "custom"  # the preset of a game whose dials differ
RESULT_KEY = b'"won":'  # only a line that ends an encounter holds this
_FULL_FILES = 10  # in a full folder

Limit = Literal["", "floor", "ceiling"]


class Line(Model):
    format: Literal[1, 2]
    event: str
    player: str
    session: str
    number: Annotated[int, Range(1, 2**32 - 1)]
    time: AwareDatetime


class Start(Line):
    """Where an encounter started from. Its `session` and `number` tell it from any other."""

    encounter: str
    preset: str  # in format 1, its label
    target: Share | None = None  # not in format 1
    strength: Annotated[float, Range(1e-30, 1e30)]
    step: Annotated[int, Range(-1000, 1000)]
    step_size: Annotated[float, Range(0, 1000)]
    limit: Limit
    # None of these is in format 1.
    own_strength: Annotated[float, Range(1e-30, 1e30)] | None = None
    par: float | None = None
    version: str = ""
    tuning: str = ""


class Began(Start):
    event: Literal["began"]


class Ended(Start):
    """The only line of format 1, which has no `event`."""

    event: Literal["ended"] = "ended"
    seconds: float | None
    won: bool
    fair: bool
    margin: float | None
    score: float | None = None


class Dropped(Line):
    """Stands in for the `results` that were deleted to keep the folder under its cap."""

    event: Literal["dropped"]
    results: Annotated[int, Range(0, 2**32 - 1)]


class PlaytestLog:
    """Touches nothing until an encounter begins. Raises OSError if the folder cannot be written."""

    def __init__(self, folder: Path, max_bytes: int = MAX_FOLDER_BYTES) -> None:
        self._folder, self._max_bytes = folder, max_bytes
        self._session = secrets.token_hex(4)
        self._begun = Counter[str]()
        self._files = 0
        self._file: Path | None = None

    def begin(
        self,
        *,
        encounter: str,
        preset: str,
        target: float,
        strength: float,
        step: int,
        step_size: float,
        limit: Limit,
        own_strength: float = 1.0,
        par: float | None = None,
        version: str = "",
        tuning: str = "",
        player: str = "",
    ) -> Began:
        """`player` stands in for this machine's id, as for a bot."""
        player = player[:MAX_NAME] or self._player()
        self._begun[player] += 1
        began = Began(
            format=2,
            event="began",
            player=player,
            session=self._session,
            number=self._begun[player],
            time=datetime.now(UTC),
            encounter=encounter[:MAX_NAME],
            preset=preset[:MAX_NAME],
            target=round(target, 4),
            strength=float(f"{strength:.6g}"),
            step=step,
            step_size=float(f"{step_size:.6g}"),
            limit=limit,
            own_strength=float(f"{own_strength:.6g}"),
            par=par,
            version=version[:MAX_NAME],
            tuning=tuning,
        )
        self._append(began)
        return began

    def end(
        self,
        began: Began,
        *,
        seconds: float | None,
        won: bool,
        fair: bool,
        margin: float | None,
        score: float | None = None,
    ) -> None:
        ended = Ended(
            **began.model_dump(exclude={"event", "time"}),
            time=datetime.now(UTC),
            seconds=None if seconds is None else round(seconds, 2),
            won=won,
            fair=fair,
            margin=None if margin is None else round(margin, 4),
            score=score,
        )
        self._append(ended)

    def zipped(self) -> tuple[str, bytes] | None:
        """A file name and a zip of this player's logs; None if there are none."""
        if not any(self._folder.glob(f"*{SUFFIX}")):
            return None
        name, content = f"playtest-{self._player()}", io.BytesIO()
        with zipfile.ZipFile(
            content, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False
        ) as archive:
            for path in sorted(self._folder.glob(f"{name}-*{SUFFIX}")):
                with suppress(FileNotFoundError):  # another run dropped it
                    archive.write(path, path.name)
            if not archive.namelist():
                return None
        return f"{name}.zip", content.getvalue()

    def _player(self) -> str:
        """Looked up each time, as the player may empty the folder while the game runs."""
        self._folder.mkdir(parents=True, exist_ok=True)
        path = self._folder / PLAYER_FILE
        # Runs that start together each add an id, and all take the first.
        with path.open("a+b", buffering=0) as file:
            while True:
                file.seek(0)
                if kept := re.search(rb"\b[0-9a-f]{12}\b", file.read()):
                    return kept[0].decode()
                file.write(f"\n{secrets.token_hex(6)}\n".encode())

    def _append(self, line: Line) -> None:
        text = _encoded(line)
        path, self._file = self._file, None  # after a failed write, the file may end mid-line
        room = self._max_bytes // _FULL_FILES - len(text)
        if path is None or not path.is_file() or path.stat().st_size > room:
            machine = self._player()
            self._files += 1
            # Named for the player, so that everyone's files can be dropped into one folder.
            name = f"playtest-{machine}-{line.time:%Y%m%d}-{self._session}-{self._files:04}"
            path = self._folder / f"{name}{SUFFIX}"
            if results := self._drop_oldest(machine):
                shared = line.model_dump(include={"format", "player", "session", "time"})
                dropped = Dropped(**shared, event="dropped", number=self._files, results=results)
                text = _encoded(dropped) + text
        with path.open("ab") as file:
            file.write(text)
        self._file = path

    def _drop_oldest(self, player: str) -> int:
        """Makes room for one more file, and gives the number of results that this cost."""
        own = []
        # Other players' logs are here only if a designer collected them, and are not ours to drop.
        for path in self._folder.glob(f"playtest-{player}-*{SUFFIX}"):
            with suppress(FileNotFoundError):  # another run dropped it
                status = path.stat()
                own.append((status.st_mtime_ns, path, status.st_size))
        excess = sum(size for *_, size in own) + self._max_bytes // _FULL_FILES - self._max_bytes
        results = 0
        for _, path, size in sorted(own):
            if excess <= 0:
                break
            excess -= size
            with suppress(OSError):  # another run dropped it, or is writing to it
                text = path.read_bytes()
                path.unlink()
                earlier = re.findall(rb'"results":([0-9]{1,9})\}', text)
                results += text.count(RESULT_KEY) + sum(map(int, earlier))
        return results


def _encoded(line: Line) -> bytes:
    return line.model_dump_json().encode() + b"\n"
