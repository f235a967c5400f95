"""Answers the script language from the project's modules. What only the editor needs waits."""

from typing import Any

from godot._host import modules
from godot._host.folder import FOLDER


class ProjectSources:
    module_at = staticmethod(modules.script_module)
    module_from_text = staticmethod(modules.module_from_text)
    path_of_module = staticmethod(modules.path_of_module)

    def holds_scripts(self, module: str) -> bool:
        path = modules.path_of_module(module)
        return path is not None and not path.startswith(FOLDER)

    def stand_in_on(self, host: Any) -> Any:
        from godot._host.stand_ins import stand_in_on

        return stand_in_on(host)

    def reload_saved(self) -> None:
        from godot._host.watcher import watcher

        watcher().reload_saved()
