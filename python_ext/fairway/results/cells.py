"""The values in a row's cells, as people type them."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from fairway.results.results import UNKNOWN

YES_NO = {
    **dict.fromkeys(("1", "1.0", "1,0", "true", "yes", "y"), True),
    **dict.fromkeys(("0", "0.0", "0,0", "false", "no", "n"), False),
}
SPELLED_OUT = {"win": True, "won": True, "loss": False, "lost": False, "lose": False}
OUTCOMES = {
    **YES_NO,
    **SPELLED_OUT,
    **dict.fromkeys(("w", "victory", "pass", "passed", "clear", "cleared", "solved"), True),
    **dict.fromkeys(("complete", "completed", "success", "survived"), True),
    **dict.fromkeys(("l", "defeat", "fail", "failed", "failure", "unsolved"), False),
    **dict.fromkeys(("died", "death", "dead"), False),
}
QUITS = {"quit", "abandon", "abandoned", "aborted"}
_NUMBER = re.compile(r"[0-9]{0,20}[.,]?[0-9]+([eE][-+]?[0-9]{1,2})?")
_THOUSANDS = re.compile(r"-?[1-9][0-9]{0,2}([,.'’\s])[0-9]{3}(\1[0-9]{3})?")
_GROUPED = re.compile(r"[0-9]{1,3}([,.'’\s])[0-9]{3}(?!\1)[.,][0-9]+")  # as 1,234.5
_DECIMALS = re.compile(r"(?![1-9][0-9]{0,2}([.,][0-9]{3})+$).*(?P<mark>[.,])[0-9]+")
_EITHER = re.compile(r"-?[1-9][0-9]{0,2}([.,])[0-9]{3}")
_WHOLE = re.compile(r"([-+]?[0-9]{1,9})([.,]0+)?")

Cells = dict[str, str]  # by the role of their column


class CellError(ValueError):
    """A cell holds what its column cannot."""

    def __init__(self, role: str, allowed: str) -> None:
        self.role, self.allowed = role, allowed


class ImpossibleRowError(ValueError):
    """The row's cells contradict each other, so it is named and left out."""


def yes(cells: Cells, role: str, empty: bool | None = False) -> bool:
    """`empty` is what an empty cell means, or None if it must be filled in."""
    said = YES_NO.get(cells[role].lower()) if cells[role] else empty
    if said is None:
        raise CellError(role, "yes or no, or 1 or 0")
    return said


def whole(cells: Cells, role: str) -> int:
    text = unicodedata.normalize("NFKC", cells[role]).replace("−", "-")
    if _THOUSANDS.fullmatch(text):
        text = re.sub(r"[^-0-9]", "", text)
    if not (found := _WHOLE.fullmatch(text)):
        raise CellError(role, "a whole number")
    return int(found[1])


def number(text: str) -> float:
    """From 0 up, with a decimal point or comma; `UNKNOWN` for anything else."""
    if _GROUPED.fullmatch(text):
        text = text.replace(text[-len(text.lstrip("0123456789"))], "")
    return float(text.replace(",", ".")) if len(text) < 40 and _NUMBER.fullmatch(text) else UNKNOWN


def amount(text: str) -> float:
    """A score of either sign, or a time such as 1:23.4 in seconds; `UNKNOWN` for anything else."""
    text = unicodedata.normalize("NFKC", text)
    if text.startswith(("-", "−")):
        return -number(text[1:])
    parts = text.split(":", 2)
    return sum(number(part) * 60.0**place for place, part in enumerate(reversed(parts)))


def thousands_mark(texts: Iterable[str], separator: str) -> str:
    """Whether 1,200 or 1.200 is over a thousand: by the other numbers, or the separator."""
    decimals = {found["mark"] for text in texts if (found := _DECIMALS.fullmatch(text))}
    if len(decimals) == 1:
        return "." if "," in decimals else ","
    return "." if separator == ";" else ","


def other_scale(texts: Sequence[str], thousands: str) -> float:
    """What to multiply by, had the mark in numbers that are all like 88.250 its other meaning."""
    marks = {found[1] if (found := _EITHER.fullmatch(text)) else "" for text in texts if text}
    if marks not in ({"."}, {","}):
        return 1
    return 0.001 if thousands in marks else 1000


def share(text: str) -> float:
    value = number(text[:-1].strip()) / 100 if text.endswith("%") else number(text)
    return value if value <= 1 else UNKNOWN
