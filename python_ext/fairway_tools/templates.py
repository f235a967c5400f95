"""Export templates: the engine without its editor, which an export ships as the game's program."""

import re
import sys
import tempfile
from pathlib import Path

import platformdirs

from fairway_tools import debian, official
from fairway_tools.engine import Engine
from fairway_tools.platforms import Target
from fairway_tools.steps import say


def template_kind(target: Target) -> str:
    """Linux's release templates, official and Debian's, cannot disconnect (godot#89657)."""
    return "debug" if target.system == "linux" else "release"


def template_file(engine: Engine, target: Target) -> Path:
    """Where Godot looks for the template, below its data folder."""
    release = re.match(r"[\d.]+[a-z]+\d*(\.mono)?", engine.version)
    file = {"windows": "windows_release_x86_64.exe", "macos": "macos.zip"}.get(
        target.system, f"linux_{template_kind(target)}.{target.architecture}"
    )
    return Path("export_templates", release[0] if release else engine.version, file)


def provide(engine: Engine, target: Target) -> Path | None:
    """Make sure of a template. Returns the root of Debian's, if the official one cannot be had."""
    if (_data_folder(engine) / template_file(engine, target)).is_file():
        return None
    # Debian's engine is in use only because the official download failed.
    if engine.debian_root and target.system == "linux":
        return engine.debian_root
    _install_official(engine, target)
    return None


def offer_debians(engine: Engine, root: Path, target: Target, data: Path) -> dict[str, str]:
    """The variables that offer Debian's template from `data`, leaving the user's folder alone."""
    link = data / "godot" / template_file(engine, target)
    link.parent.mkdir(parents=True)
    link.symlink_to(debian.template(root))
    return {"XDG_DATA_HOME": str(data)}


def _install_official(engine: Engine, target: Target) -> None:
    """Put them where the editor's own download would. Templates that are there already stay."""
    folder = (_data_folder(engine) / template_file(engine, target)).parent
    numbers = folder.name.removesuffix(".mono")
    release = "-".join(numbers.rsplit(".", 1))
    name = f"Godot_v{release}{'_mono' * (numbers != folder.name)}_export_templates.tpz"
    advice = (
        f"Exporting for {target.system} needs these templates in {folder}. "
        "Try again, or install them in Godot, with Editor > Manage Export Templates."
    )
    say(f"fetching Godot's export templates (over 1 GB) into {folder}")
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".fetching-", dir=folder.parent) as scratch:
        official.unpack(release, name, Path(scratch), advice)
        folder.mkdir(exist_ok=True)
        for template in Path(scratch, "templates").iterdir():
            if not (folder / template.name).exists():
                template.rename(folder / template.name)


def _data_folder(engine: Engine) -> Path:
    beside = engine.path.resolve().parent
    if any((beside / marker).exists() for marker in ("_sc_", "._sc_")):  # self-contained
        return beside / "editor_data"
    name = "godot" if sys.platform == "linux" else "Godot"
    return platformdirs.user_data_path(name, False, roaming=True)
