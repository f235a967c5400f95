"""Godot's real Windows and macOS exporters, on our presets.

The official templates are too large to fetch for a test, so an empty program takes their
place. This shows what an export holds and where, not that it runs.
"""

import plistlib
import zipfile

import pytest

from fairway_tools.compiler import compile_c
from fairway_tools.export import export_game
from fairway_tools.platforms import for_system
from fairway_tools.templates import template_file

WINDOWS, MACOS = for_system("windows"), for_system("macos")
# Godot writes the icon into a resource section, which must be followed by relocations.
EMPTY_WINDOWS_PROGRAM = """
__attribute__((section(".rsrc"))) const char no_resources[16] = {0};
const void *volatile relocated = no_resources;
int wWinMainCRTStartup(void) { return *(const char *)relocated; }
"""


@pytest.fixture
def template(project, tmp_path, monkeypatch):
    """Where a target's template belongs, in an empty data folder."""
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))

    def place(target):
        path = tmp_path / "godot" / template_file(project.engine, target)
        path.parent.mkdir(parents=True)
        return path

    return place


def test_a_windows_export_has_the_loader_and_runtime_beside_the_game(project, tmp_path, template):
    (tmp_path / "empty.c").write_text(EMPTY_WINDOWS_PROGRAM)
    compile_c(tmp_path / "empty.c", template(WINDOWS), WINDOWS, "-Wl,--subsystem,console")

    game = export_game(project, WINDOWS, tmp_path / "build")

    names = {path.name for path in game.parent.iterdir()}
    assert names == {"fairway.exe", "fairway.pck", "fairway.dll", "fairway.python"}
    assert (game.parent / "fairway.python/site-packages/fairway_games/company").is_dir()


def test_a_macos_export_is_signed_and_has_the_runtime_in_its_resources(project, tmp_path, template):
    (tmp_path / "empty.c").write_text("int main(void) { return 0; }\n")
    compile_c(tmp_path / "empty.c", tmp_path / "empty", MACOS, "-Wl,-headerpad,0x1000")
    about = {"CFBundleExecutable": "$binary", "CFBundleIdentifier": "$bundle_identifier"}
    with zipfile.ZipFile(template(MACOS), "w") as archive:
        contents = "macos_template.app/Contents"
        archive.write(tmp_path / "empty", f"{contents}/MacOS/godot_macos_release.universal")
        archive.writestr(f"{contents}/Info.plist", plistlib.dumps(about))

    contents = export_game(project, MACOS, tmp_path / "build") / "Contents"

    assert (contents / "Frameworks/libfairway.dylib").is_file()
    assert (contents / "Resources/fairway.python/site-packages/fairway_games/company").is_dir()
    assert b"fairway.python/stdlib.zip" in (contents / "_CodeSignature/CodeResources").read_bytes()
