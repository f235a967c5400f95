"""What the language's parts share, and what they need from the layer above."""

from types import ModuleType
from typing import Any, Protocol


class Sources(Protocol):
    """A project's modules. A path is a `res://` one."""

    def module_at(self, path: str, source: str) -> ModuleType | None:
        """Imported if need be. None, with nothing run, if it exposes no class."""

    def module_from_text(self, path: str, source: str) -> ModuleType | None:
        """A new module each time."""

    def path_of_module(self, name: str) -> str | None:
        """Empty or None if it is not a file of the project."""

    def holds_scripts(self, module: str) -> bool:
        """Whether its classes are only scripts, and not engine classes too."""

    def stand_in_on(self, host: Any) -> Any:
        """A subclass of `host` that keeps the values of a script that does not load."""

    def reload_saved(self) -> None:
        """Run again the modules whose files have changed."""


sources: Sources
language: Any = None  # once the engine has it
