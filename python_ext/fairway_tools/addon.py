"""Builds the add-on's zip, and adds wheels to a project that has unzipped it."""

import shutil
import tempfile
from collections.abc import Iterable, Sequence
from pathlib import Path

from fairway_tools.extension import RUNTIME, TOOLKIT, bin_dir, bundle_fairway
from fairway_tools.platforms import SYSTEMS, TARGETS, Target, for_system
from fairway_tools.project import Project, list_extension
from fairway_tools.runtime import compile_bytecode, install_wheels
from fairway_tools.steps import SetupError, say
from fairway_tools.stubs import describe, write_stubs


def build_addon(project: Project, archive: Path) -> Path:
    archive.parent.mkdir(parents=True, exist_ok=True)
    (archive.parent / ".gdignore").touch()
    with tempfile.TemporaryDirectory(prefix=".addon-", dir=archive.parent) as scratch:
        tree = Path(scratch, "tree")
        assemble_addon(project, tree, map(for_system, SYSTEMS))
        say("zipping the add-on")
        zipped = shutil.make_archive(str(tree), "zip", tree, "addons")
        Path(zipped).replace(archive)
    return archive


def assemble_addon(project: Project, tree: Path, targets: Iterable[Target]) -> Path:
    """Make the empty folder `tree` a project with only the add-on, and return the add-on's folder.

    This machine must be one of the `targets`, since the nodes describe themselves for the stubs.
    """
    addon = tree / "addons/fairway"
    shutil.copytree(project.root / "addons/fairway", addon, ignore=shutil.ignore_patterns("bin"))
    for target in targets:
        bundle_fairway(project.install_extension(target, into=tree), TOOLKIT)
    for stamp in [*addon.glob("bin/*.done"), *addon.glob("bin/*.lock")]:
        stamp.unlink()
    (tree / "project.godot").touch()
    list_extension(tree)
    write_stubs(describe(tree, project.engine), addon / "bin/stubs/godot")
    return addon


def add_wheels(project: Path, requirements: Sequence[str]) -> None:
    """Fetch for every platform first, so that a wheel missing for one changes nothing."""
    targets = [target for target in TARGETS if (bin_dir(project, target) / RUNTIME).is_dir()]
    if not targets:
        raise SetupError(f"{project} has no addons/fairway/bin; unzip the add-on there first.")
    with tempfile.TemporaryDirectory() as scratch:
        fetched = {}
        for target in targets:
            say(f"fetching {' '.join(requirements)} for {target.name}")
            packages = Path(scratch, target.name, "site-packages")
            installed = bin_dir(project, target) / RUNTIME / "site-packages"
            install_wheels(target, requirements, packages, _pins(installed, Path(scratch)))
            shutil.rmtree(packages / "bin", ignore_errors=True)
            compile_bytecode(packages)
            fetched[packages] = installed
        for packages, installed in fetched.items():
            shutil.copytree(packages, installed, dirs_exist_ok=True)


def _pins(packages: Path, scratch: Path) -> Path:
    """Constraints that keep what is there: two versions of a package must not be mixed."""
    pins = scratch / "pins.txt"
    pins.write_text("\n".join(p.stem.replace("-", "==", 1) for p in packages.glob("*.dist-info")))
    return pins
