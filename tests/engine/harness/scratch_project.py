"""Small projects that use the checkout's extension."""

import shutil

from fairway_tools.platforms import host
from fairway_tools.project import Project

_PRESET = f"""[preset.0]
name="Linux"
platform="Linux"
runnable=true
export_filter="all_resources"
include_filter=""
exclude_filter="*.secret"
[preset.0.options]
binary_format/architecture="{host().architecture}"
"""


def copy_project(project, source, folder):
    """`source` keeps its settings as project.cfg: Godot warns of a project inside a project."""
    shutil.copytree(source, folder, ignore=shutil.ignore_patterns(".gdignore"))
    (folder / "project.cfg").rename(folder / "project.godot")
    (folder / ".godot").mkdir()
    (folder / ".godot/extension_list.cfg").write_text("res://addons/fairway/fairway.gdextension\n")
    return Project(folder, project.engine)


def write_project(project, folder, files, addon_zip=None):
    """A project of `files`, by path, with the built add-on or else the checkout's extension."""
    defaults = {
        "project.godot": "config_version=5\n",
        "export_presets.cfg": _PRESET,
        ".godot/extension_list.cfg": "res://addons/fairway/fairway.gdextension\n",
    }
    for name, content in (defaults | files).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    if addon_zip:
        shutil.unpack_archive(addon_zip, folder)
    else:
        (folder / "addons").symlink_to(project.root / "addons")
    return Project(folder, project.engine)
