"""Vectors, colours and the like are values, as in GDScript. The copying is in copies.c."""

from opcode import hasjrel, opmap, opname, stack_effect
from types import CodeType, FrameType
from typing import Any

from godot._engine.description import KINDS
from godot._engine.native import native

BY_VALUE = range(KINDS["Vector2"], KINDS["Color"] + 1)
_SUBSCRIPT = 26  # as the argument of BINARY_OP
# These leave a value where it is, even if nothing lies above it.
_HARMLESS = ("JUMP_FORWARD", "POP_JUMP", "POP_TOP", "NOT_TAKEN", "NOP")


def hold_by_value(cls: type, name: str) -> None:
    """From now on, that attribute of an instance stores a copy and gives a copy."""
    found = [vars(base)[name] for base in cls.__mro__ if name in vars(base)][:1]
    if not (found and isinstance(found[0], native.ByValue)):
        setattr(cls, name, native.ByValue(name, *found))


def written_in(cls: type) -> dict[str, Any]:
    """`vars(cls)`, as it was before any attribute was held by value."""
    return {
        name: member.declared if type(member) is native.ByValue else member
        for name, member in vars(cls).items()
        if type(member) is not native.ByValue or hasattr(member, "declared")
    }


def written_as(cls: type, name: str, missing: object = None) -> Any:
    """`inspect.getattr_static`, likewise."""
    for member in (vars(base)[name] for base in cls.__mro__ if name in vars(base)):
        if type(member) is not native.ByValue:
            return member
        if hasattr(member, "declared"):
            return member.declared
    return missing


def read_for(caller: FrameType, source: object, name: str) -> Any:
    """`getattr` for a proxy, so that `proxy.offset.x = 1` in its caller reaches the source."""
    value = getattr(source, name)
    if isinstance(value, native.Value) and reads_a_subject(caller.f_code, caller.f_lasti):
        native.note_source(value, source, name)
    return value


def reads_a_subject(code: CodeType, offset: int) -> bool:
    """Whether that instruction reads an attribute or an item, only to use a part of it at once.

    It is true of `a.b` in `a.b.x = 1`, `a.b.x += 1` and `a.b[i] = 1`. Nothing can keep it.
    """
    name, argument, offset = _instruction(code.co_code, offset)
    if not (
        name in ("LOAD_ATTR", "LOAD_SUPER_ATTR") or (name, argument) == ("BINARY_OP", _SUBSCRIPT)
    ):
        return False
    above = 0  # how many things lie over the value on Python's stack
    while True:
        name, argument, offset = _instruction(code.co_code, offset)
        if above == 0 and (name, argument) == ("COPY", 1):  # for `+=`, if an attribute follows
            name, argument, offset = _instruction(code.co_code, offset)
            return name == "LOAD_ATTR"
        if _takes_a_part(name, argument, above):
            return True
        if name.startswith(("JUMP_BACKWARD", "RETURN", "RAISE", "RERAISE")):
            return False
        if name in ("SWAP", "COPY") and argument > above:
            return False
        # Every way through an expression leaves the stack alike, so one is enough.
        offset += 2 * argument if opmap[name] in hasjrel else 0
        above += stack_effect(opmap[name], argument, jump=True)
        if above < 0 or (above == 0 and not name.startswith(_HARMLESS)):
            return False


def _takes_a_part(name: str, argument: int, above: int) -> bool:
    if above == 0:  # an odd argument loads a method, which is given the value itself
        return name == "STORE_ATTR" or (name == "LOAD_ATTR" and argument % 2 == 0)
    if above == 1:
        is_read = (name, argument) in (("BINARY_OP", _SUBSCRIPT), ("COPY", 2))
        return is_read or name in ("STORE_SUBSCR", "DELETE_SUBSCR")
    return above == 2 and name == "STORE_SLICE"


def _instruction(bytecode: bytes, offset: int) -> tuple[str, int, int]:
    """Its name, its argument and the offset of the next."""
    name, argument = "EXTENDED_ARG", 0
    while name == "EXTENDED_ARG":
        name, argument = opname[bytecode[offset]], argument << 8 | bytecode[offset + 1]
        offset += 2
    while offset < len(bytecode) and bytecode[offset] == opmap["CACHE"]:
        offset += 2
    return name, argument, offset
