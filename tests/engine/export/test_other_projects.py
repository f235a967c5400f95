"""Working on another project leaves the checkout's own extension alone."""

import pytest

from fairway_tools import cli
from fairway_tools.project import Project


@pytest.fixture
def installed(monkeypatch):
    """The folders that a command installs the extension into. The engine is not started."""
    folders = []
    install = Project.install_extension

    def noting(self, target, into=None):
        folders.append(into or self.root)
        return install(self, target, into)

    monkeypatch.setattr(Project, "install_extension", noting)
    monkeypatch.setattr(cli, "_become", lambda command: 0)
    return folders


@pytest.mark.parametrize("arguments", [["--path", "other"], ["-e", "other/project.godot"]])
def test_running_another_project_installs_nothing(installed, arguments):
    assert cli.main(["godot", *arguments]) == 0
    assert installed == []


def test_running_the_checkout_sets_it_up(project, installed):
    cli.main(["godot", "--path", str(project.root)])
    cli.main(["godot", "--", "--path", "an argument of the game's"])
    assert installed == [project.root, project.root]
