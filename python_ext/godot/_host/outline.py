"""What a project's classes must look like, judged from text alone, for Python that cannot run."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from godot._host.folder import FOLDER, ROOT, files_godot_sees, files_in, real_path

# Patterns, since a module with a syntax error cannot be parsed.
_CLASS = re.compile(r"^[ \t]*class[ \t]+(\w+)[^(:\n]*\(([\w\s.,]*)", re.MULTILINE)
_EXPOSED = re.compile(r"@[\w.]*exposed\b.*?\bclass[ \t]+(\w+)", re.DOTALL)
_SIGNAL = re.compile(r"(\w+)[ \t]*(?::[^=\n]*)?=[ \t]*(?:\w+\.)?signal\(")
_STORED_TYPE = re.compile(r'^\[(node|sub_resource|gd_resource) [^\n]*?type="(\w+)"', re.MULTILINE)
_CONNECTED = re.compile(r'^\[connection signal="(\w+)"', re.MULTILINE)
_BOUND_HANDLER = re.compile(r'^\[connection .*? method="(\w+)".*binds=', re.MULTILINE)
_NODE_PATHS = re.compile(r"node_paths=PackedStringArray\((.*?)\)(.*?)(?=^\[node |\Z)", re.M | re.S)


class Outline:
    def __init__(self) -> None:
        modules = (file for file in files_in(real_path(FOLDER)) if file.suffix == ".py")
        seen = list(files_godot_sees(real_path(ROOT)))
        source = "\n".join(map(_text_of, modules))
        self._bases = {name: re.findall(r"\w+", bases) for name, bases in _CLASS.findall(source)}
        self._stored_as: dict[str, str] = {}
        scripts = (_text_of(file) for file in seen if file.suffix == ".py")
        self.signals = set(_SIGNAL.findall("\n".join([source, *scripts])))
        self.bound_handlers: set[str] = set()
        # By property: whether a list's items are nodes, or a dictionary's keys and its values.
        self.node_containers: dict[str, tuple[bool, ...]] = {}
        for file in seen:
            if file.suffix in (".tscn", ".tres"):
                self._read_scene(_text_of(file))
        # The scenes also name a class whose own first line is what is broken.
        mentioned = self._stored_as.keys() & set(re.findall(r"\w+", source))
        self.classes = mentioned.union(_EXPOSED.findall(source))

    def ancestors(self, name: str) -> Iterator[str]:
        """Nearest first. The last is a guess, from how scenes store the class."""
        line = [name]
        for each in line:
            line += [base for base in self._bases.get(each, ()) if base not in line]
        yield from line[1:]
        if name in self._stored_as:
            yield "Node" if self._stored_as[name] == "node" else "Resource"

    def _read_scene(self, text: str) -> None:
        self._stored_as |= {name: section for section, name in _STORED_TYPE.findall(text)}
        self.signals.update(_CONNECTED.findall(text))
        self.bound_handlers.update(_BOUND_HANDLER.findall(text))
        for names, values in _NODE_PATHS.findall(text):
            for name in re.findall(r"\w+", names):
                if re.search(rf"^{name} = \[", values, re.MULTILINE):
                    self.node_containers[name] = (True,)
                elif items := re.search(rf"^{name} = \{{(.*?)^\}}", values, re.M | re.S):
                    self.node_containers[name] = (
                        "\nNodePath(" in items[1],
                        ": NodePath(" in items[1],
                    )


def _text_of(file: Path) -> str:
    with suppress(OSError):
        return file.read_text("utf-8-sig", errors="replace")
    return ""
