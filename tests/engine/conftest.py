import os

import pytest

from fairway_tools.addon import build_addon
from fairway_tools.export import export_game
from fairway_tools.platforms import host
from fairway_tools.steps import built_once
from tests.engine.harness.desktop import Desktop
from tests.engine.harness.gdscript import GDScriptFile
from tests.engine.harness.processes import Godot
from tests.engine.harness.projects import project_under_test, windows_template
from tests.engine.harness.wine import WINDOWS
from tests.windows.left_out import reason_left_out


def pytest_collect_file(file_path, parent):
    if file_path.match("test_*.gd"):
        return GDScriptFile.from_parent(parent, path=file_path)
    return None


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    for item in items if config.option.wine else ():
        if reason := reason_left_out(item.nodeid):
            item.add_marker(pytest.mark.skip(reason))


@pytest.fixture(scope="session")
def project(pytestconfig):
    return project_under_test(pytestconfig.option.wine)


@pytest.fixture(scope="session")
def target(project, pytestconfig, tmp_path_factory):
    """The system to export for."""
    if not pytestconfig.option.wine:
        yield host()
        return
    with windows_template(project, tmp_path_factory.mktemp("templates")):
        yield WINDOWS


@pytest.fixture(scope="session")
def addon_zip(project, tmp_path_factory):
    """It takes a minute to build, so the workers of one run share it."""
    scratch = tmp_path_factory.getbasetemp()
    folder = (scratch.parent if "PYTEST_XDIST_WORKER" in os.environ else scratch) / "the-addon"
    archive = folder / "fairway-addon.zip"
    built_once(folder, "building the add-on", lambda _: build_addon(project, archive))
    return archive


@pytest.fixture
def godot(project, tmp_path):
    with Godot(project.command(), tmp_path / "home") as launcher:
        yield launcher


@pytest.fixture
def desktop():
    with Desktop() as screen:
        yield screen


@pytest.fixture(scope="session")
def test_build(project, target, tmp_path_factory):
    """What starts an export that holds the tests. FAIRWAY_SCENE names its first scene."""
    folder = tmp_path_factory.mktemp("test-build") / "mes jeux é ü"
    return export_game(project, target, folder, automated=True)
