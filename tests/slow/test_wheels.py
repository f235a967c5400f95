"""Wheels are chosen for the target, not for the machine that fetches them."""

import zipfile

import pytest

from fairway_tools.platforms import for_system
from fairway_tools.runtime import install_wheels

NEEDS = {
    "clock": 'sys_platform == "win32"',
    "cocoa": 'platform_system == "Darwin" and platform_machine == "arm64"',
    "recent": 'python_version >= "3.14"',
    "backport": 'python_version < "3.14"',
}


def make_wheel(folder, name, needs=()):
    info = f"{name}-1.0.dist-info"
    requires = "".join(f"Requires-Dist: {need}\n" for need in needs)
    with zipfile.ZipFile(folder / f"{name}-1.0-py3-none-any.whl", "w") as wheel:
        wheel.writestr(f"{name}.py", "")
        wheel.writestr(
            f"{info}/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: 1.0\n{requires}"
        )
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
        wheel.writestr(f"{info}/RECORD", "")


@pytest.mark.parametrize(("system", "own"), [("windows", "clock"), ("macos", "cocoa")])
def test_markers_are_read_for_the_target(tmp_path, system, own):
    make_wheel(tmp_path, "logger", [f"{name}; {marker}" for name, marker in NEEDS.items()])
    for name in NEEDS:
        make_wheel(tmp_path, name)
    offline = ["--no-index", f"--find-links={tmp_path}"]
    install_wheels(for_system(system), [*offline, "logger"], tmp_path / "site")
    assert {path.stem for path in tmp_path.glob("site/*.py")} == {"logger", "recent", own}
