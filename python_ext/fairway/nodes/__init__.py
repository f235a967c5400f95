"""Thin Godot nodes over the rules. These modules import only inside Godot."""

from importlib import import_module

_MODULES = ("difficulty_node", "luck_node")
_EDITOR_MODULES = ("editor_support", "editor_tuner")


def _start(get_proc_address: int, library: int, initialization: int) -> None:
    """Called by the C loader with the GDExtension entry point's three pointers."""
    from fairway.binding._entry import start

    start(get_proc_address, library, initialization, _define_nodes)


def _define_nodes() -> None:
    from fairway.binding import in_editor
    from fairway.games import known_games

    for name in _MODULES + (_EDITOR_MODULES if in_editor() else ()):
        import_module(f"{__name__}.{name}")
    for game in known_games():
        for module in game.nodes:
            import_module(module)
