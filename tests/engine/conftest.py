import pytest

from fairway_tools.export import export_game
from fairway_tools.platforms import host
from fairway_tools.project import set_up
from tests.engine.harness.desktop import Desktop
from tests.engine.harness.gdscript import GDScriptFile
from tests.engine.harness.processes import Godot


def pytest_collect_file(file_path, parent):
    if file_path.match("test_*.gd"):
        return GDScriptFile.from_parent(parent, path=file_path)
    return None


@pytest.fixture(scope="session")
def project():
    return set_up()


@pytest.fixture
def godot(project, tmp_path):
    with Godot(project.command(), tmp_path / "home") as launcher:
        yield launcher


@pytest.fixture
def desktop():
    with Desktop() as screen:
        yield screen


@pytest.fixture(scope="session")
def test_build(project, tmp_path_factory):
    """What starts an export that holds the tests. FAIRWAY_SCENE names its first scene."""
    folder = tmp_path_factory.mktemp("test-build") / "game"
    return export_game(project, host(), folder, automated=True)
