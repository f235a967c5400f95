import os
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import pytest

from fairway.kit import write_whole


def test_a_briefly_locked_file_is_waited_for(tmp_path, monkeypatch):
    refusals, replace = [PermissionError(), PermissionError()], Path.replace

    def locked(source, destination):
        if refusals:
            raise refusals.pop()
        return replace(source, destination)

    monkeypatch.setattr(Path, "replace", locked)
    write_whole(tmp_path / "save", b"new")
    assert (tmp_path / "save").read_bytes() == b"new"


def test_a_failed_write_leaves_the_old_file_and_no_draft(tmp_path, monkeypatch):
    def full(_):
        raise OSError("No space left on device")

    (tmp_path / "save").write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match="No space"):
        write_whole(tmp_path / "save", b"new")
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {"save": b"old"}


def test_the_file_and_then_its_folder_are_synced(tmp_path, monkeypatch):
    synced = []
    monkeypatch.setattr(os, "fsync", lambda handle: synced.append(os.fstat(handle).st_ino))
    write_whole(tmp_path / "save", b"new")
    assert synced == [(tmp_path / "save").stat().st_ino, tmp_path.stat().st_ino]


def test_macos_is_asked_to_empty_the_drive_s_own_cache(tmp_path, monkeypatch):
    fcntl, asked = pytest.importorskip("fcntl"), []
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(fcntl, "F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr(fcntl, "fcntl", lambda fd, what: asked.append((os.fstat(fd).st_ino, what)))
    write_whole(tmp_path / "save", b"new")
    assert asked == [((tmp_path / "save").stat().st_ino, 51), (tmp_path.stat().st_ino, 51)]


def test_threads_that_write_one_file_each_write_it_whole(tmp_path):
    contents = [bytes([number]) * 100_000 for number in range(40)]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(partial(write_whole, tmp_path / "save"), contents))
    assert [path.read_bytes() in contents for path in tmp_path.iterdir()] == [True]


def test_no_shipped_gdscript_opens_a_file_to_write():
    root = Path(__file__).parents[2]
    scripts = [*root.glob("addons/**/*.gd"), *root.glob("godot_project/**/*.gd")]
    assert scripts
    assert [path for path in scripts if "FileAccess.WRITE" in path.read_text("utf-8")] == []
