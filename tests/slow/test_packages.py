"""`fairway sync` and `fairway wheel`, with wheels that the tests make and no index."""

import shutil
import zipfile

import pytest

from fairway.packages.exporting import additions_for
from fairway.packages.layout import BIN, DEV, current_install, site_packages
from fairway.packages.uv import PackageError
from fairway_tools.cli import main
from fairway_tools.packages import sync_packages
from fairway_tools.platforms import for_system, host
from fairway_tools.runtime import install_wheels

WINDOWS, MACOS = "windows-x86_64", "macos-arm64"
OFFLINE = '[tool.uv]\nno-index = true\nfind-links = ["../shelf"]\n'
NEEDS = {
    "clock": 'sys_platform == "win32"',
    "cocoa": 'platform_system == "Darwin" and platform_machine == "arm64"',
    "recent": 'python_version >= "3.14"',
    "backport": 'python_version < "3.14"',
}


def make_wheel(folder, name, needs=(), source="", version="1.0", platform="any", module=None):
    info, path = f"{name}-{version}.dist-info", f"{name}-{version}-py3-none-{platform}.whl"
    requires = "".join(f"Requires-Dist: {need}\n" for need in needs)
    with zipfile.ZipFile(folder / path, "w") as wheel:
        wheel.writestr(f"{module or name}.py", source)
        metadata = f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n{requires}"
        wheel.writestr(f"{info}/METADATA", metadata)
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
        wheel.writestr(f"{info}/RECORD", f"{module or name}.py,,\n")
    return folder / path


@pytest.fixture
def shelf(tmp_path):
    (tmp_path / "shelf").mkdir()
    return tmp_path / "shelf"


@pytest.fixture
def game(tmp_path, shelf, monkeypatch):
    # Asking pip for its settings takes longer than all the rest; one test below does.
    monkeypatch.setattr("fairway.packages.uv._sources_of", lambda _: {})
    give_addon(tmp_path / "mön jeu", WINDOWS)
    return tmp_path / "mön jeu"


def give_addon(game, *targets):
    for target in targets:
        (site_packages(game / BIN / target) / "pydantic-2.0.dist-info").mkdir(parents=True)


def listing(game, *dependencies, more=""):
    text = f"[project]\ndependencies = {list(dependencies)}\n{OFFLINE}{more}"
    (game / "pyproject.toml").write_text(text)


def modules(game, target=WINDOWS):
    found = site_packages(current_install(game) / target).glob("*.py")
    return {file.stem: file.read_text() for file in found}


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_each_platform_gets_what_its_own_markers_ask_for(game, shelf):
    give_addon(game, MACOS)
    make_wheel(shelf, "logger", [f"{name}; {marker}" for name, marker in NEEDS.items()])
    for name in NEEDS:
        make_wheel(shelf, name)
    listing(game, "logger")
    assert "macOS" not in sync_packages(game).summary()
    assert set(modules(game)) == {"logger", "recent", "clock"}
    assert set(modules(game, MACOS)) == {"logger", "recent", "cocoa"}
    assert any(current_install(game).rglob("logger.cpython-314.pyc"))


def test_a_wheel_for_a_newer_macos_installs_and_the_oldest_that_will_do_is_named(game, shelf):
    give_addon(game, MACOS)
    make_wheel(shelf, "science", version="0.9")
    for platform in ("win_amd64", "macosx_12_0_arm64", "macosx_14_0_arm64"):
        make_wheel(shelf, "science", source=f"# {platform}", platform=platform)
    listing(game, "science")
    assert "They need macOS 12.0" in sync_packages(game).summary()
    assert modules(game, MACOS) == {"science": "# macosx_12_0_arm64"}


def test_a_package_that_one_platform_lacks_changes_nothing(game, shelf):
    give_addon(game, MACOS)
    make_wheel(shelf, "clock")
    listing(game, "clock")
    sync_packages(game)
    before = files(game)
    with pytest.raises(PackageError, match=r"(?s)On macos-arm64.*registry"):
        sync_packages(game, add=[str(make_wheel(shelf.parent, "registry", platform="win_amd64"))])
    assert files(game) == before


def test_versions_stay_until_an_upgrade_on_any_machine(game, shelf):
    make_wheel(shelf, "clock", source="old = 1")
    listing(game, "clock")
    sync_packages(game)
    make_wheel(shelf, "clock", source="new = 1", version="2.0")
    shutil.rmtree(game / ".fairway")  # as in a fresh clone
    sync_packages(game)
    assert modules(game) == {"clock": "old = 1"}
    assert main(["sync", str(game), "--upgrade"]) == 0
    assert modules(game) == {"clock": "new = 1"}
    assert "clock==2.0" in (game / "fairway.lock").read_text().splitlines()
    assert len(list(game.glob(".fairway/packages-*"))) == 1


def test_packages_outlive_the_add_on_and_go_when_they_are_no_longer_listed(game, shelf):
    make_wheel(shelf, "clock")
    listing(game, "clock")
    sync_packages(game)
    install = current_install(game)
    shutil.rmtree(game / "addons")
    give_addon(game, WINDOWS)
    assert additions_for(game, ["windows", "x86_64"], []) == [install / WINDOWS / "fairway.python"]
    sync_packages(game)
    assert current_install(game) == install
    listing(game)
    sync_packages(game)
    assert modules(game) == {}


