"""The record of what the last sync installed, and whether that is still what the project lists."""

import json
import re
from dataclasses import asdict, dataclass
from pathlib import Path

from fairway.packages.declared import Declared, declared_in, name_of, read_pyproject
from fairway.packages.layout import BIN, RUNTIME, current_install
from fairway.packages.uv import MACOS_VERSIONS, PLATFORMS, PackageError

LOCK = "fairway.lock"
_RECORD = "record.json"
_FORMAT = 1


@dataclass(frozen=True)
class Installed:
    digest: str  # of all that the choice of packages depends on
    dependencies: list[str]
    dev: list[str]
    # By target, each package's name and version.
    versions: dict[str, dict[str, str]]
    dev_versions: dict[str, str]
    megabytes: dict[str, float]
    oldest_macos: str

    def write(self, install: Path) -> None:
        (install / _RECORD).write_text(json.dumps({"format": _FORMAT, **asdict(self)}), "utf-8")

    def pins(self) -> list[str]:
        everywhere = [*self.versions.values(), self.dev_versions]
        return sorted({pin for versions in everywhere for pin in pins_of(versions)})

    def exports_match(self, project: Path, declared: Declared) -> bool:
        """Either file may have changed since the sync, if only by a `git pull`."""
        locked = locked_in(project)
        exported = {pin for versions in self.versions.values() for pin in pins_of(versions)}
        is_as_locked = not locked or exported.issubset(locked)
        return is_as_locked and sorted(self.dependencies) == sorted(declared.dependencies)

    def summary(self) -> str:
        if not self.dependencies:
            return "The project lists no packages for its exports."
        sizes = ", ".join(f"{size:.1f} MB on {target}" for target, size in self.megabytes.items())
        said = f"The packages add {sizes}."
        if self.oldest_macos != MACOS_VERSIONS[0]:
            said += f" They need macOS {self.oldest_macos}; make that the preset's minimum version."
        return said


def installed_in(project: Path) -> Installed | None:
    """None also for a record that cannot be read, since a sync makes it again."""
    if (install := current_install(project)) is None:
        return None
    try:
        fields = json.loads((install / _RECORD).read_bytes())
        return Installed(**fields) if fields.pop("format") == _FORMAT else None
    except (OSError, ValueError, TypeError, KeyError, AttributeError):
        return None


def locked_in(project: Path) -> list[str]:
    file = project / LOCK
    text = file.read_text("utf-8", errors="replace") if file.exists() else ""
    return re.findall(r"^[\w.-]+==[\w.+!]+$", text, re.MULTILINE)


def pins_of(versions: dict[str, str]) -> list[str]:
    return [f"{name}=={version}" for name, version in versions.items()]


def targets_of(project: Path) -> list[str]:
    """Those that the project's add-on has a runtime for."""
    return [target for target in PLATFORMS if (project / BIN / target / RUNTIME).is_dir()]


def versions_in(site_packages: Path) -> dict[str, str]:
    releases = (info.stem.rpartition("-") for info in sorted(site_packages.glob("*.dist-info")))
    return {name_of(name): version for name, _, version in releases}


def exported_packages(project: Path, target: str) -> Path | None:
    """The folder that an export for `target` takes along. Raises if it is out of date."""
    declared = declared_in(read_pyproject(project))
    if not declared.dependencies:
        return None
    install, installed = current_install(project), installed_in(project)
    is_current = installed and installed.exports_match(project, declared)
    if not (install and is_current and (install / target / RUNTIME).is_dir()):
        raise PackageError(
            "The packages that pyproject.toml lists are not installed. Press Install packages in "
            "the editor's Packages panel, or run `fairway sync`."
        )
    return install / target / RUNTIME
