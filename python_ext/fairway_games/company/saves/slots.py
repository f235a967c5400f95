"""Save slots on disk. A slot's id is its file's stem; a company's name never reaches a path.

A save is written to `ID.new` and flushed; `ID.json` becomes `ID.bak`; `ID.new` becomes `ID.json`.
Whenever the process dies, the last finished save is `ID.json` or, if that is missing, `ID.bak`.
"""

import os
import time
from contextlib import suppress
from itertools import count
from pathlib import Path

from fairway.kit import Tuning
from fairway_games.company.company import Company
from fairway_games.company.saves import save_text
from fairway_games.company.saves.save_text import SaveError
from fairway_games.company.words import RefusedError, Shown, Text, say, shown

_PROBLEMS = {
    "damaged": "The save “{name}” is damaged ({detail}). It has been left as it is.",
    "newer": "The save “{name}” comes from a newer Fairway. Update the game to open it.",
    "oversized": "The save “{name}” is over the limit of 8 MB. It has been left as it is.",
    "unreadable": "The save “{name}” cannot be read: {detail}.",
}


class Slots:
    def __init__(self, folder: Path, tuning: Tuning) -> None:
        self._folder, self._tuning = folder, tuning
        self._last_seen: dict[str, bytes] = {}

    def ids(self) -> list[str]:
        found = (path for suffix in ("json", "bak") for path in self._folder.glob(f"*.{suffix}"))
        return sorted({path.stem for path in found if not path.name.startswith(".")})

    def describe_all(self) -> list[Shown]:
        return sorted(map(self._describe, self.ids()), key=lambda slot: -slot["saved_at"])

    def unused_id(self) -> str:
        taken = {path.name.partition(".")[0].lower() for path in self._folder.glob("*")}
        return next(slot for number in count(1) if (slot := f"company-{number}") not in taken)

    def load(self, slot: str) -> Company:
        self._must_exist(slot)
        try:
            content = _read(self._current(slot))
            company, _ = save_text.load(self._tuning, content)
        except SaveError as error:
            raise RefusedError(self._problem(slot, error)) from None
        self._last_seen[slot] = content
        return company

    def save(self, slot: str, company: Company) -> None:
        content, current = save_text.dump(company, time.time()), self._path(slot, "json")
        try:
            self._write_new(slot, content)
            if current.exists():
                # A file that changed under us is neither overwritten nor taken for a good copy.
                ours = self._is_as_last_seen(slot)
                current.replace(self._path(slot, "bak") if ours else self._aside(slot))
            self._path(slot, "new").replace(current)
        except OSError as error:
            why = say(
                "“{name}” could not be saved: {detail}. Nothing saved earlier is lost.",
                name=company.state.name,
                detail=_reason(error),
            )
            raise RefusedError(why) from None
        self._last_seen[slot] = content

    def restore(self, slot: str) -> None:
        self._must_exist(slot)
        if not self._describe(slot)["can_restore"]:
            raise RefusedError(say("There is no earlier copy to go back to."))
        try:
            self._path(slot, "json").replace(self._aside(slot))
        except OSError as error:
            why = say("The save could not be restored: {detail}.", detail=_reason(error))
            raise RefusedError(why) from None

    def delete(self, slot: str) -> None:
        self._must_exist(slot)
        try:
            for suffix in ("new", "bak", "json"):
                self._path(slot, suffix).unlink(missing_ok=True)
        except OSError as error:
            why = say("The save could not be deleted: {detail}.", detail=_reason(error))
            raise RefusedError(why) from None

    def _describe(self, slot: str) -> Shown:
        problem, name, can_restore = None, slot, False
        loaded: tuple[Company, float] | None
        try:
            loaded = save_text.load(self._tuning, _read(self._current(slot)))
        except SaveError as error:
            problem, loaded = self._problem(slot, error), self._last_good(slot)
            name, can_restore = str(problem.args["name"]), bool(loaded) and error.fault != "newer"
        company, saved_at = loaded or (None, 0.0)
        return {
            "slot": slot,
            "name": company.state.name if company else name,
            "day": company.state.day if company else 0,
            "cash": company.state.books.cash if company else 0,
            "label": company.difficulty.label if company else "",
            "depot": bool(company and company.state.depot_day),
            "saved_at": saved_at,
            "problem": shown(problem),
            "can_restore": can_restore,
        }

    def _problem(self, slot: str, error: SaveError) -> Text:
        last_good = self._last_good(slot)
        name = error.name or (last_good[0].state.name if last_good else f"{slot}.json")
        return say(_PROBLEMS[error.fault], name=name, detail=error.detail)

    def _last_good(self, slot: str) -> tuple[Company, float] | None:
        try:
            return save_text.load(self._tuning, _read(self._path(slot, "bak")))
        except SaveError:
            return None

    def _write_new(self, slot: str, content: bytes) -> None:
        path = self._path(slot, "new")
        self._folder.mkdir(parents=True, exist_ok=True)
        try:
            with path.open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
        except OSError:
            with suppress(OSError):
                path.unlink()
            raise

    def _is_as_last_seen(self, slot: str) -> bool:
        try:
            return _read(self._path(slot, "json")) == self._last_seen.get(slot)
        except SaveError:
            return False

    def _must_exist(self, slot: str) -> None:
        if slot not in self.ids():
            raise RefusedError(say("That save is no longer there."))

    def _current(self, slot: str) -> Path:
        path = self._path(slot, "json")
        return path if path.exists() else self._path(slot, "bak")

    def _aside(self, slot: str) -> Path:
        paths = (self._path(slot, f"kept-{number}") for number in count(1))
        return next(path for path in paths if not path.exists())

    def _path(self, slot: str, suffix: str) -> Path:
        return self._folder / f"{slot}.{suffix}"


def _read(path: Path) -> bytes:
    """At most one byte past the limit, so that a huge file is refused at once."""
    try:
        with path.open("rb") as file:
            return file.read(save_text.MAX_BYTES + 1)
    except OSError as error:
        raise SaveError("unreadable", _reason(error)) from None


def _reason(error: OSError) -> str:
    return error.strerror or type(error).__name__
