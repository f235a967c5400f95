"""Carries a Python object through the engine. A call from the engine takes it out again."""

from godot._classes.exposing import exposed
from godot._engine.classes import class_named
from godot._engine.native import ConversionError, native


@exposed(tool=True)
class FairwayPythonObject(class_named("RefCounted")):  # type: ignore[misc]
    """A Python object on its way to Python. Its attributes can be read as properties."""

    def __init__(self, held: object = None) -> None:
        self._held = held

    def _get(self, name: str) -> object:
        value = None if name.startswith("_") else getattr(self._held, name, None)
        try:
            return native.crossed(value)
        except ConversionError:
            return FairwayPythonObject(value)

    def _to_string(self) -> str:
        return str(self._held)


native.set_box_type(FairwayPythonObject)
