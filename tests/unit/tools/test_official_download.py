"""Official downloads, from a loopback server whose "engine" only prints a version."""

import hashlib
import os
import threading
import zipfile
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest

from fairway_tools import debian, official, platforms, templates
from fairway_tools.engine import Engine, find_engine
from fairway_tools.platforms import TARGETS, for_system
from fairway_tools.steps import SetupError

LINUX, WINDOWS = TARGETS[0], for_system("windows")
NAME = "Godot_v4.6.3-stable_linux.x86_64"
ENGINE = "#!/bin/sh\necho 4.6.3.stable.{}\n"
TEMPLATES = {
    f"templates/{name}": "official" for name in ("linux_debug.x86_64", "windows_release_x86_64.exe")
}


class Site:
    def __init__(self, folder):
        self.folder = folder
        self.asked = []

    def publish(self, release, name, files):
        archive = self.folder / release / name
        archive.parent.mkdir(parents=True)
        with zipfile.ZipFile(archive, "w") as packed:
            for member, text in files.items():
                packed.writestr(member, text)
        digest = hashlib.sha512(archive.read_bytes()).hexdigest()
        sums = f"{'0' * 128}  other.zip\n{digest}  {name}\n"
        archive.with_name("SHA512-SUMS.txt").write_text(sums)
        return archive

    def publish_engine(self):
        return self.publish("4.6.3-stable", f"{NAME}.zip", {NAME: ENGINE.format("official")})


@pytest.fixture
def site(tmp_path, monkeypatch):
    site = Site(tmp_path / "site")

    class Handler(SimpleHTTPRequestHandler):
        def log_request(self, *_):
            site.asked.append(self.path)

    with HTTPServer(("127.0.0.1", 0), partial(Handler, directory=site.folder)) as server:
        monkeypatch.setenv("FAIRWAY_GODOT_RELEASES", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("FAIRWAY_CACHE", str(tmp_path / "cache"))
        monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield site
        server.shutdown()


@pytest.fixture
def on_debian(monkeypatch):
    """A Debian machine with no Godot of its own, and a stand-in for its packages."""

    def unpack(root):
        debian.editor(root).parent.mkdir(parents=True)
        debian.editor(root).write_text(ENGINE.format("debian"))
        debian.editor(root).chmod(0o755)

    monkeypatch.setenv("PATH", "/nowhere")
    monkeypatch.delenv("GODOT", raising=False)
    monkeypatch.setattr(platforms, "host", lambda: LINUX)
    monkeypatch.setattr(debian, "is_debian", lambda: True)
    monkeypatch.setattr(debian, "_unpack", unpack)


def test_it_is_downloaded_once_and_made_executable(site):
    archive = site.publish_engine()
    engine = official.install(LINUX)
    assert engine.read_text() == ENGINE.format("official")
    assert os.access(engine, os.X_OK)
    archive.unlink()
    assert official.install(LINUX) == engine


def test_a_damaged_download_is_refused_and_the_next_run_recovers(site, on_debian):
    archive = site.publish_engine()
    whole = archive.read_bytes()
    archive.write_bytes(whole[:-1])
    with pytest.raises(SetupError, match="checksum"):
        find_engine()
    archive.write_bytes(whole)
    assert find_engine().version == "4.6.3.stable.official"


def test_debians_engine_stands_in_and_the_server_is_not_asked_again(site, on_debian):
    engine = find_engine()
    assert engine.version == "4.6.3.stable.debian"
    assert find_engine() == engine
    assert templates.provide(engine, LINUX) == engine.debian_root
    assert len(site.asked) == 1


def test_elsewhere_a_missing_release_says_what_to_do(site, on_debian, monkeypatch):
    monkeypatch.setattr(debian, "is_debian", lambda: False)
    with pytest.raises(SetupError, match="set GODOT"):
        find_engine()


@pytest.mark.parametrize(
    ("version", "release", "archive", "folder"),
    [
        ("4.6.3.stable.official.7d4", "4.6.3-stable", "4.6.3-stable", "4.6.3.stable"),
        ("4.7.stable.mono.official.5b4", "4.7-stable", "4.7-stable_mono", "4.7.stable.mono"),
    ],
)
def test_the_engines_own_templates_are_fetched_once_and_the_users_are_kept(
    site, tmp_path, version, release, archive, folder
):
    site.publish(release, f"Godot_v{archive}_export_templates.tpz", TEMPLATES)
    installed = tmp_path / "data/godot/export_templates" / folder
    installed.mkdir(parents=True)
    (installed / "linux_debug.x86_64").write_text("mine")
    engine = Engine(tmp_path / "godot", version)

    for target in (WINDOWS, WINDOWS, LINUX):
        assert templates.provide(engine, target) is None

    assert len(site.asked) == 2
    assert {path.name: path.read_text() for path in installed.iterdir()} == {
        "linux_debug.x86_64": "mine",
        "windows_release_x86_64.exe": "official",
    }
    assert list(installed.parent.iterdir()) == [installed]


@pytest.mark.parametrize("system", ["windows", "macos"])
def test_without_official_templates_export_says_what_to_install(site, tmp_path, system):
    engine = Engine(tmp_path / "godot", "4.6.3.stable.debian", debian_root=tmp_path)
    with pytest.raises(SetupError, match="Manage Export Templates"):
        templates.provide(engine, for_system(system))
    assert list(tmp_path.glob("data/godot/export_templates/*")) == []
