"""The script editor's suggestions and Ctrl+click, from the text and the engine's description."""

import builtins
import keyword
import re
from collections.abc import Iterable, Iterator
from typing import Any

from godot._classes.annotations import declared_classes
from godot._engine import description, names
from godot._engine.classes import class_named
from godot._script import text

_CARET = "\uffff"
_OK, _UNAVAILABLE = 0, 2
_CLASS, _FUNCTION, _MEMBER, _CONSTANT = 0, 1, 4, 6  # kinds of suggestion
_AT_LINE, _AT_CLASS, _AT_CONSTANT, _AT_PROPERTY, _AT_METHOD, _AT_SIGNAL = range(6)
_NEAR, _FAR = 0, 1024


def complete(code: str) -> dict[str, object]:
    line = code.partition(_CARET)[0].rpartition("\n")[2]
    typed = re.search(r"(?:(\w*)(\.))?(\w*)$", line)
    options = []
    if typed and typed[0] and not _is_in_text(line):
        owner, dot, start = typed.groups()
        others = code.replace(f"{start}{_CARET}", "")
        near = set(re.findall(rf"\b{owner}\.(\w+)" if dot else r"\b[^\W\d]\w+", others))
        if owner == "self":
            near.update(re.findall(r"^[ \t]+(?:async )?def (\w+)", others, re.MULTILINE))
            near.update(re.findall(r"^(?:\t| {4})(\w+) ?[:=]", others, re.MULTILINE))
        holder = _holder(owner, code) if dot else None
        far = (dir(holder) if holder else ()) if dot else _global_names()
        options = [
            _option(name, holder, _NEAR if name in near else _FAR)
            for name in _offered({*near, *far}, start)
        ]
    return {"result": _OK, "force": False, "call_hint": "", "options": options}


def _is_in_text(line: str) -> bool:
    return any(mark in re.sub(r"\"[^\"]*\"|'[^']*'", "", line) for mark in "#\"'")


def _global_names() -> list[str]:
    return [*keyword.kwlist, *dir(builtins), *names.all_names()]


def _offered(found: Iterable[str], start: str) -> Iterator[str]:
    """The editor narrows them further."""
    for name in sorted(found):
        if name.lower().startswith(start[:1].lower()) and (start or name[0] != "_"):
            yield name


def _holder(owner: str, code: str) -> Any:
    """The class whose members follow `owner.`, if the text alone tells."""
    if owner == "self":
        bases = re.findall(r"^class \w+\((\w+)", code.partition(_CARET)[0], re.MULTILINE)
        owner = bases[-1] if bases else ""
    elif annotated := re.search(rf"\b{owner}: (\w+)", code):
        owner = annotated[1]
    if owner in description.CLASSES:
        return class_named(owner)
    return names.resolve(owner) if owner in description.BUILT_INS else declared_classes.get(owner)


def _option(name: str, holder: Any, location: int) -> dict[str, object]:
    kind = _CONSTANT if name.isupper() else _CLASS if name[0].isupper() else _MEMBER
    if kind == _MEMBER and callable(getattr(holder, name, None)):
        kind = _FUNCTION
    shown = {"display": name, "insert_text": name, "font_color": names.resolve("Color").WHITE}
    return {**shown, "kind": kind, "location": location, "icon": None, "default_value": None}


def look_up(code: str, symbol: str) -> dict[str, object]:
    """A line of this script, or a page of the engine's help."""
    if symbol in description.CLASSES or symbol in description.BUILT_INS:
        return {"result": _OK, "type": _AT_CLASS, "class_name": symbol}
    owner = re.search(rf"(\w+)\.\w*{_CARET}", code)
    holder = _holder(owner[1], code) if owner else None
    for base in holder.__mro__ if holder else ():
        if symbol in vars(base) and base.__module__ == "godot":
            place = {"class_name": base.__name__, "class_member": symbol}
            return {"result": _OK, "type": _kind_of(vars(base)[symbol]), **place}
    line = text.line_of(symbol, code.replace(_CARET, ""))
    return {"result": _OK if line > 0 else _UNAVAILABLE, "type": _AT_LINE, "location": line}


def _kind_of(member: object) -> int:
    if callable(member):
        return _AT_METHOD
    if isinstance(member, int):
        return _AT_CONSTANT
    return _AT_SIGNAL if hasattr(member, "name") else _AT_PROPERTY
