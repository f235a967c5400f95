"""`rpc`: a method that other peers of a multiplayer game may call."""

from collections.abc import Callable
from typing import Any

from godot._classes.attributes import python_bases

# Each word's key and value in the dictionary that `Node.rpc_config` takes.
_WORDS = {
    "any_peer": ("rpc_mode", 1),
    "authority": ("rpc_mode", 2),
    "call_local": ("call_local", True),
    "call_remote": ("call_local", False),
    "unreliable": ("transfer_mode", 0),
    "unreliable_ordered": ("transfer_mode", 1),
    "reliable": ("transfer_mode", 2),
}


def rpc(*options: Any) -> Any:
    """Lets peers call a node's method. It takes the words and the channel of GDScript's `@rpc`."""
    if len(options) == 1 and callable(options[0]):
        return rpc()(options[0])
    chosen: dict[str, object] = {}
    for option in options:
        if type(option) is not int and option not in _WORDS:
            raise TypeError(f"@rpc takes a channel and any of {', '.join(_WORDS)}; not {option!r}")
        key, value = ("channel", option) if type(option) is int else _WORDS[option]
        if key in chosen:
            raise TypeError(f"@rpc cannot take {option!r} as well as the other {key} it was given")
        chosen[key] = value

    def mark(method: Callable[..., Any]) -> Callable[..., Any]:
        vars(method)["_rpc_config"] = dict([_WORDS["authority"]]) | chosen
        return method

    return mark


def rpcs_of(cls: Any) -> dict[str, dict[str, object]]:
    """As in GDScript, an override that is not marked has the options of the method it replaces."""
    found = {
        name: vars(member)["_rpc_config"]
        for base in reversed(python_bases(cls))
        for name, member in vars(base).items()
        if callable(member) and "_rpc_config" in getattr(member, "__dict__", ())
    }
    if found and not hasattr(cls, "rpc_config"):
        raise TypeError(f"{min(found)} uses @rpc, which only a node can")
    return found
