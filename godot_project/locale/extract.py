"""Write the translation template: `python3 godot_project/locale/extract.py`.

Code builds its text in many ways, so nothing has to be marked: every string that reads as prose is
taken, apart from comments, docstrings, and messages that only a developer sees.
"""

import ast
import json
import re
import tomllib
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TEMPLATE = Path(__file__).with_name("fairway.pot")
SOURCES = (
    "godot_project/**/*.gd",
    "godot_project/**/*.tscn",
    "python_ext/fairway_games/company/**/*.py",
    "python_ext/fairway_games/company/data/*.toml",
    "python_ext/fairway/starters/*.toml",
)
HEADER = """# The text of Fairway. Keep each {placeholder} as it is.
msgid ""
msgstr ""
"Project-Id-Version: Fairway\\n"
"MIME-Version: 1.0\\n"
"Content-Type: text/plain; charset=UTF-8\\n"
"Content-Transfer-Encoding: 8bit\\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\\n"
"""

_STRING = r'"(?:[^"\\]|\\.)*"'
# A comment, or a string with the call or the sigil that comes just before it.
_GDSCRIPT_TOKEN = re.compile(rf"#[^\n]*|(?:(\w+)\s*\(\s*|([&^$%]|\br))?({_STRING})", re.DOTALL)
_PLURAL_CALL = re.compile(rf"\btr_n\(\s*({_STRING}),\s*({_STRING})")
_SCENE_PROPERTY = re.compile(rf"^([\w/]+) = ({_STRING}|(?:Packed|Array\[)String.*?$)", re.M | re.S)
_TRANSLATING_CALLS = {"tr", "_tr", "translate", "say"}
_DEVELOPER_CALLS = re.compile(r"(push_|print|get_node|find_child)\w*|(?!Refused)\w*Error")
_SHOWN_PROPERTIES = re.compile(
    r"(\w*[_/])*(text|title|label|hint|options|warning)|accessibility_\w+"
)


def is_prose(text: str) -> bool:
    """True of "Back" and "{count} left"; false of ids, paths, class names, colours and formats."""
    words = re.sub(r"\{\w+\}|%[\d.]*[a-z]", "", text)
    if not re.search(r"[A-Za-z]{2}", words) or re.search(r"://|[_^\\]|\w/\w+/|[\da-f]{6}", words):
        return False
    return " " in text.strip() or bool(re.fullmatch(r"[A-Z][a-z'’-]+[.!?…:]?", text))


def _unquote(literal: str) -> str:
    return str(ast.literal_eval(literal.replace("\n", "\\n")))


def from_gdscript(source: str) -> Iterator[str]:
    for call, sigil, literal in _GDSCRIPT_TOKEN.findall(source):
        if literal and not sigil and not _DEVELOPER_CALLS.fullmatch(call):
            text = _unquote(literal)
            if call in _TRANSLATING_CALLS or is_prose(text):
                yield text


def from_scene(source: str) -> Iterator[str]:
    for node in source.split("\n[node ")[1:]:
        if "metadata/_tab_index" in node:
            yield node.split('"')[1]  # A tab is titled with its node's name.
        for name, value in _SCENE_PROPERTY.findall(node):
            for text in map(_unquote, re.findall(_STRING, value, re.DOTALL)):
                shown = _SHOWN_PROPERTIES.fullmatch(name) and re.search("[A-Za-z]", text)
                if shown or (" " in text and is_prose(text)):
                    yield text


def from_python(source: str) -> Iterator[str]:
    def visit(node: ast.AST) -> Iterator[str]:
        match node:
            case ast.Expr(value=ast.Constant()) | ast.JoinedStr() | ast.Assert():
                return
            case ast.Call(func=ast.Name(id=name)) if _DEVELOPER_CALLS.fullmatch(name):
                return
            case ast.Call(func=ast.Name(id="say"), args=[ast.Constant(value=str(text))]):
                yield text
            case ast.Constant(value=str(text)) if is_prose(text):
                yield text
        for child in ast.iter_child_nodes(node):
            yield from visit(child)

    return visit(ast.parse(source))


def from_toml(source: str) -> Iterator[str]:
    def visit(value: object) -> Iterator[str]:
        if isinstance(value, dict | list):
            for item in value.values() if isinstance(value, dict) else value:
                yield from visit(item)
        elif isinstance(value, str) and is_prose(value):
            yield value

    return visit(tomllib.loads(source))


def _plurals() -> dict[str, str]:
    """The plural of each singular that a script gives to tr_n()."""
    sources = (path.read_text("utf-8") for path in ROOT.glob(SOURCES[0]))
    pairs = (pair for source in sources for pair in _PLURAL_CALL.findall(source))
    return {_unquote(one): _unquote(many) for one, many in pairs}


def collect() -> dict[str, list[str]]:
    """Each message, and the files that use it."""
    readers = {".gd": from_gdscript, ".tscn": from_scene, ".py": from_python, ".toml": from_toml}
    messages: dict[str, list[str]] = {}
    for path in sorted(path for pattern in SOURCES for path in ROOT.glob(pattern)):
        for text in dict.fromkeys(readers[path.suffix](path.read_text("utf-8"))):
            if text:
                messages.setdefault(text, []).append(path.relative_to(ROOT).as_posix())
    for plural in _plurals().values():
        messages.pop(plural, None)
    return messages


def render(messages: dict[str, list[str]]) -> str:
    plurals = _plurals()
    entries = []
    for text, paths in messages.items():
        entry = f"#: {' '.join(paths)}\nmsgid {json.dumps(text, ensure_ascii=False)}\n"
        if text in plurals:
            plural = json.dumps(plurals[text], ensure_ascii=False)
            entries.append(f'{entry}msgid_plural {plural}\nmsgstr[0] ""\nmsgstr[1] ""\n')
        else:
            entries.append(f'{entry}msgstr ""\n')
    return "\n".join([HEADER, *entries])


if __name__ == "__main__":
    TEMPLATE.write_text(render(collect()), "utf-8", newline="\n")
