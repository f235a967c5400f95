"""Plain values to and from Variants.

A `write` fills memory that holds no live Variant; whoever owns the memory destroys it later.
"""

from collections.abc import Callable, Mapping, Sequence
from enum import IntEnum
from functools import cache, lru_cache
from typing import Any

from fairway.binding._api import Pointer, ffi, gd


class Kind(IntEnum):
    """The Variant types that cross."""

    NIL = 0
    BOOL = 1
    INT = 2
    FLOAT = 3
    STRING = 4
    STRING_NAME = 21
    NODE_PATH = 22
    OBJECT = 24
    DICTIONARY = 27
    ARRAY = 28
    BYTES = 29
    STRINGS = 34


class ConversionError(TypeError):
    """A value has no counterpart on the other side."""


_NUMBERS: dict[type, tuple[int, Any]] = {
    bool: (Kind.BOOL.value, ffi.typeof("_Bool *")),
    int: (Kind.INT.value, ffi.typeof("int64_t *")),
    float: (Kind.FLOAT.value, ffi.typeof("double *")),
}
SCALARS = dict(_NUMBERS.values())
_LONGEST_WORD = 40
_ERROR = ffi.typeof("GDExtensionCallError *")
_PACKED_LISTS = range(30, 35)
_MAX_DEPTH = 64
# Room for a Variant of a double-precision build, the largest there is, and so for any value.
_SLOT = ffi.typeof("uint64_t[5]")
_ENGINE_ERRORS = ("", "has no such method", "refused an argument", "got too many arguments")

# Filled in by `_objects`, which builds on this module.
readers: dict[int, Callable[[Pointer], Any]] = {}


def slot() -> Pointer:
    """Zeroed memory, which is also a valid nil Variant. It lives as long as the result does."""
    return ffi.new(_SLOT)


@cache
def to_variant(kind: int) -> Any:
    return gd.get_variant_from_type_constructor(kind)


@cache
def from_variant(kind: int) -> Any:
    return gd.get_variant_to_type_constructor(kind)


@cache
def destructor(kind: int) -> Any:
    return gd.variant_get_ptr_destructor(kind)


@cache
def _inside(kind: int) -> Any:
    """Gives the address of the value that a Variant of this kind holds."""
    return gd.variant_get_ptr_internal_getter(kind)


def string(text: str) -> Pointer:
    """A Godot String that is destroyed with the result."""
    memory = slot()
    gd.string_new_with_utf32_chars(memory, text)
    return ffi.gc(memory, destructor(Kind.STRING))


@cache
def name(text: str) -> Pointer:
    """A StringName that lives until `release_names`."""
    memory = slot()
    gd.string_name_new_with_utf8_chars(memory, text.encode())
    return ffi.gc(memory, destructor(Kind.STRING_NAME))


def owned(value: object) -> Pointer:
    """A Variant that is destroyed with the result."""
    variant = ffi.gc(slot(), gd.variant_destroy)
    write(variant, value)
    return variant


@lru_cache(maxsize=1024)
def _word(text: str) -> Pointer:
    """Keys and short texts repeat, and making their Strings would be most of a signal's cost."""
    variant = owned(None)
    to_variant(Kind.STRING)(variant, string(text))
    return variant


def release_names() -> None:
    """Godot reports any StringName still alive when it exits."""
    name.cache_clear()
    _word.cache_clear()


def call(variant: Pointer, method: str, arguments: Sequence[object] = ()) -> Any:
    held = [owned(argument) for argument in arguments]
    result, error = owned(None), ffi.new(_ERROR)
    gd.variant_call(variant, name(method), ffi.new("void *[]", held), len(held), result, error)
    if error.error:
        problem = dict(enumerate(_ENGINE_ERRORS)).get(error.error, "got too few arguments")
        raise TypeError(f"calling {method}(): the object {problem}")
    return read(result)


def send(variant: Pointer, signal: str, arguments: Sequence[object]) -> None:
    """`call` for `emit_signal`, which is the hot path, and returns only an error code."""
    held = [slot() for _ in arguments]
    try:
        for memory, argument in zip(held, arguments, strict=True):
            write(memory, argument)
        pointers = [_word(signal), *held]
        gd.variant_call(
            variant, name("emit_signal"), pointers, len(pointers), slot(), _ignored_error()
        )
    finally:
        for memory in held:
            gd.variant_destroy(memory)


