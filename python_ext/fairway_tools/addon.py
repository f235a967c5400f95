"""Builds the add-on's zip, and adds wheels to a project that has unzipped it."""

import re
import shutil
import tempfile
import zipfile
from collections.abc import Iterable, Sequence
from importlib import metadata
from pathlib import Path

from fairway_tools.extension import RUNTIME, TOOLKIT, bin_dir, bundle_fairway
from fairway_tools.made_files import Delivery
from fairway_tools.platforms import SYSTEMS, TARGETS, Target, for_system
from fairway_tools.project import Project, list_extension
from fairway_tools.runtime import compile_bytecode, install_wheels
from fairway_tools.steps import SetupError, say
from fairway_tools.stubs import describe, write_stubs


def build_addon(project: Project, archive: Path) -> Path:
    if archive.exists() and not _is_addon(archive):
        raise SetupError(f"{archive} is not a build of the add-on; move or delete it.")
    archive.parent.mkdir(parents=True, exist_ok=True)
    (archive.parent / ".gdignore").touch()
    with tempfile.TemporaryDirectory(prefix=".addon-", dir=archive.parent) as scratch:
        tree = Path(scratch, "tree")
        _add_manual(project.root / "docs", assemble_addon(project, tree, map(for_system, SYSTEMS)))
        say("zipping the add-on")
        zipped = shutil.make_archive(str(tree), "zip", tree, "addons")
        Path(zipped).replace(archive)
    return archive


def _add_manual(docs: Path, addon: Path) -> None:
    """The designers' pages, with their pictures."""
    pages = [*docs.glob("designers/*.md"), *docs.glob("*.md")]
    text = "".join(page.read_text("utf-8") for page in pages)
    pictures = (docs / name for name in re.findall(r"images/[\w.-]+", text))
    for file in (docs / ".gdignore", *pages, *pictures):
        copy = addon / "docs" / file.relative_to(docs)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(file, copy)
    for page in (addon / "docs").rglob("*.md"):
        page.write_text(_without_dead_links(page), "utf-8")


def _without_dead_links(page: Path) -> str:
    """A link to the source, or to another reader's page, becomes its words."""

    def kept(link: re.Match[str]) -> str:
        return link[0] if (page.parent / link[2]).exists() else link[1]

    return re.sub(r"\[([^][]*)\]\((?!https?:)([^)#]+)[^)]*\)", kept, page.read_text("utf-8"))


def _is_addon(archive: Path) -> bool:
    if not zipfile.is_zipfile(archive):
        return False
    with zipfile.ZipFile(archive) as zipped:
        names = set(zipped.namelist()) - {"addons/"}
    is_alone = all(name.startswith("addons/fairway/") for name in names)
    return is_alone and "addons/fairway/fairway.gdextension" in names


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
        deliveries = []
        for target in targets:
            say(f"fetching {' '.join(requirements)} for {target.name}")
            packages = Path(scratch, target.name, "site-packages")
            installed = bin_dir(project, target) / RUNTIME / "site-packages"
            install_wheels(target, requirements, packages, _pins(installed, Path(scratch)))
            shutil.rmtree(packages / "bin", ignore_errors=True)
            _drop_present(packages, installed)
            compile_bytecode(packages)
            deliveries.append(Delivery(packages, installed, bin_dir(project, target) / ".wheels"))
        for delivery in deliveries:
            delivery.add()


def _drop_present(packages: Path, installed: Path) -> None:
    """A release that is there already stays as it is. A wheel from a file may have been rebuilt."""
    for info in list(packages.glob("*.dist-info")):
        if (installed / info.name).is_dir() and not (info / "direct_url.json").exists():
            for file in metadata.Distribution.at(info).files or ():
                if ".." not in file.parts:  # a script, which has gone with `bin`
                    (packages / file).unlink(missing_ok=True)


def _pins(packages: Path, scratch: Path) -> Path:
    """Constraints that keep what is there: two versions of a package must not be mixed."""
    pins = scratch / "pins.txt"
    pins.write_text("\n".join(p.stem.replace("-", "==", 1) for p in packages.glob("*.dist-info")))
    return pins
