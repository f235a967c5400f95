"""The programs that engine tests and benchmarks need from the system."""

import os
import shutil
import subprocess
from collections.abc import Mapping

from fairway_tools import debian
from fairway_tools.steps import SetupError, run_tool, say

# Each program, and the Debian packages that make it work.
_PACKAGES = {
    "Xvfb": "xvfb libegl1 libgl1 libgl1-mesa-dri libglx-mesa0 libwayland-cursor0 libwayland-egl1",
    "git": "git",
    "openbox": "openbox",
    "strip": "binutils",
    "wine": "wine wine64",
    "xdotool": "xdotool",
}


def ensure_system_programs(needed: Mapping[str, str] = _PACKAGES) -> None:
    """On Debian, install those that are missing; elsewhere, name them."""
    missing = [program for program in needed if not shutil.which(program)]
    if not missing:
        return
    if not debian.is_debian():
        raise SetupError(
            f"the engine tests need Linux with {', '.join(missing)}. Install them, or run the "
            "others with `run.py test tests/unit tests/slow`."
        )
    packages = " ".join(needed[program] for program in missing).split()
    say(f"the engine tests need these from apt; installing {' '.join(packages)}")
    sudo = ["sudo"] if os.geteuid() else []
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    # An unreachable third-party source must not stop the run; the install fails if Debian's is.
    subprocess.run([*apt, "update"])
    run_tool(*apt, "install", "--no-install-recommends", *packages)
