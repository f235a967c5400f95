import pytest

from fairway.tooling.project import set_up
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