def read(variant: Pointer, depth: int = 0) -> Any:
    kind = gd.variant_get_type(variant)
    if kind == Kind.NIL:
        return None
    if kind in SCALARS:
        return read_typed(kind, _inside(kind)(variant))
    if kind == Kind.STRING:
        return _read_string(_inside(kind)(variant))
    if kind in (Kind.STRING_NAME, Kind.NODE_PATH):
        text = ffi.gc(slot(), destructor(Kind.STRING))
        gd.variant_stringify(variant, text)
        return _read_string(text)
    if kind in readers:
        return readers[kind](variant)
    if depth > _MAX_DEPTH:
        raise ConversionError("a value is nested too deeply, or contains itself")
    if kind == Kind.DICTIONARY:
        keys, values = _read_list(variant, "keys", depth), _read_list(variant, "values", depth)
        if any(isinstance(key, dict | list) for key in keys):
            raise ConversionError("an Array or a Dictionary cannot be a key in Python")
        return dict(zip(keys, values, strict=True))
    if kind == Kind.ARRAY:
        array, size = _inside(kind)(variant), call(variant, "size")
        return [read(gd.array_operator_index_const(array, i), depth + 1) for i in range(size)]
    if kind == Kind.BYTES:
        size = call(variant, "size")
        start = size and gd.packed_byte_array_operator_index_const(_inside(kind)(variant), 0)
        return bytes(ffi.buffer(start, size)) if size else b""
    if kind in _PACKED_LISTS:
        return read(_converted(variant, Kind.ARRAY), depth)
    text = ffi.gc(slot(), destructor(Kind.STRING))
    gd.variant_get_type_name(kind, text)
    raise ConversionError(f"a {_read_string(text)} cannot cross to Python; pass plain values")


def read_typed(kind: Any, pointer: Pointer) -> Any:
    """Read a bare value, as `ptrcall` passes them. Kind NIL stands for a whole Variant."""
    if kind in SCALARS:
        return ffi.cast(SCALARS[kind], pointer)[0]
    if kind == Kind.NIL:
        return read(pointer)
    variant = owned(None)
    to_variant(kind)(variant, pointer)
    return read(variant)


def write(variant: Pointer, value: Any, depth: int = 0) -> None:
    """On failure `variant` is still valid, so its owner can destroy it as usual."""
    if number := _NUMBERS.get(type(value)):
        to_variant(number[0])(variant, ffi.new(number[1], value))
    elif isinstance(value, str):
        if len(value) <= _LONGEST_WORD:
            gd.variant_new_copy(variant, _word(value))
        else:
            to_variant(Kind.STRING)(variant, string(value))
    elif value is None:
        return
    elif depth > _MAX_DEPTH:
        raise ConversionError("a value is nested too deeply, or contains itself")
    elif type(value) is dict or isinstance(value, Mapping):
        dictionary, entry = _construct(variant, Kind.DICTIONARY), gd.dictionary_operator_index
        for key, item in value.items():
            held = _word(key) if isinstance(key, str) else owned(key)
            write(entry(dictionary, held), item, depth + 1)
    elif isinstance(value, int | float):  # a subclass, such as an IntEnum
        write(variant, int(value) if isinstance(value, int) else float(value))
    elif isinstance(value, list | tuple):
        array = _construct(variant, Kind.ARRAY)
        call(variant, "resize", [len(value)])
        for index, item in enumerate(value):
            write(gd.array_operator_index(array, index), item, depth + 1)
    elif isinstance(value, bytes):
        array = _construct(variant, Kind.BYTES)
        if value:
            call(variant, "resize", [len(value)])
            ffi.memmove(gd.packed_byte_array_operator_index(array, 0), value, len(value))
    elif hasattr(value, "_as_variant"):
        gd.variant_new_copy(variant, value._as_variant())
    else:
        raise ConversionError(f"a Python {type(value).__name__} cannot cross to Godot")


def write_typed(kind: Kind, pointer: Pointer, value: Any) -> None:
    """Replace the live bare value at `pointer`, as `ptrcall` returns them."""
    if kind in SCALARS:
        ffi.cast(SCALARS[kind], pointer)[0] = value
        return
    variant = owned(value)
    if kind == Kind.NIL:
        gd.variant_destroy(pointer)
        gd.variant_new_copy(pointer, variant)
        return
    if kind == Kind.OBJECT and value is None:
        ffi.cast("void **", pointer)[0] = ffi.NULL
        return
    if gd.variant_get_type(variant) != kind:
        variant = _converted(variant, kind)
    if kind != Kind.OBJECT:
        destructor(kind)(pointer)
    from_variant(kind)(pointer, variant)


def _read_string(pointer: Pointer) -> str:
    length = gd.string_to_utf32_chars(pointer, ffi.NULL, 0)
    text: str = ffi.unpack(gd.string_operator_index_const(pointer, 0), length) if length else ""
    return text


def _read_list(dictionary: Pointer, method: str, depth: int) -> list[Any]:
    result = owned(None)
    gd.variant_call(dictionary, name(method), ffi.NULL, 0, result, _ignored_error())
    items: list[Any] = read(result, depth)
    return items


def _construct(variant: Pointer, kind: Kind) -> Pointer:
    gd.variant_construct(kind, variant, ffi.NULL, 0, _ignored_error())
    return _inside(kind)(variant)


def _converted(variant: Pointer, kind: Kind) -> Pointer:
    result, error = owned(None), ffi.new(_ERROR)
    gd.variant_construct(kind, result, ffi.new("void *[]", [variant]), 1, error)
    if error.error:
        raise ConversionError(f"the value cannot become a Godot {kind.name.lower()}")
    return result


@cache
def _ignored_error() -> Pointer:
    """For calls that cannot fail."""
    return ffi.new(_ERROR)
