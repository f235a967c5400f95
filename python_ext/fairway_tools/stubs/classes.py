"""The stubs of the engine's classes and singletons."""

from collections.abc import Iterator

from fairway_tools.stubs.members import (
    Json,
    attribute,
    constants,
    definition,
    docstring,
    indented,
    overloaded,
    parameters,
    python_name,
    result_of,
)
from fairway_tools.stubs.spelling import accepted, given

# As in GDScript, such a result takes the type of the variable that receives it. mypy does
# that only for a union.
_NARROWED = {"Node": "_N | Any", "Resource": "_R | Any"}
# These also take a class, which they check.
_CHECKED = {"get_node": "_N", "get_node_or_null": "_N | None"}
# What the description leaves out of Object.
_OBJECT = """\
def free(self) -> None:
    "Delete the object now. A node's `queue_free()` is safer."
def _notification(self, what: int, /) -> Any: ...
def _to_string(self) -> str: ...
def _get(self, property: str, /) -> Any: ...
def _set(self, property: str, value: Any, /) -> bool | None: ...
def _get_property_list(self) -> abc.Sequence[abc.Mapping[str, Any]]: ...
def _validate_property(self, property: dict[str, Any], /) -> None: ...
def _property_can_revert(self, property: str, /) -> bool: ...
def _property_get_revert(self, property: str, /) -> Any: ...
"""


class Classes:
    def __init__(self, api: Json) -> None:
        self.by_name: dict[str, Json] = {each["name"]: each for each in api["classes"]}
        self._singletons = {each["name"] for each in api["singletons"]}

    def lines(self, name: str) -> Iterator[str]:
        described = self.by_name[name]
        parent = described.get("inherits")
        yield f"class {name}(godot.{parent}):" if parent else f"class {name}:"
        yield from indented(self._body(described))

    def _body(self, described: Json) -> Iterator[str]:
        """A singleton is an object, but only as a class can it have enums to annotate with."""
        name = described["name"]
        static = name in self._singletons
        yield from docstring(described)
        yield from constants(described, name)
        for owner in self._ancestry(name) if static else [described]:
            for method in owner.get("methods", ()):
                if method["is_virtual"]:
                    yield from self._virtual(method) if owner is described else ()
                elif method["name"].isidentifier():  # an export's accessors are not
                    undocumented = {} if owner is described else {"description": ""}
                    yield from self._method(method | undocumented, static)
        for signal in described.get("signals", ()):
            kinds = ", ".join(given(each["type"]) for each in signal.get("arguments", ()))
            yield f"{python_name(signal['name'])}: Final[_Signal[{kinds or '()'}]]"
            yield from docstring(signal)
        for each in described.get("properties", ()):
            yield from self._property(name, each, static)
        if name == "Object":
            yield from _OBJECT.splitlines()

    def _ancestry(self, name: str) -> Iterator[Json]:
        while name:
            yield self.by_name[name]
            name = self.by_name[name].get("inherits", "")

    def _accepted(self, value: Json) -> str:
        nullable = value["type"].partition(",")[0] in self.by_name
        return accepted(value["type"]) + " | None" * (nullable and value.get("meta") != "required")

    def _method(self, method: Json, static: bool) -> list[str]:
        name, kind = method["name"], result_of(method)
        result = "Self" if name.startswith("duplicate") else _NARROWED.get(kind, given(kind))
        if name.endswith("_or_null") or name in ("find_child", "find_parent"):
            result += " | None"
        shown = method | {"is_static": static or method["is_static"]}
        arguments = parameters(method, self._accepted)
        definitions = [definition(shown, arguments, result)]
        if name in _CHECKED and kind == "Node":
            definitions.append(
                definition(shown, [*arguments, "cls: type[_N]", "/"], _CHECKED[name])
            )
        return overloaded(definitions)

    def _virtual(self, method: Json) -> list[str]:
        """One with no result gives Any, so that an `async def` may override it."""
        arguments = parameters(method, lambda argument: given(argument["type"]))
        result = self._accepted(method["return_value"]) if result_of(method) else "Any"
        return definition(method, arguments + ["/"] * bool(arguments), result)

    def _property(self, owner: str, described: Json, static: bool) -> list[str]:
        """Its getter knows the enum where the property itself only says `int`."""
        if not described["name"].isidentifier():  # such as `voice/1/delay_ms`
            return []
        methods = (m for each in self._ancestry(owner) for m in each.get("methods", ()))
        getter: Json = next((m for m in methods if m["name"] == described["getter"]), {})
        kind = described["type"] if result_of(getter) in ("", "Variant") else result_of(getter)
        if static:
            return [f"{described['name']}: ClassVar[{given(kind)}]", *docstring(described)]
        writes = self._accepted({"type": kind}) if described.get("setter") else None
        return attribute(described, given(kind), writes)
