"""What the Packages panel shows."""

from pathlib import Path
from typing import TypedDict

from fairway.packages.declared import Declared, declared_in, name_of, read_pyproject
from fairway.packages.installed import Installed, installed_in, targets_of, versions_in
from fairway.packages.layout import BIN, site_packages
from fairway.packages.uv import PackageError


class PackageRow(TypedDict):
    name: str
    version: str  # empty if it is not installed
    listed_as: str  # empty for one that another package needs
    goes_to: str


class PackagesView(TypedDict):
    rows: list[PackageRow]
    status: str
    is_behind: bool  # something is wrong, or waits to be installed


def packages_view(project: Path) -> PackagesView:
    try:
        declared = declared_in(read_pyproject(project))
    except (PackageError, OSError) as error:
        return {"rows": [], "status": str(error), "is_behind": True}
    if not declared.is_for_the_game:
        status = "This project's pyproject.toml sets tool.fairway.sync to false."
        return {"rows": [], "status": status, "is_behind": False}
    installed = installed_in(project)
    if installed:
        has_dev = installed.dev == list(declared.dev)
        is_behind = not (has_dev and installed.exports_match(project, declared))
    else:
        is_behind = bool(declared.dependencies or declared.dev)
    if is_behind:
        status = "These are not all installed. Press Install packages before you run or export."
    elif installed and (installed.dependencies or installed.dev):
        status = installed.summary()
    else:
        status = "Name a Python package above. It is listed in pyproject.toml, and exported."
    return {"rows": _rows(project, declared, installed), "status": status, "is_behind": is_behind}


def _rows(project: Path, declared: Declared, installed: Installed | None) -> list[PackageRow]:
    """The listed packages, and then those that they need."""
    listed = {name_of(each): each for each in declared.dependencies + declared.dev}
    by_target = installed.versions if installed else {}
    dev = installed.dev_versions if installed else {}
    needed = {name for versions in (*by_target.values(), dev) for name in versions}
    rows: list[PackageRow] = []
    for name in [*listed, *sorted(needed - listed.keys())]:
        found = {target: each[name] for target, each in by_target.items() if name in each}
        goes_to = "every export" if list(found) == list(by_target) else ", ".join(found)
        if not found and name in dev:
            found, goes_to = {"": dev[name]}, "this machine only"
        elif not found:
            found, goes_to = _in_the_runtime(project, name), "every export, in the add-on"
        version = ", ".join(sorted(set(found.values())))
        rows.append(
            {
                "name": name,
                "version": version,
                "listed_as": listed.get(name, ""),
                "goes_to": goes_to if version else "",
            }
        )
    return rows


def _in_the_runtime(project: Path, name: str) -> dict[str, str]:
    runtimes = {
        each: versions_in(site_packages(project / BIN / each)) for each in targets_of(project)
    }
    return {target: versions[name] for target, versions in runtimes.items() if name in versions}
