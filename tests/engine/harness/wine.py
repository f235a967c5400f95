"""Wine, set up to pass for Windows 10 with a user whose name has a space and accents."""

import os
import shutil
import subprocess
from functools import cache
from pathlib import Path

from fairway_tools.compiler import compile_c
from fairway_tools.platforms import for_system
from fairway_tools.steps import built_once, cache_dir, fingerprint, run_tool

WINDOWS = for_system("windows")
USER = "Zoé Müller"
_STAND_IN = Path(__file__).with_name("bcryptprimitives.c")
_COMMANDS = (
    ("wineboot", "--init"),
    ("winecfg", "-v", "win10"),
    # Or Wine marks a file as hidden for ever if its draft's name began with a dot.
    ("reg", "add", r"HKCU\Software\Wine", "/v", "ShowDotFiles", "/d", "Y", "/f"),
)


def command(*arguments):
    return [shutil.which("wine"), *map(str, arguments)]


def windows_path(path):
    return f"Z:{path}".replace("/", "\\")


def local_path(shown):
    """A path that a game printed, under Wine or not."""
    return Path(shown.removeprefix("Z:").replace("\\Godot\\", "/godot/").replace("\\", "/"))


def environment(windowed=False):
    """The variables for a Windows program. APPDATA is left for the caller to set.

    All programs of one prefix share the screen of the first, so those in a window have their own.
    """
    prefix = _prefix("wine-windowed" if windowed else "wine-prefix")
    _session(prefix)
    return _variables(prefix)


def _variables(prefix):
    return {
        "WINEPREFIX": str(prefix),
        "WINEDEBUG": "-all",
        # No installers, no entries in the user's menu, and no debugger's dialog after a crash.
        "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=",
        "LC_ALL": "C.UTF-8",
        "USER": USER,
    }


@cache
def _prefix(name):
    def make(prefix):
        for arguments in _COMMANDS:
            run_tool(*command(*arguments), env=_variables(prefix) | {"DISPLAY": ""})
        library = prefix / "drive_c/windows/system32/bcryptprimitives.dll"
        compile_c(_STAND_IN, library, WINDOWS, "-shared", "-ladvapi32")

    version = fingerprint(USER, repr(_COMMANDS), _STAND_IN)
    return built_once(cache_dir() / name, "setting up Wine", make, version)


@cache
def _session(prefix):
    """A shell that keeps Wine's server up until the tests end, when its input closes.

    Each new server sets an APPDATA that overrides a program's own, so the shell removes it.
    """
    shell = subprocess.Popen(
        command("cmd", "/q"),
        env=os.environ | _variables(prefix) | {"DISPLAY": ""},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
    )
    shell.stdin.write(b'reg delete "HKCU\\Volatile Environment" /v APPDATA /f & echo ready\n')
    shell.stdin.flush()
    assert any(b"ready" in line for line in shell.stdout), "Wine did not start"
    return shell
