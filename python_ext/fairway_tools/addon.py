"""Builds the add-on's zip."""

import re
import shutil
import tempfile
import zipfile
from collections.abc import Iterable
from pathlib import Path

from fairway_tools.extension import TOOLKIT, bundle_fairway
from fairway_tools.platforms import SYSTEMS, Target, for_system
from fairway_tools.project import Project, list_extension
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
