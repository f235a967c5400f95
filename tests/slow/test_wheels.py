"""Wheels are chosen for the target, not for the machine that fetches them."""

import zipfile

import pytest

from fairway_tools.addon import add_wheels
from fairway_tools.platforms import for_system
from fairway_tools.runtime import install_wheels
from fairway_tools.steps import SetupError

NEEDS = {
    "clock": 'sys_platform == "win32"',
    "cocoa": 'platform_system == "Darwin" and platform_machine == "arm64"',
    "recent": 'python_version >= "3.14"',
    "backport": 'python_version < "3.14"',
}


def make_wheel(folder, name, needs=(), source=""):
    info = f"{name}-1.0.dist-info"
    requires = "".join(f"Requires-Dist: {need}\n" for need in needs)
    with zipfile.ZipFile(folder / f"{name}-1.0-py3-none-any.whl", "w") as wheel:
        wheel.writestr(f"{name}.py", source)
        wheel.writestr(
            f"{info}/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: 1.0\n{requires}"
        )
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
        wheel.writestr(f"{info}/RECORD", f"{name}.py,,\n")


@pytest.mark.parametrize(("system", "own"), [("windows", "clock"), ("macos", "cocoa")])
def test_markers_are_read_for_the_target(tmp_path, system, own):
    make_wheel(tmp_path, "logger", [f"{name}; {marker}" for name, marker in NEEDS.items()])
    for name in NEEDS:
        make_wheel(tmp_path, name)
    offline = ["--no-index", f"--find-links={tmp_path}"]
    install_wheels(for_system(system), [*offline, "logger"], tmp_path / "site")
    assert {path.stem for path in tmp_path.glob("site/*.py")} == {"logger", "recent", own}


def test_wheels_come_from_where_pip_is_told_to_look(tmp_path, monkeypatch):
    make_wheel(tmp_path, "logger")
    (tmp_path / "pip.conf").write_text(f"[install]\nfind-links = {tmp_path}\n")
    monkeypatch.setenv("PIP_CONFIG_FILE", str(tmp_path / "pip.conf"))
    monkeypatch.delenv("PIP_FIND_LINKS", raising=False)
    install_wheels(for_system("windows"), ["--no-index", "logger"], tmp_path / "site")
    assert {path.name for path in tmp_path.glob("site/*")} == {"logger.py", "logger-1.0.dist-info"}


@pytest.fixture
def packages(tmp_path):
    folder = tmp_path / "game/addons/fairway/bin/windows-x86_64/fairway.python/site-packages"
    folder.mkdir(parents=True)
    return folder


def add(tmp_path, name):
    add_wheels(tmp_path / "game", ["--no-index", f"--find-links={tmp_path}", name])


def test_a_wheel_never_replaces_a_file_that_it_did_not_bring(tmp_path, packages):
    (packages / "clock.py").write_text("mine")
    make_wheel(tmp_path, "clock")
    with pytest.raises(SetupError, match=r"clock\.py is in the way"):
        add(tmp_path, "clock")
    assert {path.name: path.read_text() for path in packages.iterdir()} == {"clock.py": "mine"}


def test_a_patched_package_survives_adding_one_that_needs_it(tmp_path, packages):
    make_wheel(tmp_path, "clock")
    make_wheel(tmp_path, "logger", ["clock"], source="new = 1")
    add(tmp_path, "clock")
    (packages / "clock.py").write_text("patched = 1")
    add(tmp_path, "logger")
    sources = {path.name: path.read_text() for path in packages.glob("*.py")}
    assert sources == {"clock.py": "patched = 1", "logger.py": "new = 1"}


def test_pins_hold_and_paths_may_have_spaces(tmp_path):
    folder = tmp_path / "mön jeu"
    folder.mkdir()
    make_wheel(folder, "logger")
    wanted = ["--no-index", str(next(folder.glob("*.whl")))]
    pins = folder / "pins.txt"
    pins.write_text("logger==2.0")
    with pytest.raises(SetupError, match=r"logger==2\.0"):
        install_wheels(for_system("windows"), wanted, folder / "site", pins)
    pins.write_text("logger==1.0")
    install_wheels(for_system("windows"), wanted, folder / "site", pins)
    assert (folder / "site/logger.py").is_file()
