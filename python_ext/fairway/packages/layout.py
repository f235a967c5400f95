"""Where the additions to a runtime are kept. Start-up reads this, so it imports little.

Each addition is a folder named and laid out like the runtime. An export copies it over the
runtime, while a game that runs from its project has it on Python's search path.

    addons/fairway/bin/TARGET/fairway.python                the runtime
    addons/fairway/bin/TARGET/optional/MODULE/fairway.python    ssl and sqlite3
    .fairway/current                                        names the INSTALL that is in use
    .fairway/INSTALL/TARGET/fairway.python                  the project's packages
    .fairway/INSTALL/dev/TARGET/fairway.python              those that are never exported
"""

import os
import sys
from pathlib import Path

PYTHON_VERSION = "3.14"
# Without the dot, Godot's macOS export would try to sign every subfolder as a framework.
RUNTIME = "fairway.python"
BIN = "addons/fairway/bin"
PIP = f"{BIN}/pip.whl"  # with which the editor fetches uv
OPTIONAL = "optional"
STORE = ".fairway"
CURRENT = "current"
DEV = "dev"
PATH_VARIABLE = "FAIRWAY_CHILD_PATH"  # the runtime's sitecustomize reads it


def site_packages(folder: Path) -> Path:
    return folder / RUNTIME / "site-packages"


def modules_folder(runtime: Path, is_windows: bool) -> Path:
    """Outside Windows, compiled modules look for their libraries two folders up."""
    return runtime / ("lib" if is_windows else f"lib/python{PYTHON_VERSION}/lib-dynload")


def current_install(project: Path) -> Path | None:
    try:
        return project / STORE / (project / STORE / CURRENT).read_text("utf-8")
    except OSError:
        return None


def put_additions_on_path(project: Path | None) -> None:
    """Inside Godot. `project` is None in an export, whose runtime holds its additions."""
    earlier = os.environ.pop(PATH_VARIABLE, "").split(os.pathsep)
    if project is None:
        return
    target = Path(sys.prefix).parent
    optional = target.glob(f"{OPTIONAL}/*/{RUNTIME}")
    folders = [modules_folder(each, sys.platform == "win32") for each in optional]
    if install := current_install(project):
        folders += [site_packages(each / target.name) for each in (install, install / DEV)]
    added = [str(folder) for folder in folders]
    sys.path[:] = [entry for entry in sys.path if entry not in earlier]
    # Ahead of the runtime's own, which has a stand-in for each optional module.
    place = [Path(entry) for entry in sys.path].index(site_packages(target))
    sys.path[place:place] = added
    os.environ[PATH_VARIABLE] = os.pathsep.join(added)
