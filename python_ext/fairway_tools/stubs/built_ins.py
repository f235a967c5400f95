"""The stubs of the built-in types: vectors, colours, arrays and the like."""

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
    result_of,
)
from fairway_tools.stubs.spelling import PACKED_ITEMS, accepted, given

_PYTHONS_OWN = ("Nil", "bool", "int", "float", "StringName")
_OPERATORS = {
    **{"+": "add", "-": "sub", "*": "mul", "/": "truediv", "%": "mod"},
    **{"<": "lt", "<=": "le", ">": "gt", ">=": "ge", "unary-": "neg", "unary+": "pos"},
}
_BASES = {
    "String": "(str)",
    "Array": "(abc.MutableSequence[_T])",
    "Dictionary": "(abc.MutableMapping[_K, _V])",
    **{name: f"(abc.MutableSequence[{given(item)}])" for name, item in PACKED_ITEMS.items()},
}
_SEQUENCE = """\
def __len__(self) -> int: ...
@overload
def __getitem__(self, index: int, /) -> {item}: ...
@overload
def __getitem__(self, index: slice, /) -> Self: ...
def __setitem__(self, index: int, value: {item}, /) -> None: ...
def __delitem__(self, index: int | slice, /) -> None: ...
def __init__(self, items: abc.Iterable[{item}]{also} = (), /) -> None: ...
"""
# What Python adds to a type. These win over the engine's members of the same name.
_OWN = {
    "Array": _SEQUENCE.format(item="_T", also="")
    + "def __add__(self, other: abc.Sequence[_T], /) -> Self: ...\n",
    "Dictionary": """\
def __init__(self, items: abc.Mapping[_K, _V] | abc.Iterable[tuple[_K, _V]] = (), /, **more: _V) -> None: ...
def __len__(self) -> int: ...
def __iter__(self) -> abc.Iterator[_K]: ...
def __getitem__(self, key: _K, /) -> _V: ...
def __setitem__(self, key: _K, value: _V, /) -> None: ...
def __delitem__(self, key: _K, /) -> None: ...
def keys(self) -> godot.Array[_K]: ...
def values(self) -> godot.Array[_V]: ...
""",  # noqa: E501
    "Callable": "def __call__(self, *arguments: object) -> Any: ...\n",
    "Signal": "def __await__(self) -> abc.Generator[Any, Any, Any]: ...\n",
    "PackedStringArray": _SEQUENCE.format(item="str", also=""),
}
_NUMBERS = "def __buffer__(self, flags: int, /) -> memoryview: ...\n"
_ITEM_GETTERS = ("back", "front", "get", "pick_random", "pop_at", "pop_back", "pop_front")


def built_ins(api: Json) -> Iterator[str]:
    by_name = {each["name"]: each for each in api["builtin_classes"]}
    for name, described in by_name.items():
        if name not in _PYTHONS_OWN:
            yield f"class {name}{_BASES.get(name, '')}:"
            yield from indented(_body(described, by_name["float"]))
    yield "class StringName(String):"
    yield '    """A `str` that Godot takes as a StringName."""'


def _body(described: Json, number: Json) -> Iterator[str]:
    name = described["name"]
    own = _OWN.get(name, "")
    if name in PACKED_ITEMS and not own:
        own = _SEQUENCE.format(item=given(PACKED_ITEMS[name]), also=" | _Buffer") + _NUMBERS
    yield from docstring(described)
    yield from own.splitlines()
    yield from constants(described, name)
    for member in described.get("members", ()):
        yield from attribute(member, given(member["type"]), given(member["type"]))
    for method in described.get("methods", ()):
        is_strs = name == "String" and hasattr(str, method["name"])
        if f"def {method['name']}(" not in own and not is_strs:
            yield from _method(name, method)
    if name == "String":
        return
    if "def __init__(" not in own:
        yield from _constructors(described)
    if name != "Array":
        yield from _operators(described, number)
    if "indexing_return_type" in described and not own:
        item = given(described["indexing_return_type"])
        yield f"def __getitem__(self, index: int, /) -> {item}: ..."
        yield f"def __setitem__(self, index: int, value: {item}, /) -> None: ..."
        yield f"def __iter__(self) -> abc.Iterator[{item}]: ..."


def _method(owner: str, method: Json) -> list[str]:
    """An array's methods take and give its own items, which the engine calls Variant."""

    def spell(argument: Json) -> str:
        is_item = owner == "Array" and argument["name"] == "value"
        return "_T" if is_item else accepted(argument["type"])

    result = given(result_of(method))
    if owner == "Array" and method["name"] in _ITEM_GETTERS:
        result = "_T"
    elif owner in ("Array", "Dictionary") and method["name"] in ("duplicate", "filter", "slice"):
        result = "Self"
    lines = definition(method, parameters(method, spell), result)
    return lines + ["def __abs__(self) -> Self: ..."] * (method["name"] == "abs")


def _constructors(described: Json) -> list[str]:
    return overloaded(
        [
            definition(each | {"name": "__init__"}, parameters(each), "None")
            for each in described["constructors"]
        ]
    )


def _operators(described: Json, number: Json) -> Iterator[str]:
    """Its own, and those with a number on the left."""
    for symbol, word in _OPERATORS.items():
        forms = [
            definition(
                {"name": f"__{word}__"},
                [f"other: {given(each['right_type'])}", "/"] if "right_type" in each else [],
                given(each["return_type"]),
            )
            for each in sorted(described["operators"], key=lambda o: o.get("right_type") != "int")
            if each["name"] == symbol
        ]
        yield from overloaded(forms)
    for each in number["operators"]:
        if each["name"] == "*" and each["right_type"] == described["name"]:
            whole, result = each["return_type"] != described["name"], given(each["return_type"])
            forms = [["def __rmul__(self, other: int, /) -> Self: ..."]] * whole
            yield from overloaded(
                [*forms, [f"def __rmul__(self, other: float, /) -> {result}: ..."]]
            )
