import hashlib
import os
import threading
import zipfile
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest

from fairway_tools import official
from fairway_tools.platforms import TARGETS
from fairway_tools.steps import SetupError

LINUX = TARGETS[0]
NAME = "Godot_v4.6.3-stable_linux.x86_64"


@pytest.fixture
def release(tmp_path, monkeypatch):
    """A release's folder, and the address of a loopback server that serves it."""
    monkeypatch.setenv("FAIRWAY_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    folder = tmp_path / "site/4.6.3-stable"
    folder.mkdir(parents=True)
    with zipfile.ZipFile(folder / f"{NAME}.zip", "w") as archive:
        archive.writestr(NAME, "the engine")
    digest = hashlib.sha512((folder / f"{NAME}.zip").read_bytes()).hexdigest()
    (folder / "SHA512-SUMS.txt").write_text(f"{'0' * 128}  other.zip\n{digest}  {NAME}.zip\n")
    handler = partial(SimpleHTTPRequestHandler, directory=folder.parent)
    with HTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield folder, f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def test_it_is_downloaded_once_and_made_executable(release):
    folder, address = release
    engine = official.install(LINUX, address)
    assert engine.read_text() == "the engine"
    assert os.access(engine, os.X_OK)
    (folder / f"{NAME}.zip").unlink()
    assert official.install(LINUX, address) == engine


def test_a_damaged_download_is_refused_and_the_next_run_recovers(release):
    folder, address = release
    archive = folder / f"{NAME}.zip"
    whole = archive.read_bytes()
    archive.write_bytes(whole[:-1])
    with pytest.raises(SetupError, match="checksum"):
        official.install(LINUX, address)
    archive.write_bytes(whole)
    assert official.install(LINUX, address).read_text() == "the engine"


def test_a_missing_release_says_what_to_do(release):
    with pytest.raises(SetupError, match="set GODOT"):
        official.install(LINUX, f"{release[1]}/gone")
