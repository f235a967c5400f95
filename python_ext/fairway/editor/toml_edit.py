"""Sets one key in a tuning file's text, keeping its comments, layout and line endings."""

import tomllib
from collections.abc import Sequence
from typing import Any

import tomlkit
from tomlkit.items import Array

from fairway.difficulty.tuning_file import overlay

_BOM = "\ufeff"
_HEADER_DEPTH = 2  # as in [dials.money] and [curves.earned]


def with_value(text: str, key: Sequence[str], value: Any) -> str:
    """`text` must be valid TOML. Raises ValueError rather than change anything else in it."""
    plain = text.removeprefix(_BOM).replace("\r\n", "\n")
    wanted = overlay(tomllib.loads(plain), _nested(key, value))
    # Appending gives valid TOML only when the file does not have the table yet.
    for edit in (_appended, _in_place):
        try:
            edited = edit(plain, key, value)
            if tomllib.loads(edited) == wanted:
                edited = edited.replace("\n", "\r\n") if "\r\n" in text else edited
                return _BOM * text.startswith(_BOM) + edited
        except ValueError:
            continue
    raise ValueError(f"{'.'.join(key)} cannot be set in this file's layout; set it by hand")


def _nested(key: Sequence[str], value: Any) -> Any:
    return {key[0]: _nested(key[1:], value)} if key else value


def _in_place(text: str, key: Sequence[str], value: Any) -> str:
    table: Any = (document := tomlkit.parse(text))
    depth = 0
    while depth < len(key) - 1 and key[depth] in table:
        table, depth = table[key[depth]], depth + 1
    old = table.get(key[depth])
    if isinstance(old, Array) and len(old) == len(value):
        for index, item in enumerate(value):  # one by one, to keep comments inside the list
            if old[index] != item:
                old[index] = item
    else:
        table[key[depth]] = _inline(key[depth + 1 :], value)
    return tomlkit.dumps(document)


def _inline(key: Sequence[str], value: Any) -> Any:
    if not key:
        return value
    table = tomlkit.inline_table()
    table[key[0]] = _inline(key[1:], value)
    return table


def _appended(text: str, key: Sequence[str], value: Any) -> str:
    depth = min(_HEADER_DEPTH, len(key) - 1)
    line = tomlkit.dumps({key[depth]: _inline(key[depth + 1 :], value)})
    header = ".".join(tomlkit.key(part).as_string() for part in key[:depth])
    gap = "" if not text or text.endswith("\n\n") else "\n" if text.endswith("\n") else "\n\n"
    return f"{text}{gap}[{header}]\n{line}"
