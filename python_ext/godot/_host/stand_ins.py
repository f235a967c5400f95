"""Stands in, in the editor, for classes whose Python does not load.

Godot drops whatever a missing class held when it saves a scene. A stand-in takes any value, gives
it back to be saved, and hands it to the real class once that loads.
"""

from collections.abc import Iterable
from typing import Any, ClassVar

from godot._classes import registry
from godot._classes.annotations import declared_classes
from godot._classes.exposing import exposed
from godot._classes.signals import signal
from godot._classes.specials import SPECIAL_NAMES
from godot._classes.types import VARIANT, Container, Type, type_of
from godot._engine import description, errors
from godot._engine.classes import class_named, does_nothing, singleton
from godot._engine.kinds import ARRAY, DICTIONARY
from godot._engine.native import native
from godot._host.outline import Outline

_STORED_ONLY = 2  # PROPERTY_USAGE_STORAGE


class _Silent:
    """Comes before a working parent, whose methods of these names would run as well."""

    __slots__ = ()
    _get = _set = _get_property_list = does_nothing


class _Keeper:
    """Its Python does not load. Until it does, this class keeps the values that scenes give it."""

    __slots__ = ()
    # Godot fills a list or dictionary of nodes only if the property already holds an empty one.
    _node_containers: ClassVar[dict[str, Type]]

    @property
    def _kept(self) -> dict[str, Any]:
        kept: dict[str, Any] = vars(self).setdefault("_kept", {})
        return kept

    def _set(self, name: str, value: object) -> bool:
        is_ours = name in self._kept or name in self._node_containers
        if not is_ours and (name.startswith("metadata/") or native.has_property(self, name)):
            return False
        self._kept[name] = value
        return True

    def _get(self, name: str) -> object:
        if name in self._node_containers and name not in self._kept:
            return self._node_containers[name].zero()
        return self._kept.get(name)

    def _get_property_list(self) -> list[dict[str, object]]:
        listed = []
        for name, value in self._kept.items():
            kind = self._type_holding(name, value)
            row = kind.row(name, kind.inspector_hint(), _STORED_ONLY)
            fields = ("type", "name", "class_name", "hint", "hint_string", "usage")
            listed.append(dict(zip(fields, row, strict=True)))
        return listed

    def _type_holding(self, name: str, value: Any) -> Type:
        """Godot saves a node as its path only where the property's type says so."""
        if isinstance(value, class_named("Node")):
            return type_of(class_named("Node"))
        wanted = self._node_containers.get(name)
        return wanted if wanted and getattr(value, "_kind", None) == wanted.kind else VARIANT

    def _get_configuration_warnings(self) -> list[str]:
        return [f"{type(self).__name__} did not load; see the Output panel. Its values are kept."]


def update_stand_ins(all_loaded: bool) -> None:
    """Call it whenever the project's modules have been imported and registered."""
    standing_in = set()
    for registration in list(registry.registrations.values()):
        if issubclass(registration.cls, _Keeper):
            standing_in.add(registration.name)
        else:
            _hand_over(registration.instances())
    if standing_in or registry.refused or not all_loaded:
        outline = Outline()
        exists = singleton("ClassDB").class_exists
        wanted = {name for name in outline.classes if name in standing_in or not exists(name)}
        while wanted:
            _stand_in_for(min(wanted), wanted, outline)
        registry.register_pending()


def _hand_over(instances: Iterable[Any]) -> None:
    for instance in instances:
        if (kept := getattr(instance, "__dict__", {}).pop("_kept", None)) is None:
            continue
        try:
            instance.__init__()
        except Exception as raised:
            errors.report(f"{type(instance).__name__}.__init__()", raised)
        for name, value in kept.items():
            instance.set(name, value)
        if instance.is_class("Node"):
            instance.update_configuration_warnings()


def _stand_in_for(name: str, wanted: set[str], outline: Outline) -> None:
    """Declares it after any of its ancestors that are `wanted`, and takes them all from that."""
    wanted.remove(name)
    parent = _parent_of(name, wanted, outline)
    if parent is None or description.engine_class(parent._engine_class).editor_only:
        return
    earlier = registry.registrations.get(name)
    if earlier and earlier.cls._engine_class != parent._engine_class:
        return  # its base was a guess, and cannot change under its objects
    # None of a working parent's code is to run.
    silenced = (*description.virtuals_of(parent._engine_class), *SPECIAL_NAMES)
    members: dict[str, Any] = {each: does_nothing for each in silenced if each not in vars(_Keeper)}
    exposed(tool=True)(_keeper(name, parent, members, outline))


def stand_in_on(host: Any) -> Any:
    """For a script that does not load, on an object of the class `host`."""
    return _keeper("Its script", host, {"__init__": does_nothing, "_stands_in": True}, Outline())


def _keeper(name: str, parent: Any, members: dict[str, Any], outline: Outline) -> Any:
    members |= {each: signal() for each in outline.signals if not hasattr(parent, each)}
    # Godot drops a connection that binds arguments if its method is missing.
    members |= {each: does_nothing for each in outline.bound_handlers if not hasattr(parent, each)}
    members["_node_containers"] = {
        each: _container(parts)
        for each, parts in outline.node_containers.items()
        if not hasattr(parent, each)
    }
    members |= {"__doc__": _Keeper.__doc__, "__module__": __name__}
    bases = (parent,) if issubclass(parent, _Keeper) else (_Keeper, _Silent, parent)
    return type(name, bases, members)


def _parent_of(name: str, wanted: set[str], outline: Outline) -> Any:
    for ancestor in outline.ancestors(name):
        if ancestor in wanted:
            _stand_in_for(ancestor, wanted, outline)
        if ancestor in description.CLASSES:
            return class_named(ancestor)
        if (known := declared_classes.get(ancestor)) and ancestor != name:
            return known
    return None


def _container(are_nodes: tuple[bool, ...]) -> Type:
    parts = [type_of(class_named("Node")) if is_node else VARIANT for is_node in are_nodes]
    return Container(ARRAY if len(parts) == 1 else DICTIONARY, parts, None)
