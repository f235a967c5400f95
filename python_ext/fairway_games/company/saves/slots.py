"""Save slots on disk. A slot's id is its file's stem; a company's name never reaches a path.

`ID.json` is replaced whole, and `ID.bak` then takes the save before it. Writers lock the folder,
as another window may be saving too. Readers need no lock.
"""

import os
import shutil
import time
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import TypedDict

from fairway.kit import Tuning, locked, replace, write_whole
from fairway_games.company.saves import save_text
from fairway_games.company.saves.kept_job import KeptJobView, kept_job_view
from fairway_games.company.saves.save_text import SaveError
from fairway_games.company.state.company import Company
from fairway_games.company.words import Nothing, RefusedError, Text, TextView, say, shown

_PROBLEMS = {
    "damaged": "The save “{name}” is damaged ({detail}). It has been left as it is.",
    "newer": "The save “{name}” comes from a newer Fairway. Update the game to open it.",
    "oversized": "The save “{name}” is over the limit of 8 MB. It has been left as it is.",
    "unreadable": "The save “{name}” cannot be read: {detail}.",
}


class SlotView(TypedDict):
    """`slot` is empty in the one entry that stands for a folder that cannot be read."""

    slot: str
    name: str
    day: int
    cash: int
    label: str
    depot: bool
    kept_job: KeptJobView | Nothing
    saved_at: float
    problem: TextView | Nothing
    can_restore: bool


