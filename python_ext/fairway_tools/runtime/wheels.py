"""Installs wheels for a target, which need not be this machine."""

import json
import sys
from collections.abc import Sequence
from pathlib import Path

from fairway_tools.platforms import PYTHON_VERSION, Target
from fairway_tools.steps import run_tool

# pip's --platform picks the files, but reads markers for the host and has no option to change that.
_PIP_WITH_MARKERS = """
import json, runpy, sys
from pip._vendor.packaging import markers
environment = markers.default_environment() | json.loads(sys.argv.pop(1))
markers.default_environment = environment.copy
runpy.run_module("pip", run_name="__main__")
"""
# os_name, sys_platform, platform_system, and platform_machine by architecture.
_SYSTEMS = {
    "linux": ("posix", "linux", "Linux", {"x86_64": "x86_64", "arm64": "aarch64"}),
    "windows": ("nt", "win32", "Windows", {"x86_64": "AMD64"}),
    "macos": ("posix", "darwin", "Darwin", {"arm64": "arm64"}),
}


def install_wheels(
    target: Target, requirements: Sequence[str], folder: Path, pins: Path | None = None
) -> None:
    run_tool(
        *(sys.executable, "-c", _PIP_WITH_MARKERS, json.dumps(_markers(target))),
        *("install", "--target", str(folder), "--no-compile", "--disable-pip-version-check"),
        *("--python-version", PYTHON_VERSION, "--only-binary=:all:", "--no-warn-conflicts"),
        *(f"--platform={tag}" for tag in target.wheel_tags),
        *([f"--constraint={pins}"] if pins else []),
        *requirements,
    )


def _markers(target: Target) -> dict[str, str]:
    os_name, sys_platform, platform_system, machines = _SYSTEMS[target.system]
    return {
        "os_name": os_name,
        "sys_platform": sys_platform,
        "platform_system": platform_system,
        "platform_machine": machines[target.architecture],
        "platform_python_implementation": "CPython",
        "implementation_name": "cpython",
        "implementation_version": f"{PYTHON_VERSION}.0",
        "python_full_version": f"{PYTHON_VERSION}.0",
        "python_version": PYTHON_VERSION,
    }
