"""The lines of a stub for one function, enum or attribute of the engine's description."""

import ast
import re
from collections.abc import Callable, Iterable, Iterator
from keyword import iskeyword
from typing import Any

from fairway_tools.stubs.spelling import accepted, given

Json = dict[str, Any]
_LINKED = "annotation|constant|enum|member|method|param|signal|theme_item"
_REFERENCE = rf"\[(?:(?:{_LINKED}) |(?=[A-Z]|int\]|float\]|bool\]))([^]]+)\]"


def python_name(name: str) -> str:
    return f"{name}_" if iskeyword(name) else name


def indented(lines: Iterable[str]) -> list[str]:
    return [f"    {line}" for line in lines] or ["    ..."]


def docstring(described: Json) -> list[str]:
    """The first paragraph, as Markdown. The rest is a key press away in Godot's own help."""
    text = described.get("brief_description") or described.get("description", "")
    text = re.sub(_REFERENCE, r"`\1`", text.partition("\n")[0])
    text = re.sub(r"\[/?code[^]]*\]", "`", text)
    text = re.sub(r"\[/?(?:b|i|kbd|url|br)\b[^]]*\]", "", text).strip()
    escaped = text.replace("\\", "\\\\").replace('"', '\\"')
    return [f'"""{escaped}"""'] if text else []


def result_of(function: Json) -> str:
    return str(function.get("return_type") or function.get("return_value", {}).get("type", ""))


def parameters(
    function: Json, spell: Callable[[Json], str] = lambda argument: accepted(argument["type"])
) -> list[str]:
    listed = [
        f"{python_name(argument['name'])}: {spell(argument)}{_default(argument)}"
        for argument in function.get("arguments", ())
    ]
    return listed + ["*arguments: object"] * function.get("is_vararg", False)


def _default(argument: Json) -> str:
    if "default_value" not in argument:
        return ""
    text = argument["default_value"].lstrip("&")
    text = {"true": "True", "false": "False", "null": "None"}.get(text, text)
    try:
        ast.literal_eval(text)
    except (SyntaxError, ValueError):
        text = "..."
    return f" = {'...' if '::' in argument['type'] else text}"


def definition(function: Json, arguments: list[str], result: str, owned: bool = True) -> list[str]:
    """`owned` is whether it belongs to a class."""
    static = owned and function.get("is_static", False)
    listed = ", ".join(["self"] * (owned and not static) + arguments)
    head = f"def {python_name(function['name'])}({listed}) -> {result}:"
    return ["@staticmethod"] * static + [head, *indented(docstring(function))]


def overloaded(definitions: list[list[str]]) -> list[str]:
    mark = ["@overload"] * (len(definitions) > 1)
    return [line for lines in definitions for line in mark + lines]


def attribute(described: Json, reads: str, writes: str | None) -> list[str]:
    """With no `writes` it is read-only."""
    name = python_name(described["name"])
    if reads == writes:
        return [f"{name}: {reads}", *docstring(described)]
    getter = ["@builtins.property", *definition(described, [], reads)]
    setter = [f"@{name}.setter", f"def {name}(self, value: {writes}) -> None: ..."]
    return getter + setter * bool(writes)


def constants(described: Json, owner: str = "") -> Iterator[str]:
    """Its plain constants, its enums, and each enum's members beside it."""
    for constant in described.get("constants", ()):
        yield f"{constant['name']}: Final[{given(constant.get('type', 'int'))}]"
        yield from docstring(constant)
    for enum in described.get("enums", ()):
        name = enum["name"].replace(".", "")
        yield f"class {name}({'IntFlag' if enum.get('is_bitfield') else 'IntEnum'}):"
        yield from indented(f"{member['name']} = {member['value']}" for member in enum["values"])
        for member in enum["values"]:
            yield f"{member['name']}: Final[godot.{owner}{'.' * bool(owner)}{name}]"
            yield from docstring(member)
