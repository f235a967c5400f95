"""Write the translation template: `.venv/bin/python godot_project/locale/extract.py`.

Babel takes what is marked, by a call such as `tr()` or as a scene's shown property, and writes the
file. Text is also kept in constants and data, to be translated where it is shown, so any other
string that reads as prose is taken too, unless only a developer sees it.
"""

import ast
import re
import tomllib
from collections.abc import Callable, Iterator
from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract
from babel.messages.pofile import write_po
from babel_godot import extract_godot_scene  # type: ignore[import-untyped]
from gdtoolkit.parser import parser as gdscript  # type: ignore[import-untyped]
from lark import Token, Tree

from fairway import load_tuning
from fairway.kit import capitalised

Message = str | tuple[str, ...]  # a tuple is a singular and its plural

ROOT = Path(__file__).resolve().parents[2]
TEMPLATE = Path(__file__).with_name("fairway.pot")
SOURCES = (
    "godot_project/**/*.gd",
    "godot_project/**/*.tscn",
    "addons/fairway/picker/**/*.gd",
    "addons/fairway/picker/**/*.tscn",
    "python_ext/fairway_games/clicker/stall.py",
    *(f"python_ext/fairway_games/company/{it}/**/*.py" for it in ("rules", "saves", "views")),
    "python_ext/fairway_games/company/**/*.toml",
    "python_ext/fairway/tuning/starters/*.toml",
)
_CALLS: dict[str, tuple[int, ...]] = {
    **dict.fromkeys(("tr", "atr", "translate", "_translate", "say"), (1,)),
    **dict.fromkeys(("tr_n", "atr_n"), (1, 2)),
}
_NEVER_SHOWN = {"annotation", "string_name", "node_path", "get_node"}  # in gdtoolkit's grammar
_DEVELOPER_CALLS = re.compile(r"(push_|print|get_node|find_child)\w*|(?!Refused)\w*Error")
_SHOWN_PROPERTIES = re.compile(
    r"(\w*_)*(text|title|label|hint|options|warning|description)|accessibility_\w+"
)


def is_prose(text: str) -> bool:
    """True of "Back" and "{count} left"; false of ids, paths, class names, colours and formats."""
    words = re.sub(r"\{\w+\}|%[\d.]*[a-z]", "", text)
    if not re.search(r"[A-Za-z]{2}", words) or re.search(r"://|[_^\\]|\w/\w+/|[\da-f]{6}", words):
        return False
    return " " in text.strip() or bool(re.fullmatch(r"[A-Z][a-zà-ÿ'’-]+[.!?…:]?", text))


def _marked(source: str) -> Iterator[Message]:
    """Babel's reader of Python reads GDScript's calls as well."""
    return (found[1] for found in extract("python", BytesIO(source.encode()), _CALLS))


def from_gdscript(source: str) -> Iterator[Message]:
    def visit(tree: Tree[Token]) -> Iterator[str]:
        first = tree.children[0] if tree.children else ""
        if tree.data == "string":
            yield ast.literal_eval(str(first).replace("\n", "\\n"))
        elif tree.data not in _NEVER_SHOWN and not _DEVELOPER_CALLS.fullmatch(_callee(tree)):
            for child in tree.children:
                if isinstance(child, Tree):
                    yield from visit(child)

    yield from _marked(source)
    yield from filter(is_prose, visit(gdscript.parse(source)))


def _callee(tree: Tree[Token]) -> str:
    if tree.data not in {"standalone_call", "getattr_call"}:
        return ""
    called = tree.children[0]
    return str(called.children[-1] if isinstance(called, Tree) else called)


def from_scene(source: str) -> Iterator[Message]:
    # babel-godot knows a list as `[...]`, and no property with a slash, as a menu's items have.
    source = re.sub(
        r"(?m)= (?:PackedStringArray\(|Array\[String\]\(\[)(.*?)\]?\)$", r"= [\1]", source
    )
    source = re.sub(r"(?m)^[\w/]+/(\w+ = )", r"\1", source)
    # A tab is titled with its node's name.
    yield from re.findall(r'\[node name="([^"]+)".*\n(?:.+\n)*?_tab_index', source)
    properties = set(re.findall(r'(?m)^(\w+) = \[?"', source))
    for _, name, (text,), _ in extract_godot_scene(BytesIO(source.encode()), properties, (), {}):
        is_shown = _SHOWN_PROPERTIES.fullmatch(name) and re.search("[A-Za-z]", text)
        if is_shown or (" " in text and is_prose(text)):
            yield text


def from_python(source: str) -> Iterator[Message]:
    def visit(node: ast.AST) -> Iterator[str]:
        match node:
            case ast.Expr(value=ast.Constant()) | ast.JoinedStr() | ast.Assert():
                return
            case ast.Call(func=ast.Name(id=name)) if _DEVELOPER_CALLS.fullmatch(name):
                return
            case ast.Constant(value=str(text)):
                yield text
        for child in ast.iter_child_nodes(node):
            yield from visit(child)

    yield from _marked(source)
    yield from filter(is_prose, visit(ast.parse(source)))


def from_toml(source: str) -> Iterator[Message]:
    def visit(value: object) -> Iterator[str]:
        if isinstance(value, dict | list):
            for item in value.values() if isinstance(value, dict) else value:
                yield from visit(item)
        elif isinstance(value, str):
            yield value

    return filter(is_prose, visit(tomllib.loads(source)))


def _from_dials() -> Iterator[Message]:
    """The words that the toolkit makes for levels and values, which no file spells out."""
    tuning = load_tuning()
    yield from map(capitalised, tuning.levels)
    rows = [row for dial in tuning.dials.values() for row in dial.rows.values()]
    yield from filter(is_prose, (row.text(level) for row in rows for level in tuning.levels))


_READERS: dict[str, Callable[[str], Iterator[Message]]] = {
    ".gd": from_gdscript,
    ".tscn": from_scene,
    ".py": from_python,
    ".toml": from_toml,
}


def collect() -> Catalog:
    catalog = Catalog(
        project="Fairway",
        header_comment="# The text of Fairway. Keep each {placeholder} as it is.",
        fuzzy=False,
    )
    for path in sorted(path for pattern in SOURCES for path in ROOT.glob(pattern)):
        place = (path.relative_to(ROOT).as_posix(), 0)  # no line, which any edit would change
        for message in filter(None, _READERS[path.suffix](path.read_text("utf-8"))):
            catalog.add(message, locations=[place])
    for message in _from_dials():
        catalog.add(message)
    for plural in [entry.id[1] for entry in catalog if entry.pluralizable]:
        catalog.delete(plural)
    for entry in catalog:
        entry.flags.clear()  # Babel takes "96% cut" for a Python format
    return catalog


if __name__ == "__main__":
    with TEMPLATE.open("wb") as file:
        write_po(file, collect(), width=0)
