"""The text of a new script. `_BASE_`, `_CLASS_` and `_TS_` are Godot's words for its blanks."""

import keyword
import re

from godot._classes import registry
from godot._engine.classes import singleton
from godot._engine.names import load

_HEAD = "_IMPORTS_\n\n\n@exposed\nclass _CLASS_(_BASE_):\n"
_TOOL_HEAD = _HEAD.replace("@exposed", "@exposed(tool=True)")
_EMPTY = f"{_HEAD}_TS_pass\n"


def _method(signature: str, doc: str) -> str:
    return f'_TS_def {signature} -> None:\n_TS__TS_"""{doc}"""\n_TS__TS_pass\n'


# By the class that it suits: its name, its description and its text.
_TEMPLATES = {
    "Object": ("Empty", "A class with nothing in it", _EMPTY),
    "Node": (
        "Default",
        "A node's first two methods",
        _HEAD
        + _method("_ready(self)", "Runs once, when the node and its children are in the tree.")
        + "\n"
        + _method("_process(self, delta: float)", "Runs each frame. `delta` is in seconds."),
    ),
    "EditorPlugin": (
        "Plugin",
        "A plugin for the editor",
        _TOOL_HEAD
        + _method("_enter_tree(self)", "Runs when the plugin is switched on.")
        + "\n"
        + _method("_exit_tree(self)", "Takes away what `_enter_tree` added."),
    ),
    "EditorScript": (
        "Editor script",
        "A job to run in the editor",
        _TOOL_HEAD + _method("_run(self)", "Runs when you choose File > Run."),
    ),
}


def offered_for(base: str) -> list[dict[str, object]]:
    if base not in _TEMPLATES:
        return []
    described = dict(zip(("name", "description", "content"), _TEMPLATES[base], strict=True))
    return [{**described, "inherit": base, "id": 0, "origin": 0}]


def filled(template: str, file_name: str, base: str) -> str:
    """`base` is a class's name, or a script's path in quotes."""
    module, base = _home_of(base)
    imports = f"from godot import {base}, exposed"
    if module != "godot":
        imports = f"from godot import exposed\nfrom {module} import {base}"
    name = "".join(word[:1].upper() + word[1:] for word in re.split(r"[\W_]+", file_name))
    is_taken = name.lower() == base.lower() or singleton("ClassDB").class_exists(name)
    if is_taken or keyword.iskeyword(name) or not name.isidentifier():
        name = f"My{base if name.lower() == base.lower() else name}"
    words = {"_IMPORTS_": imports, "_CLASS_": name, "_BASE_": base, "_TS_": "    "}
    return re.sub("|".join(words), lambda word: words[word[0]], template or _EMPTY)


def _home_of(base: str) -> tuple[str, str]:
    """Where Python imports the base from, and its name. A GDScript gives way to its own base."""
    if base in registry.registrations and base not in registry.built_in:
        cls = registry.registrations[base].cls
    elif singleton("ClassDB").class_exists(base):
        return "godot", base
    else:
        named = singleton("ProjectSettings").get_global_class_list()
        paths = {each["class"]: each["path"] for each in named}
        script = load(paths.get(base) or base.strip("\"'"))
        if not (script.resource_path.endswith(".py") and script._loaded()):
            return _home_of(script.get_instance_base_type() or "Node")
        cls = script._loaded().cls
    return cls.__module__.removeprefix("_project."), cls.__name__
