"""A scratch project that uses the checkout's extension and has a Python node of its own."""

import shutil
from pathlib import Path

from fairway.tooling.project import Project


def make_probe(project, folder):
    shutil.copytree(Path(__file__).with_name("probe"), folder)
    (folder / ".gdignore").unlink()
    (folder / "addons").symlink_to(project.root / "addons")
    (folder / ".godot").mkdir()
    (folder / ".godot/extension_list.cfg").write_text("res://addons/fairway/fairway.gdextension\n")
    return Project(folder, project.engine)
