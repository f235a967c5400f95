"""Refuses TOML that would take the parser, or the checks after it, too long."""

import re
from itertools import accumulate
from typing import Any

MAX_DEPTH = 16
MAX_KEYS = 200  # in one table
MAX_ENCOUNTERS = 5000
MAX_ITEMS = 1000  # in one list

# No branch can fail once it has begun, so one pass is enough for any text.
_STRINGS_AND_COMMENTS = re.compile(
    r'''"""(?:\\.|"(?!"")|[^"\\])*+(?:"{3,5})?'''
    r"""|'''(?:'(?!'')|[^'])*+(?:'{3,5})?"""
    r"""|"(?:\\.|[^"\\\n])*+"?|'[^'\n]*+'?|#[^\n]*+""",
    re.DOTALL,
)
_TOO_DEEP = f"is nested too deeply: keys, tables and lists may go {MAX_DEPTH} deep"


def text_problem(text: str) -> str | None:
    """Checked before parsing, where a dotted key costs the square of its length."""
    bare = _STRINGS_AND_COMMENTS.sub("", text)
    marks = re.sub(r"[^.=,\[\]{}\n]+", "", bare)
    brackets = (1 if mark in "[{" else -1 for mark in re.findall(r"[\[\]{}]", marks))
    if "." * MAX_DEPTH in marks or any(depth > MAX_DEPTH for depth in accumulate(brackets)):
        return _TOO_DEEP
    return None


def table_problem(value: Any, path: tuple[str, ...] = ()) -> str | None:
    if len(path) > MAX_DEPTH:
        return _TOO_DEEP
    is_table = isinstance(value, dict)
    most = MAX_ENCOUNTERS if path == ("encounters",) else MAX_KEYS if is_table else MAX_ITEMS
    if len(value) > most:
        where = f"{'.'.join(path)}: " if path else ""
        return f"{where}is too wide: it may have {most:,} {'keys' if is_table else 'items'}"
    for key, item in value.items() if is_table else enumerate(value):
        if isinstance(item, dict | list) and (found := table_problem(item, (*path, str(key)))):
            return found
    return None
