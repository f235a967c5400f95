"""Thin Godot nodes over the rules. These modules import only inside Godot."""

from importlib import import_module
from importlib.util import find_spec

# The add-on ships without the mowing game's node.
_MODULES = ("difficulty_node", "luck_node", "company_node")
_EDITOR_MODULES = ("editor_support", "editor_tuner")


def _start(get_proc_address: int, library: int, initialization: int) -> None:
    """Called by the C loader with the GDExtension entry point's three pointers."""
    from fairway.binding._entry import start

    start(get_proc_address, library, initialization, _define_nodes)


def _define_nodes() -> None:
    from fairway.binding import in_editor

    for name in _MODULES + (_EDITOR_MODULES if in_editor() else ()):
        if find_spec(f"{__name__}.{name}"):
            import_module(f"{__name__}.{name}")
