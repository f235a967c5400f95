"""Counts, lists and names, as people read them."""

import re
from collections.abc import Iterable, Sequence

_MOST_LISTED = 5


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def listed(names: Sequence[str], total: int = 0) -> str:
    """`a, b and c`, or the first few and how many more there are of `total`."""
    shown = list(names[:_MOST_LISTED])
    if more := max(total, len(names)) - len(shown):
        shown.append(f"{more:,} more")
    return " and ".join(filter(None, [", ".join(shown[:-1]), *shown[-1:]]))


def percent(share: float) -> str:
    """Never 0% or 100% for a share that is neither."""
    if 0 < share < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= share < 1 else f"{share:.0%}"


def in_natural_order(name: str) -> list[tuple[int, str]]:
    """A key for sorting, by which day2 comes before day10."""
    parts = re.split(r"([0-9]+)", name.casefold())
    return [(len(p.lstrip("0")), p.lstrip("0")) if p.isdigit() else (0, p) for p in parts]


def are_numbered(names: Iterable[str]) -> bool:
    """Whether they differ only in their numbers, as 1-1, 1-2 and 2-1 do."""
    return len({re.sub(r"[0-9]+", "0", name.casefold()) for name in names}) == 1


def shortened(name: str, longest: int) -> str:
    return name if len(name) <= longest else f"{name[: longest - 1]}…"


def inert(name: str) -> str:
    """For a CSV cell, since a spreadsheet would run a name that starts like a formula."""
    return f"'{name}" if name.startswith(("=", "+", "-", "@", "\t", "\r")) else name