class Slots:
    def __init__(self, folder: Path, tuning: Tuning) -> None:
        self._folder, self._tuning = folder, tuning
        self._last_seen: dict[str, bytes] = {}

    def ids(self) -> list[str]:
        saves = (path for path in self._files() if path.suffix in (".json", ".bak"))
        return sorted({path.stem for path in saves if not path.name.startswith(".")})

    def describe_all(self) -> list[SlotView]:
        """A folder that cannot be read is one entry with no id, never an empty list."""
        try:
            ids = self.ids()
        except RefusedError as error:
            return [_slot_view("", self._folder.name, None, error.why, can_restore=False)]
        return sorted(map(self._describe, ids), key=lambda slot: -slot["saved_at"])

    def milestones(self) -> set[str]:
        """All that any company has met. What cannot be read has met nothing."""
        met: set[str] = set()
        with suppress(RefusedError):
            for slot in self.ids():
                with suppress(SaveError):
                    company, _ = save_text.load(self._tuning, _read(self._current(slot)))
                    met.update(company.state.milestones)
        return met

    def unused_id(self) -> str:
        taken = {path.name.partition(".")[0].lower() for path in self._files()}
        return next(slot for number in count(1) if (slot := f"company-{number}") not in taken)

    def photo_folder(self, slot: str) -> Path:
        return self._path(slot, "photos")

    def load(self, slot: str) -> Company:
        self._must_exist(slot)
        try:
            content = _read(self._current(slot))
            company, _ = save_text.load(self._tuning, content)
        except SaveError as error:
            raise RefusedError(self._problem(slot, error)) from None
        self._last_seen[slot] = content
        return company

    def save(self, slot: str, company: Company) -> str:
        return self.write(slot, save_text.dump(company, time.time()), company.state.name)

    def write(self, slot: str, content: bytes, name: str) -> str:
        """Returns the slot used: a new one if another window has saved to this one meanwhile."""
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            with locked(self._folder):
                used = self._write(slot, content)
        except OSError as error:
            why = say(
                "“{name}” could not be saved: {detail}. Nothing saved earlier is lost.",
                name=name,
                detail=_reason(error),
            )
            raise RefusedError(why) from None
        self._last_seen[used] = content
        if used != slot and slot in self._last_seen:
            with suppress(OSError):  # a lost photo costs nothing else
                shutil.copytree(self.photo_folder(slot), self.photo_folder(used))
        return used

    def restore(self, slot: str) -> None:
        self._must_exist(slot)
        try:
            with locked(self._folder):
                if not self._describe(slot)["can_restore"]:
                    raise RefusedError(say("There is no earlier copy to go back to."))
                replace(self._path(slot, "json"), self._aside(slot))
        except OSError as error:
            why = say("The save could not be restored: {detail}.", detail=_reason(error))
            raise RefusedError(why) from None

    def delete(self, slot: str) -> None:
        self._must_exist(slot)
        try:
            with locked(self._folder):
                self._sweep()
                for suffix in ("bak", "json"):
                    self._path(slot, suffix).unlink(missing_ok=True)
        except OSError as error:
            why = say("The save could not be deleted: {detail}.", detail=_reason(error))
            raise RefusedError(why) from None
        shutil.rmtree(self.photo_folder(slot), ignore_errors=True)

    def _write(self, slot: str, content: bytes) -> str:
        self._sweep()
        found = self._found_in(slot)
        if found and found == self._last_seen.get(slot):
            write_whole(self._path(slot, "json"), content)
            with suppress(OSError):  # the save itself is done, and the older copy stays whole
                write_whole(self._path(slot, "bak"), found)
            return slot
        if found and self._is_a_save(found):
            slot = self.unused_id()
        elif self._path(slot, "json").exists():
            # A damaged file is neither overwritten nor taken for a good copy.
            replace(self._path(slot, "json"), self._aside(slot))
        write_whole(self._path(slot, "json"), content)
        return slot

    def _sweep(self) -> None:
        """Under the lock, any draft is one that a killed game left behind."""
        for draft in [*self._folder.glob(".*.json.*.tmp"), *self._folder.glob(".*.bak.*.tmp")]:
            with suppress(OSError):
                draft.unlink()

    def _describe(self, slot: str) -> SlotView:
        problem, name, can_restore = None, slot, False
        loaded: tuple[Company, float] | None
        try:
            loaded = save_text.load(self._tuning, _read(self._current(slot)))
        except SaveError as error:
            problem, loaded = self._problem(slot, error), self._last_good(slot)
            name, can_restore = str(problem.args["name"]), bool(loaded) and error.fault != "newer"
        return _slot_view(slot, name, loaded, problem, can_restore)

    def _problem(self, slot: str, error: SaveError) -> Text:
        last_good = self._last_good(slot)
        name = error.name or (last_good[0].state.name if last_good else f"{slot}.json")
        return say(_PROBLEMS[error.fault], name=name, detail=error.detail)

    def _last_good(self, slot: str) -> tuple[Company, float] | None:
        try:
            return save_text.load(self._tuning, _read(self._path(slot, "bak")))
        except SaveError:
            return None

    def _files(self) -> list[Path]:
        try:
            return list(self._folder.iterdir())
        except FileNotFoundError:
            return []
        except OSError as error:
            why = say(
                "The folder of saves, {name}, cannot be read: {detail}. Nothing in it is lost.",
                name=str(self._folder),
                detail=_reason(error),
            )
            raise RefusedError(why) from None

    def _found_in(self, slot: str) -> bytes | None:
        try:
            return _read(self._path(slot, "json"))
        except SaveError:
            return None

    def _is_a_save(self, content: bytes) -> bool:
        try:
            save_text.load(self._tuning, content)
        except SaveError as error:
            return error.fault == "newer"
        return True

    def _must_exist(self, slot: str) -> None:
        if slot not in self.ids():
            raise RefusedError(say("That save is no longer there."))

    def _current(self, slot: str) -> Path:
        path = self._path(slot, "json")
        return path if os.path.lexists(path) else self._path(slot, "bak")

    def _aside(self, slot: str) -> Path:
        paths = (self._path(slot, f"kept-{number}") for number in count(1))
        return next(path for path in paths if not path.exists())

    def _path(self, slot: str, suffix: str) -> Path:
        return self._folder / f"{slot}.{suffix}"


def _slot_view(
    slot: str,
    name: str,
    loaded: tuple[Company, float] | None,
    problem: Text | None,
    can_restore: bool,
) -> SlotView:
    company, saved_at = loaded or (None, 0.0)
    return {
        "slot": slot,
        "name": company.state.name if company else name,
        "day": company.state.day if company else 0,
        "cash": company.state.books.cash if company else 0,
        "label": company.difficulty.label if company else "",
        "depot": bool(company and company.state.depot_day),
        "kept_job": kept_job_view(company) if company else {},
        "saved_at": saved_at,
        "problem": shown(problem),
        "can_restore": can_restore,
    }


def _read(path: Path) -> bytes:
    """At most one byte past the limit, so that a huge file is refused at once."""
    try:
        with path.open("rb") as file:
            return file.read(save_text.MAX_BYTES + 1)
    except OSError as error:
        raise SaveError("unreadable", _reason(error)) from None


def _reason(error: OSError) -> str:
    return error.strerror or type(error).__name__
