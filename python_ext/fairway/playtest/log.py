"""The playtest log: a line of JSON for each encounter, in a folder on the player's machine.

Every line stands alone, so a kill costs at most the line being written, and logs can be joined.
"""

import os
import re
import secrets
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AwareDatetime

from fairway.difficulty.validation import Model, Range
from fairway.files import write_whole

FOLDER = "user://playtests"
FORMAT = 1
SUFFIX = ".jsonl"
MAX_FOLDER_BYTES = 5_000_000
MAX_NAME = 200  # characters
_FILES = 10  # the cap is kept by dropping the oldest of these
_PLAYER_FILE = "player-id.txt"

Limit = Literal["", "floor", "ceiling"]


class Entry(Model):
    """One encounter. `session` and `number` tell a line that was sent in twice."""

    format: Literal[1]
    player: str
    session: str
    number: Annotated[int, Range(1, 2**32 - 1)]
    time: AwareDatetime
    encounter: str
    seconds: float
    preset: str
    strength: Annotated[float, Range(1e-30, 1e30)]
    step: Annotated[int, Range(-1000, 1000)]
    step_size: Annotated[float, Range(0, 1000)]
    limit: Limit
    won: bool
    fair: bool
    margin: float | None


class PlaytestLog:
    """Touches nothing until the first encounter is recorded."""

    def __init__(self, folder: Path, max_bytes: int = MAX_FOLDER_BYTES) -> None:
        self._folder = folder
        self._file_bytes = max_bytes // _FILES
        self._session = secrets.token_hex(4)
        self._recorded = 0

    def record(
        self,
        *,
        encounter: str,
        seconds: float,
        preset: str,
        strength: float,
        step: int,
        step_size: float,
        limit: Limit,
        won: bool,
        fair: bool,
        margin: float | None,
    ) -> None:
        """Raises OSError when the folder cannot be written."""
        # Looked up each time: the player may empty the folder while the game runs.
        self._folder.mkdir(parents=True, exist_ok=True)
        player = self._player()
        self._recorded += 1
        entry = Entry(
            format=1,
            player=player,
            session=self._session,
            number=self._recorded,
            time=datetime.now(UTC).replace(microsecond=0),
            encounter=encounter[:MAX_NAME],
            seconds=round(seconds, 2),
            preset=preset[:MAX_NAME],
            strength=float(f"{strength:.6g}"),
            step=step,
            step_size=float(f"{step_size:.6g}"),
            limit=limit,
            won=won,
            fair=fair,
            margin=None if margin is None else round(margin, 4),
        )
        line = entry.model_dump_json().encode() + b"\n"
        with self._file_with_room(player, len(line) + 1).open("a+b", buffering=0) as file:
            if file.seek(0, os.SEEK_END):
                file.seek(-1, os.SEEK_END)
                if file.read(1) != b"\n":  # a kill cut the last line short
                    line = b"\n" + line
            file.write(line)

    def _player(self) -> str:
        path = self._folder / _PLAYER_FILE
        if path.is_file() and (kept := re.search(rb"\b[0-9a-f]{12}\b", path.read_bytes())):
            return kept[0].decode()
        player = secrets.token_hex(6)
        write_whole(path, f"{player}\n".encode())
        return player

    def _file_with_room(self, player: str, size: int) -> Path:
        """Named for the player, so that everyone's files can be dropped into one folder."""
        # Other players' logs are here only if a designer collected them, and are not ours to drop.
        own = sorted(
            (int(found[1]), path)
            for path in self._folder.iterdir()
            if (found := re.fullmatch(rf"playtest-{player}-([0-9]+)\{SUFFIX}", path.name))
        )
        if own and own[-1][1].stat().st_size + size <= self._file_bytes:
            return own[-1][1]
        for _, oldest in own[: 1 - _FILES]:
            oldest.unlink(missing_ok=True)
        return self._folder / f"playtest-{player}-{own[-1][0] + 1 if own else 1:04}{SUFFIX}"
