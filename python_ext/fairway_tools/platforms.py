"""The systems that Fairway builds for, and what each tool calls them."""

import platform
from dataclasses import dataclass

from fairway.packages.layout import PYTHON_VERSION as PYTHON_VERSION
from fairway_tools.steps import SetupError

OLDEST_MACOS = "11.0"
SYSTEMS = ("linux", "windows", "macos")


@dataclass(frozen=True)
class Target:
    system: str  # as Godot's feature tags spell it
    architecture: str
    conda: str
    zig: str
    loader: str

    @property
    def name(self) -> str:
        return f"{self.system}-{self.architecture}"


def _linux(architecture: str, cpu: str, conda: str) -> Target:
    return Target("linux", architecture, conda, f"{cpu}-linux-gnu.2.17", "libfairway.so")


TARGETS = (
    _linux("x86_64", "x86_64", "linux-64"),
    _linux("arm64", "aarch64", "linux-aarch64"),
    Target("windows", "x86_64", "win-64", "x86_64-windows-gnu", "fairway.dll"),
    Target(
        "macos",
        "arm64",
        "osx-arm64",
        f"aarch64-macos.{OLDEST_MACOS}",
        "libfairway.dylib",
    ),
)


def host() -> Target:
    system = {"Darwin": "macos"}.get(platform.system(), platform.system().lower())
    machine = platform.machine().lower()
    name = f"{system}-{ {'amd64': 'x86_64', 'aarch64': 'arm64'}.get(machine, machine) }"
    for target in TARGETS:
        if target.name == name:
            return target
    supported = ", ".join(target.name for target in TARGETS)
    raise SetupError(f"Fairway is not built for {name}, only for {supported}.")


def for_system(system: str) -> Target:
    """This machine's own target if it runs `system`, or else the usual one."""
    return next(target for target in (host(), *TARGETS) if target.system == system)
