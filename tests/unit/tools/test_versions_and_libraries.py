import re
import tomllib
from pathlib import Path

import pytest

from fairway_tools.platforms import for_system
from fairway_tools.runtime.native import copy_libraries

ROOT = Path(__file__).parents[3]


@pytest.mark.parametrize("file", ["addons/fairway/plugin.cfg", "project.godot"])
def test_every_part_has_the_same_version(file):
    version = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    assert re.findall(r'version="(.*)"', (ROOT / file).read_text("utf-8")) == [version]


@pytest.mark.parametrize(
    ("system", "names"),
    [
        ("linux", {"libz.so.1.3.2": "libz.so.1", "libpython3.14.so.1.0": "libpython3.14.so.1.0"}),
        (
            "macos",
            {"libexpat.1.11.3.dylib": "libexpat.1.dylib", "libffi.8.dylib": "libffi.8.dylib"},
        ),
    ],
)
def test_libraries_get_the_names_of_links_that_were_not_unpacked(tmp_path, system, names):
    for folder in ("lib", "runtime"):
        (tmp_path / folder).mkdir()
    for name in names:
        (tmp_path / "lib" / name).write_text(name)
    copy_libraries(for_system(system), tmp_path, tmp_path / "runtime")
    assert {path.read_text(): path.name for path in (tmp_path / "runtime").iterdir()} == names


def test_the_changelog_starts_with_this_version():
    version = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    assert re.findall(r"^## (\S+)", (ROOT / "CHANGELOG.md").read_text("utf-8"), re.M)[0] == version
