"""The project under test: the checkout, in this machine's engine or, with --wine, in Windows'."""

from contextlib import contextmanager
from functools import cache

import pytest

from fairway_tools.extension import bundle_fairway
from fairway_tools.project import Project, set_up
from fairway_tools.templates import template_file
from tests.engine.harness.wine import WINDOWS
from tests.windows.engine_build import windows_engine


class WindowsProject(Project):
    """The Windows engine has no editor, so this machine's imports and exports for it."""

    def command(self, *arguments):
        editor, *rest = super().command(*arguments)
        edits = any(argument.startswith(("--import", "--export")) for argument in arguments)
        return [editor if edits else str(windows_engine()), *rest]


@cache
def project_under_test(wine):
    project = set_up()
    if not wine:
        return project
    bundle_fairway(project.install_extension(WINDOWS))
    return WindowsProject(project.root, project.engine)


@contextmanager
def windows_template(project, data):
    """Offer the Windows engine to Godot's exporter, from the data folder `data`."""
    template = data / "godot" / template_file(project.engine, WINDOWS)
    template.parent.mkdir(parents=True)
    template.symlink_to(windows_engine())
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_DATA_HOME", str(data))
        yield
