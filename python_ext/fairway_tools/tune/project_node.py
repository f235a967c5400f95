"""What a project's scenes and scripts set on its FairwayDifficulty node, read from their text."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from fairway import UsageError

_SOURCES = (".tscn", ".gd", ".py")
_TUNING = re.compile(r"""\btuning_path\s*=\s*["']res://([^"'\n]+)["']""")
_NODE = re.compile(r'type="FairwayDifficulty".*\n((?:[^\[\n].*\n?)*)')


class ProjectNode:
    """The node in `scene`, or else in any scene outside the project's addons folder."""

    def __init__(self, project: Path, scene: Path | None = None) -> None:
        self._project = project
        paths = [scene] if scene else _sources(project)
        self._texts = [path.read_text("utf-8", errors="replace") for path in paths]
        self._nodes = [node for text in self._texts for node in _NODE.findall(text)]
        if scene and not self._nodes:
            raise UsageError(f"--scene: {scene} has no FairwayDifficulty node of its own")

    def tuning_file(self) -> Path | None:
        named = {name for text in self._texts for name in _TUNING.findall(text)}
        found = sorted(name for name in named if (self._project / name).is_file())
        if len(found) > 1:
            raise UsageError(f"this project uses {' and '.join(found)}; choose one with --tuning")
        return self._project / found[0] if found else None

    def setting(self, name: str) -> Any:
        """None if it is left at its default."""
        pattern = re.compile(rf'^{name} = (true|false|"\w*"|[0-9]+(?:\.[0-9]+)?)$', re.MULTILINE)
        found = sorted({each for node in self._nodes for each in pattern.findall(node)})
        if len(found) > 1:
            flag = "--target or --scene" if name == "target" else "--scene"
            values = " and ".join(found)
            raise UsageError(f"this project's nodes set {name} to {values}; choose with {flag}")
        return json.loads(found[0]) if found else None


def _sources(folder: Path) -> Iterator[Path]:
    for path in folder.iterdir():
        if path.is_dir():
            is_ignored = path.name.startswith(".") or (path / ".gdignore").exists()
            if not (is_ignored or path.name == "addons" or path.is_symlink()):
                yield from _sources(path)
        elif path.suffix in _SOURCES:
            yield path
