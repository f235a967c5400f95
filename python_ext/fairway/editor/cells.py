"""One value of the tuning as a cell of the editor's panel, and back from what is typed there."""

import math
import re
from contextlib import suppress
from typing import Any

from fairway.editor.views import Cell, Key
from fairway.tuning.dial_rows import Row
from fairway.tuning.model import Tuning

_SWITCH = {"true": True, "on": True, "yes": True, "false": False, "off": False, "no": False}


class Cells:
    def __init__(self, tuning: Tuning) -> None:
        self._tuning = tuning
        self._starters = tuning.inherited() if tuning.format == 1 or tuning.extends else None

    def at(self, key: Key) -> Cell:
        value = value_at(self._tuning, key)
        cell: Cell = {"text": text_of(value), "key": key}
        with suppress(LookupError, AttributeError):  # the project's own row or curve
            if self._starters and (shipped := value_at(self._starters, key)) != value:
                cell["shipped"] = text_of(shipped)
        return cell


def optional(key: Key, own: object, otherwise: object, choices: list[str] | None = None) -> Cell:
    """A key that the file may leave out, as it has if `own` is None or empty."""
    instead, is_unset = f"({text_of(otherwise)})", own is None or own == ""
    cell: Cell = {"text": "" if is_unset else text_of(own), "key": key, "is_unset": is_unset}
    if choices:
        return cell | {"text": cell["text"] or instead, "choices": [instead, *choices]}
    return cell | {"suffix": instead if is_unset else ""}


def typed_value(tuning: Tuning, key: Key, typed: str) -> tuple[list[str], Any]:
    """The key to write and its value, for what was typed into a cell. None takes the key out."""
    old, typed = value_at(tuning, key), typed.strip()
    new: Any = typed
    is_setting = len(key) > 2 and key[2] in ("director", "best")
    if key[0] in ("presets", "encounters") and (not typed or (is_setting and typed[0] == "(")):
        new = None
    elif isinstance(old, bool):
        new = _SWITCH.get(typed.lower(), typed)
    elif not isinstance(old, str):
        new = _number(typed)
    if isinstance(index := key[-1], str):
        return list(map(str, key)), new
    items = list(value_at(tuning, key[:-1]))
    items[index] = new
    return list(map(str, key[:-1])), items


def value_at(tuning: Tuning, key: Key) -> Any:
    found: Any = tuning
    for part in key:
        if isinstance(found, dict | list):
            found = found[part]  # type: ignore[index]
        elif isinstance(found, Row) and part != "label":  # a level may be called max, or kind
            found = found.by_level[str(part)]
        else:
            extra = found.__pydantic_extra__ or {}
            found = extra[part] if part in extra else getattr(found, str(part))
    return found


def text_of(value: object, digits: int = 12) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return f"{float(f'{value:.{digits}g}'):.12g}" if isinstance(value, float) else str(value)


def _number(typed: str) -> float:
    if not re.fullmatch(r"[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?", typed):
        raise ValueError(f"{typed!r:.40} is not a number; write it like 1250 or 1.25")
    number = float(typed)
    return (
        int(number)
        if math.isfinite(number) and number.is_integer() and abs(number) < 1e15
        else number
    )
