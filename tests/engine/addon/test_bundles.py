"""What the add-on's zip holds for each platform."""

import os
import re
from pathlib import Path

import lief
import pytest

from fairway_tools.platforms import SYSTEMS, for_system

SYSTEM_LIBRARIES = {
    "linux": r"lib(c|m|dl|rt|util|pthread|gcc_s)\.so\.\d|ld-linux.*",
    "macos": r"/usr/lib/.*|/System/Library/.*",
    "windows": r"(?i)(api-ms-win-.*|advapi32|bcrypt|bcryptprimitives|crypt32|iphlpapi|kernel32"
    r"|ntdll|ole32|oleaut32|propsys|rpcrt4|user32|version|winmm|ws2_32)\.dll",
}


@pytest.fixture(params=SYSTEMS)
def system(request):
    return request.param


@pytest.fixture
def bundle(unzipped, system):
    return unzipped / "bin" / for_system(system).name


def needs(path, system, lib):
    """Each library that `path` links against, and where the system's loader would find it."""
    binary = lief.parse(path)
    if system == "windows":
        # Beside the file, or loaded with python314.dll from `lib`.
        return {name: [path.parent / name, lib / name] for name in binary.libraries}
    if system == "linux":
        entries = [e for e in binary.dynamic_entries if hasattr(e, "paths")]
        folders = [p.replace("$ORIGIN", str(path.parent)) for e in entries for p in e.paths]
        return {name: [Path(folder, name) for folder in folders] for name in binary.libraries}
    folders = [rpath.path.replace("@loader_path", str(path.parent)) for rpath in binary.rpaths]
    linked = [c.name for c in binary.libraries if c.command != lief.MachO.LoadCommand.TYPE.ID_DYLIB]
    return {name: [Path(name.replace("@rpath", folder)) for folder in folders] for name in linked}


def test_every_native_dependency_is_in_the_bundle_or_the_system(bundle, system):
    native = [p for p in bundle.rglob("*") if re.search(r"\.(so[.\d]*|dll|pyd|dylib)$", p.name)]
    assert len(native) > 15
    inside = {str(path).lower() for path in native}
    unresolved = [
        f"{path.name} needs {name}"
        for path in native
        for name, places in needs(path, system, bundle / "fairway.python/lib").items()
        if not re.fullmatch(SYSTEM_LIBRARIES[system], name)
        and not inside & {os.path.normpath(place).lower() for place in places}
    ]
    assert unresolved == []


def size(folder):
    return sum(path.stat().st_size for path in folder.rglob("*") if path.is_file())


def test_what_every_export_takes_is_at_most_35_mb(bundle):
    assert size(bundle) - size(bundle / "optional") <= 35e6


@pytest.mark.parametrize(("module", "most"), [("ssl", 10e6), ("sqlite3", 3.5e6)])
def test_each_optional_module_is_there_and_no_larger_than_stated(bundle, module, most):
    assert any(bundle.glob(f"optional/{module}/fairway.python/lib/**/_{module}.*"))
    assert size(bundle / "optional" / module) <= most


def test_licences_come_along(bundle, unzipped, project):
    licensed = {path.parent.name for path in bundle.glob("fairway.python/licenses/*/*")}
    assert {"python", "libffi", "libzlib", "pydantic", "pydantic_core"} <= licensed
    assert any(bundle.glob("optional/ssl/fairway.python/licenses/openssl/*"))
    assert (unzipped / "LICENSE").read_text() == (project.root / "LICENSE").read_text()


def test_none_of_the_mowing_game_or_the_tooling_is_in_it(unzipped):
    names = [str(path.relative_to(unzipped)) for path in unzipped.rglob("*")]
    assert any(name.endswith("difficulty_node.py") for name in names)
    assert [
        n
        for n in names
        if re.search("mow|company|fairway_games|fairway_tools|matplotlib|checkout", n)
    ] == []
