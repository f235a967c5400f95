"""Leads Python's calls of a method to its override in the script that is attached to the object."""

import inspect
from typing import Any

from godot._classes.attributes import python_bases
from godot._classes.methods import signature_of
from godot._classes.specials import SPECIAL_NAMES
from godot._classes.types import VOID
from godot._engine import description
from godot._engine.native import native
from godot._engine.values import value_class


class _Override(value_class("Callable")):  # type: ignore[misc]
    """One of the instance's own attributes, where it comes before the class's method."""

    def __call__(self, *arguments: object, **keywords: object) -> Any:
        if keywords:
            bound = inspect.signature(self.replaced).bind(None, *arguments, **keywords)
            bound.apply_defaults()
            arguments = bound.args[1:]
        result = native.call(self.get_object(), self.name, *arguments)
        if inspect.iscoroutinefunction(self.replaced):
            return _awaited(result)
        if _is_waiting(result) or self.returns is VOID or self.returns.arrives_right:
            return result
        return self.returns.accept(result, f"the result of the script's {self.name}()")

    def rpc(self, *arguments: object) -> Any:
        return self.get_object().rpc(self.name, *arguments)

    def rpc_id(self, peer: int, *arguments: object) -> Any:
        return self.get_object().rpc_id(peer, self.name, *arguments)


def _is_waiting(result: Any) -> bool:
    return isinstance(result, native.Object) and result.is_class("GDScriptFunctionState")


async def _awaited(result: Any) -> Any:
    return await result if _is_waiting(result) else result


def follow_script(instance: Any) -> None:
    """Called when the instance is first seen with a script, with another, or without one."""
    own = getattr(instance, "__dict__", {})
    for name in [name for name, value in own.items() if type(value) is _Override]:
        del own[name]
    script = instance.get_script()
    # A script that is written in Python is a subclass, and needs none of this.
    if script is None or script.get_class() not in description.CLASSES:
        return
    if not script.can_instantiate():  # in the editor, and not a tool
        return
    virtuals = description.virtuals_of(instance._engine_class)
    members = {n: m for b in reversed(python_bases(type(instance))) for n, m in vars(b).items()}
    for name, member in members.items():
        is_method = (
            inspect.isfunction(member) and name not in virtuals and name not in SPECIAL_NAMES
        )
        if not (is_method and native.script_has_method(instance, name)):
            continue
        if fields := signature_of(member, takes_self=True):
            override = own[name] = _Override(instance, name)
            override.name, override.replaced, override.returns = name, member, fields["returns"]
