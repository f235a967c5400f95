"""Records as GDScript classes, which `FairwayRecord` fills."""

import inspect
import json
import textwrap
from collections.abc import Iterator, Mapping

from fairway.validation import Range
from fairway_tools.records.fields import Field, Kind, fields_of, is_record, parent_of

_PLAIN = {
    bool: "bool",
    int: "int",
    float: "float",
    str: "String",
    bytes: "PackedByteArray",
    list: "Array",
    dict: "Dictionary",
}
_RESERVED = {"new"}


def class_lines(record: type, name: str, names: Mapping[type, str]) -> Iterator[str]:
    """`names` has what this file calls each record."""
    parent = parent_of(record)
    inherited = {field.name for field in fields_of(parent)} if parent else set()
    own = [field for field in fields_of(record) if field.name not in inherited]
    # A dataclass or a NamedTuple without a docstring is given its signature as one.
    if record.__doc__ and not record.__doc__.startswith(f"{record.__name__}("):
        yield from (f"## {line}" for line in textwrap.wrap(inspect.cleandoc(record.__doc__), 96))
    yield f"class {name}:"
    yield f"\textends {names[parent] if parent else 'FairwayRecord'}"
    variables = [_variable(field, names) for field in own]
    yield from (f"\t{line}" for line in sorted(variables, key=lambda line: line[0] != "@"))
    for method, keys in (
        ("_may_be_missing", [field.name for field in own if field.may_be_missing]),
        ("_may_be_empty", [field.name for field in own if field.kind.may_be_empty]),
    ):
        if keys:
            yield f"\n\tfunc {method}() -> Array:"
            yield f"\t\treturn {'super() + ' if parent else ''}{json.dumps(keys)}"


def _variable(field: Field, names: Mapping[type, str]) -> str:
    kind, name = field.kind, field.name
    if name in _RESERVED:  # the reader drops the underscore
        return f"var {name}_: {_type(kind, names)}  # gdlint: ignore=class-variable-name"
    if is_record(kind.base):
        return f"var {name} := {names[kind.base]}.new()"
    hint, default = "", field.default
    if limits := kind.mark(Range):
        hint = f"@export_range({limits.low:g}, {limits.high:.15g}) "
        default = default or max(limits.low, 0)
    elif kind.choices:
        hint = f"@export_enum({json.dumps(kind.choices)[1:-1]}) "
        default = default or kind.choices[0]
    value = f" = {json.dumps(kind.base(default))}" if default else ""
    return f"{hint}var {name}: {_type(kind, names)}{value}"


def _type(kind: Kind, names: Mapping[type, str]) -> str:
    """GDScript cannot type a list of lists, so its items stay as they came."""
    if kind.base is list and (item := kind.arguments[0].base) not in (list, object):
        return f"Array[{names[item] if is_record(item) else _PLAIN[item]}]"
    return _PLAIN[kind.base]
