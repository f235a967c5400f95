"""A scratch project that has a Python node of its own."""

from pathlib import Path

from tests.engine.harness.scratch_project import copy_project


def make_probe(project, folder):
    probe = copy_project(project, Path(__file__).with_name("probe"), folder)
    (folder / "addons").symlink_to(project.root / "addons")
    return probe
