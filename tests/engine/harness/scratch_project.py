"""Small projects that use the checkout's extension."""

import shutil
from dataclasses import replace

from fairway_tools.platforms import host

PRESETS = f"""[preset.0]
name="Linux"
platform="Linux"
runnable=true
export_filter="all_resources"
include_filter=""
exclude_filter="*.secret"
[preset.0.options]
binary_format/architecture="{host().architecture}"
[preset.1]
name="Windows"
platform="Windows Desktop"
runnable=true
export_filter="all_resources"
include_filter=""
exclude_filter="*.secret"
[preset.1.options]
binary_format/architecture="x86_64"
"""
# What the editor would note on importing a project.
_IMPORTED = {
    ".godot/extension_list.cfg": "res://addons/fairway/fairway.gdextension\n",
    ".godot/global_script_class_cache.cfg": "list=[]\n",
}


def copy_project(project, source, folder):
    """`source` keeps its settings as project.cfg: Godot warns of a project inside a project."""
    shutil.copytree(source, folder, ignore=shutil.ignore_patterns(".gdignore"))
    (folder / "project.cfg").rename(folder / "project.godot")
    (folder / ".godot").mkdir()
    for name, text in _IMPORTED.items():
        (folder / name).write_text(text)
    return replace(project, root=folder)


def write_project(project, folder, files, addon_zip=None):
    """A project of `files`, by path, with the built add-on or else the checkout's extension."""
    defaults = {
        "project.godot": "config_version=5\n",
        "export_presets.cfg": PRESETS,
        **_IMPORTED,
    }
    for name, content in (defaults | files).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    if addon_zip:
        shutil.unpack_archive(addon_zip, folder)
    else:
        (folder / "addons").symlink_to(project.root / "addons")
    return replace(project, root=folder)