def test_wheel_lists_a_file_that_is_kept_with_the_project_and_may_be_rebuilt(game, shelf, tmp_path):
    (game / "pyproject.toml").write_text(f"# mine\n{OFFLINE}")
    wheel = make_wheel(tmp_path, "greeting", source="a = 1")
    assert main(["wheel", str(game), str(wheel)]) == 0
    wheel.unlink()
    moved = game.rename(tmp_path / "moved ü")
    make_wheel(moved / "wheels", "greeting", source="a = 22")
    sync_packages(moved)
    assert modules(moved) == {"greeting": "a = 22"}
    assert (moved / "pyproject.toml").read_text().startswith("# mine\n")
    assert not any(str(tmp_path).encode() in content for content in files(moved).values())


def test_the_runtimes_own_packages_are_neither_doubled_nor_replaced(game, shelf):
    for version in ("2.0", "3.0"):
        make_wheel(shelf, "pydantic", version=version)
    make_wheel(shelf, "shop", ["pydantic"])
    make_wheel(shelf, "impostor", module="godot")
    listing(game, "shop")
    sync_packages(game)
    assert set(modules(game)) == {"shop"}
    with pytest.raises(PackageError, match=r"pydantic==2\.0"):
        sync_packages(game, add=["pydantic>=3"])
    with pytest.raises(PackageError, match="brings `godot`"):
        sync_packages(game, add=["impostor"])


def test_the_dev_group_is_for_this_machine_and_no_export(game, shelf):
    shutil.rmtree(game / "addons")
    give_addon(game, host().name)
    make_wheel(shelf, "clock")
    make_wheel(shelf, "debugger", ["clock"], source="import ssl")
    groups = '[dependency-groups]\ndev = [{include-group = "debug"}]\ndebug = ["debugger"]\n'
    listing(game, "clock", more=groups)
    sync_packages(game)
    assert set(modules(game, f"{DEV}/{host().name}")) == {"debugger"}
    (exported,) = additions_for(game, host().name.split("-"), [])
    assert [file.stem for file in exported.rglob("*.py")] == ["clock"]


def test_an_export_refuses_packages_that_are_out_of_date_and_sees_what_they_import(game, shelf):
    make_wheel(shelf, "web", source="import ssl")
    listing(game, "web")
    with pytest.raises(PackageError, match="fairway sync"):
        additions_for(game, ["windows", "x86_64"], [])
    sync_packages(game)
    assert additions_for(game, ["windows", "x86_64"], [])[1].parent.name == "ssl"
    (game / "fairway.lock").write_text("web==2.0\n")
    with pytest.raises(PackageError, match="fairway sync"):
        additions_for(game, ["windows", "x86_64"], [])
    (game / "fairway.lock").unlink()
    listing(game, "web", "more")
    with pytest.raises(PackageError, match="fairway sync"):
        additions_for(game, ["windows", "x86_64"], [])


@pytest.mark.parametrize(
    ("source", "taken"),
    [
        ("import asyncio, urllib.parse\nlossless = 1", []),
        ("from urllib import request\nrequest.urlopen(address)", ["ssl"]),
        ("await asyncio.open_connection(host, 443, ssl=True)", ["ssl"]),
        ("import shelve", ["sqlite3"]),
        ("def late():\n    import sqlite3, ssl", ["ssl", "sqlite3"]),
    ],
)
def test_an_export_takes_the_optional_modules_that_its_python_names(game, source, taken):
    (game / "mine.py").write_text(source)
    additions = additions_for(game, ["pc", "windows", "x86_64"], [game / "mine.py"])
    assert [folder.parent.name for folder in additions] == taken


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (None, "has no pyproject.toml"),
        ("[project", "cannot be read"),
        ("project = 3", "must be a table"),
        ('[project]\ndependencies = "httpx"', "must be a list"),
        ('[project]\ndependencies = ["--no-index"]', "is not a package"),
        ('[project]\ndependencies = ["a\\n-e ."]', "is not a package"),
        ('[project]\ndynamic = ["dependencies"]', "dynamic"),
        ('[project]\ndependencies = ["a_b"]\n[tool.uv.sources]\nA-B = {path = "x"}', "a-b @"),
        ('[dependency-groups]\ndev = [{include-group = "dev"}]', "is not a package"),
        ("[tool.fairway]\nsync = false", "tool.fairway.sync"),
    ],
)
def test_a_wrong_list_gets_a_clear_error_and_changes_nothing(game, capsys, text, message):
    if text:
        (game / "pyproject.toml").write_text(text)
    before = files(game)
    assert main(["sync", str(game)]) == 1
    assert message in capsys.readouterr().err
    assert files(game) == before


def test_wheels_come_from_where_pip_is_told_to_look(tmp_path, shelf, monkeypatch):
    make_wheel(shelf, "logger")
    (tmp_path / "pip.conf").write_text(f"[install]\nfind-links = {shelf}\n")
    monkeypatch.setenv("PIP_CONFIG_FILE", str(tmp_path / "pip.conf"))
    monkeypatch.delenv("PIP_FIND_LINKS", raising=False)
    install_wheels(for_system("windows"), ["--no-index", "logger"], tmp_path / "site")
    assert {path.name for path in tmp_path.glob("site/*")} == {"logger.py", "logger-1.0.dist-info"}
