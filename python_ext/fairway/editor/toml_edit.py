"""Changes keys in a tuning file's text, keeping its comments, layout and line endings."""

import re
import tomllib
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import tomlkit
from tomlkit.items import Array, InlineTable

from fairway.difficulty.tuning_file import overlay

_BOM = "\ufeff"
_HEADER_DEPTH = 2  # as in [dials.money] and [curves.earned]
_TOKEN = re.compile(r"""#.*|"(?:\\.|[^"\\\n])*"|'[^'\n]*'|[\w-]+""")


def with_value(text: str, key: Sequence[str], value: Any) -> str:
    """`text` must be valid TOML. Raises ValueError rather than change anything else in it."""
    plain = _plain(text)
    wanted = overlay(tomllib.loads(plain), _nested(key, value))
    # Appending gives valid TOML only when the file does not have the table yet.
    for edit in (_appended, _in_place):
        try:
            edited = edit(plain, key, value)
            if tomllib.loads(edited) == wanted:
                return _in_the_form_of(text, edited)
        except ValueError:
            continue
    raise ValueError(f"{'.'.join(key)} cannot be set in this file's layout; set it by hand")


def written(text: str, key: Sequence[str]) -> Any:
    """What the file itself has at `key`, or None."""
    return _at(tomllib.loads(_plain(text)), key)


def without(text: str, key: Sequence[str]) -> str:
    """Takes out one key, if the file has it. The table that held it stays, even if empty."""
    wanted = tomllib.loads(_plain(text))
    if _at(wanted, key) is None:
        return text
    del _at(wanted, key[:-1])[key[-1]]
    with suppress(ValueError):
        document = tomlkit.parse(_plain(text))
        del _at(document, key[:-1])[key[-1]]
        edited = tomlkit.dumps(document)
        if written(edited, key[:-1]) is None:  # it was only implied, by a dotted key or a header
            edited = with_value(edited, key[:-1], {})
        if tomllib.loads(edited) == wanted:
            return _in_the_form_of(text, edited)
    raise ValueError(f"{'.'.join(key)} cannot be removed in this file's layout; remove it by hand")


def renamed(text: str, old: str, new: str, meaning: str) -> str:
    """`text` with the word changed where it stands, if that says what `meaning` says; else that.

    Moving a key by `without` and `with_value` loses its place and its comments.
    """
    spellings = {old: tomlkit.key(new).as_string()}
    spellings |= dict.fromkeys([f'"{old}"', f"'{old}'"], tomlkit.string(new).as_string())
    edited = _TOKEN.sub(lambda token: spellings.get(token[0], token[0]), text)
    with suppress(ValueError):
        if written(edited, ()) == written(meaning, ()):
            return edited
    return meaning


def _plain(text: str) -> str:
    return text.removeprefix(_BOM).replace("\r\n", "\n")


def _in_the_form_of(original: str, plain: str) -> str:
    text = plain.replace("\n", "\r\n") if "\r\n" in original else plain
    return _BOM * original.startswith(_BOM) + text


def _at(table: Any, key: Sequence[str]) -> Any:
    for part in key:
        table = table.get(part) if isinstance(table, dict) else None
    return table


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
        is_tight = isinstance(table, InlineTable) and table and table.as_string()[-2] != " "
        table[key[depth]] = _inline(key[depth + 1 :], value)
        if is_tight and old is None:
            table.item(key[depth]).trivia.indent = " "  # after the comma
    return tomlkit.dumps(document)


def _inline(key: Sequence[str], value: Any) -> Any:
    if not isinstance(value := _nested(key, value), dict):
        return value
    table = tomlkit.inline_table()
    table.update({name: _inline((), item) for name, item in value.items()})
    return table


def _appended(text: str, key: Sequence[str], value: Any) -> str:
    depth = min(_HEADER_DEPTH, len(key) - 1)
    line = tomlkit.dumps({key[depth]: _inline(key[depth + 1 :], value)})
    header = ".".join(tomlkit.key(part).as_string() for part in key[:depth])
    gap = "" if not text or text.endswith("\n\n") else "\n" if text.endswith("\n") else "\n\n"
    return f"{text}{gap}[{header}]\n{line}"
