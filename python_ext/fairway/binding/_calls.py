"""Calls from the engine into Python. No exception gets past here.

Godot hands back the numbers that we gave it in place of pointers: an instance is its object's
id, and a method is its place in `_methods`. Nothing Python owns is ever addressed from C.
"""

import threading
from collections.abc import Callable
from typing import Any

from fairway.binding import _log, _signals
from fairway.binding import _variants as variants
from fairway.binding._api import Pointer, ffi
from fairway.binding._objects import python_nodes
from fairway.binding._signatures import VOID, Method
from fairway.binding._variants import ConversionError

_ADDRESS = ffi.typeof("uintptr_t")
_methods: list[Method] = []


def as_pointer(number: int) -> Pointer:
    return ffi.cast("void *", number)


def as_number(pointer: Pointer) -> int:
    return int(ffi.cast(_ADDRESS, pointer))


def handle_of(method: Method) -> Pointer:
    _methods.append(method)
    return as_pointer(len(_methods))  # from 1: to Godot, null means no method


def run(
    method: Method,
    instance: Pointer,
    read_arguments: Callable[[], list[Any]],
    write_result: Callable[[Any], None],
) -> None:
    """On failure the error is logged and the caller gets its type's zero value."""
    node = python_nodes.get(as_number(instance))
    on_main_thread = threading.get_ident() == _signals.MAIN_THREAD
    mark = len(_signals.posted)
    try:
        if node is None:
            raise ConversionError("the node's __init__ failed; see the error above")
        if not (on_main_thread or method.any_thread):
            raise ConversionError("works on the main thread only; use call_deferred()")
        result = method.function(node, *_accepted(method, read_arguments()))
        if method.returns is not VOID:
            write_result(method.returns.accept(result, "the result"))
    except BaseException as raised:
        _report(node, method, raised)
        if method.returns is not VOID:
            write_result(method.returns.zero())
    if on_main_thread and len(_signals.posted) > mark:
        try:
            _signals.deliver_since(mark)
        except BaseException as raised:
            _report(node, method, raised)


def _accepted(method: Method, given: list[Any]) -> list[Any]:
    most = len(method.arguments)
    if not most - len(method.defaults) <= len(given) <= most:
        raise ConversionError(f"takes ({', '.join(method.arguments)}), not {len(given)} arguments")
    expected = zip(method.arguments.items(), given, strict=False)
    return [kind.accept(value, name) for (name, kind), value in expected]


def _report(node: Any, method: Method, raised: BaseException) -> None:
    member = method.name.removeprefix("_set_") if method.any_thread else f"{method.name}()"
    where = f"{type(node).__name__}.{member}"
    if isinstance(raised, (ConversionError, *getattr(node, "_plain_errors", ()))):
        _log.error(where, str(raised))
    else:
        _log.exception(where, raised)


def _call(
    handle: Pointer, instance: Pointer, arguments: Pointer, count: int, result: Pointer, _: Pointer
) -> None:
    """With Variants: from untyped GDScript, `call()` and signals."""
    run(
        _methods[as_number(handle) - 1],
        instance,
        lambda: [variants.read(arguments[index]) for index in range(count)],
        lambda value: variants.write_typed(variants.Kind.NIL, result, value),
    )


def _ptrcall(handle: Pointer, instance: Pointer, arguments: Pointer, result: Pointer) -> None:
    """With bare values of exactly the declared types: from typed GDScript and the engine."""
    method = _methods[as_number(handle) - 1]
    kinds = enumerate(method.arguments.values())
    run(
        method,
        instance,
        lambda: [variants.read_typed(kind.kind, arguments[index]) for index, kind in kinds],
        lambda value: variants.write_typed(method.returns.kind, result, value),
    )


def _call_virtual(
    instance: Pointer, _name: Pointer, handle: Pointer, arguments: Pointer, result: Pointer
) -> None:
    _ptrcall(handle, instance, arguments, result)


call = ffi.callback("GDExtensionClassMethodCall", _call)
ptrcall = ffi.callback("GDExtensionClassMethodPtrCall", _ptrcall)
call_virtual = ffi.callback("GDExtensionClassCallVirtualWithData", _call_virtual)
