"""What `export`, `example` and `addon` may replace."""

import shutil
import tempfile
import zipfile
from pathlib import Path

import pytest

from fairway_tools.addon import build_addon
from fairway_tools.made_files import Delivery
from fairway_tools.steps import SetupError


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def read(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_text() for path in files}


@pytest.fixture
def build(tmp_path):
    return tmp_path / "build"


def deliver(build, files):
    Delivery(write(Path(tempfile.mkdtemp(dir=build.parent)), files), build).replace()


def test_a_new_build_replaces_the_last_and_keeps_the_users_files(build):
    deliver(build, {"game": "1", "old/gone": "1", "lib/edited": "1"})
    write(build, {"steam_appid.txt": "480", "lib/edited": "mine"})
    deliver(build, {"game": "2"})
    assert read(build) == {"game": "2", "steam_appid.txt": "480", "lib/edited": "mine"}
    assert not (build / "old").exists()


@pytest.mark.parametrize("mine", ["game", "new", "new/inside", "lib"])
def test_a_users_file_in_the_way_is_named_and_nothing_changes(build, mine):
    deliver(build, {"game": "1", "other": "1"})
    before = read(write(build, {mine: "mine"}))
    with pytest.raises(SetupError, match=f"{mine.split('/')[0]} is in the way"):
        deliver(build, {"game": "2", "other": "2", "new": "2", "lib/engine": "2"})
    assert read(build) == before


def test_an_interrupted_delivery_can_be_repeated(build, monkeypatch):
    def move_and_stop(source, destination):
        source.rename(destination)
        raise KeyboardInterrupt

    deliver(build, {"a": "1", "b": "1"})
    with monkeypatch.context() as patched, pytest.raises(KeyboardInterrupt):
        patched.setattr(shutil, "move", move_and_stop)
        deliver(build, {"a": "2", "b": "2"})
    deliver(build, {"a": "3", "b": "3"})
    assert read(build) == {"a": "3", "b": "3"}


def test_addon_leaves_another_zip_of_its_name_alone(tmp_path):
    archive = tmp_path / "fairway-addon.zip"
    with zipfile.ZipFile(archive, "w") as mine:
        mine.writestr("addons/fairway/fairway.gdextension", "")
        mine.writestr("my_level.tscn", "")
    with pytest.raises(SetupError, match="not a build of the add-on"):
        build_addon(None, archive)
    assert "my_level.tscn" in zipfile.ZipFile(archive).namelist()
