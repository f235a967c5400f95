"""Small projects that use the checkout's extension."""

import shutil

from fairway_tools.project import Project


def copy_project(project, source, folder):
    """`source` keeps its settings as project.cfg: Godot warns of a project inside a project."""
    shutil.copytree(source, folder, ignore=shutil.ignore_patterns(".gdignore"))
    (folder / "project.cfg").rename(folder / "project.godot")
    (folder / ".godot").mkdir()
    (folder / ".godot/extension_list.cfg").write_text("res://addons/fairway/fairway.gdextension\n")
    return Project(folder, project.engine)
