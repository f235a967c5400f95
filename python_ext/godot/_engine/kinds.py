"""The kinds of Variant, by the names that the engine's description gives them."""

from godot._engine.description import KINDS

NIL, BOOL, INT, FLOAT, STRING = (KINDS[name] for name in ("Nil", "bool", "int", "float", "String"))
OBJECT, ARRAY, DICTIONARY = KINDS["Object"], KINDS["Array"], KINDS["Dictionary"]
NO_RESULT = -1
NAMES = {kind: name for name, kind in KINDS.items()}


def kind_of(type_name: str) -> int:
    """For a type as the description spells it, such as `typedarray::Node` or `enum::Key`."""
    if type_name in KINDS:
        return KINDS[type_name]
    if type_name.endswith("*"):  # a C pointer, which crosses as its address
        return INT
    prefixes = {"enum": INT, "bitfield": INT, "typedarray": ARRAY, "typeddictionary": DICTIONARY}
    whole = {"": NO_RESULT, "Variant": NIL}
    return whole.get(type_name, prefixes.get(type_name.partition("::")[0], OBJECT))
