"""Changes keys in a tuning file's text, keeping its comments, layout and line endings."""

import re
import tomllib
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

import tomlkit
from tomlkit.items import Array, InlineTable

from fairway.tuning.reading import overlay

Changes = Mapping[tuple[str, ...], Any]  # new values, by the path to each key

_BOM = "\ufeff"
_HEADER_DEPTH = 2  # as in [dials.money] and [curves.earned]
_TOKEN = re.compile(r"""#.*|"(?:\\.|[^"\\\n])*"|'[^'\n]*'|[\w-]+""")


def with_value(text: str, key: Sequence[str], value: Any) -> str:
    return with_values(text, {tuple(key): value})


def with_values(text: str, changes: Changes) -> str:
    """`text` must be valid TOML. Raises ValueError rather than change anything else in it."""
    plain = _plain(text)
    wanted = tomllib.loads(plain)
    for key, value in changes.items():
        wanted = overlay(wanted, _nested(key, value))
    # Appending gives valid TOML only when the file does not have the table yet.
    for edit in (_appended, _in_place):
        with suppress(ValueError):
            edited = edit(plain, changes)
            if tomllib.loads(edited) == wanted:
                return _in_the_form_of(text, edited)
    first = ".".join(next(iter(changes)))
    raise ValueError(f"{first} cannot be set in this file's layout; set it by hand")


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


def _in_place(text: str, changes: Changes) -> str:
    document = tomlkit.parse(text)
    for key, value in changes.items():
        _set(document, key, value)
    return tomlkit.dumps(document)


def _set(table: Any, key: Sequence[str], value: Any) -> None:
    name, *below = key
    old = table.get(name)
    if below and isinstance(old, InlineTable) and below[0] not in old:
        # As text, since tomlkit would not keep the user's spacing inside the braces.
        whole, added = old.as_string(), _pair(below, value)
        start = whole[:-1].rstrip()
        table[name] = tomlkit.value(
            f"{start}, {added}{whole[len(start) :]}" if old else f"{{ {added} }}"
        )
    elif below and old is not None:
        _set(old, below, value)
    elif isinstance(old, Array) and len(old) == len(value):
        for index, item in enumerate(value):  # one by one, to keep comments inside the list
            if old[index] != item:
                old[index] = item
    else:
        table[name] = tomlkit.value(_spelt(_nested(below, value)))


def _appended(text: str, changes: Changes) -> str:
    tables: dict[str, list[str]] = {}
    for key, value in changes.items():
        depth = min(_HEADER_DEPTH, len(key) - 1)
        header = ".".join(tomlkit.key(part).as_string() for part in key[:depth])
        tables.setdefault(header, []).append(_pair(key[depth:], value) + "\n")
    gap = "" if not text or text.endswith("\n\n") else "\n" if text.endswith("\n") else "\n\n"
    return text + gap + "\n".join(f"[{name}]\n{''.join(lines)}" for name, lines in tables.items())


def _pair(key: Sequence[str], value: Any) -> str:
    return f"{tomlkit.key(key[0]).as_string()} = {_spelt(_nested(key[1:], value))}"


def _spelt(value: Any) -> str:
    """On one line, with tables spaced as the starters space them."""
    if isinstance(value, dict):
        pairs = ", ".join(_pair([name], item) for name, item in value.items())
        return f"{{ {pairs} }}" if pairs else "{}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_spelt, value))}]"
    return str(tomlkit.item(value).as_string())
