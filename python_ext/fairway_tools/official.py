"""Godot's official release, downloaded and checked against its published SHA-512."""

import hashlib
import shutil
from http.client import HTTPException
from pathlib import Path
from urllib.request import urlopen

from rich.console import Console
from rich.progress import wrap_file

from fairway_tools.platforms import Target
from fairway_tools.steps import SetupError, built_once, cache_dir

VERSION = "4.6.3"
RELEASES = "https://github.com/godotengine/godot/releases/download"
_STEM = f"Godot_v{VERSION}-stable"


def install(target: Target, releases: str = RELEASES) -> Path:
    """Return the editor's executable."""
    linux = f"{_STEM}_linux.{target.architecture}"
    archive, executable = {
        "linux": (f"{linux}.zip", linux),
        "windows": (f"{_STEM}_win64.exe.zip", f"{_STEM}_win64_console.exe"),
        "macos": (f"{_STEM}_macos.universal.zip", "Godot.app/Contents/MacOS/Godot"),
    }[target.system]

    def fetch(folder: Path) -> None:
        _download(f"{releases}/{VERSION}-stable", folder / archive)
        shutil.unpack_archive(folder / archive, folder)
        (folder / archive).unlink()
        (folder / executable).chmod(0o755)

    folder = cache_dir() / f"godot-{VERSION}-{target.name}"
    return built_once(folder, f"fetching Godot {VERSION}", fetch) / executable


def _download(release: str, archive: Path) -> None:
    try:
        with urlopen(f"{release}/SHA512-SUMS.txt", timeout=60) as response:
            sums = [line.split() for line in response.read().decode().splitlines()]
        with urlopen(f"{release}/{archive.name}", timeout=60) as response:
            size = int(response.headers.get("Content-Length", 0))
            bar = wrap_file(response, size, description=archive.name, console=Console(stderr=True))
            with bar as source, archive.open("wb") as file:
                shutil.copyfileobj(source, file)
    except (OSError, HTTPException) as error:
        raise SetupError(
            f"cannot download {release}/{archive.name}: {error}. "
            "Try again, or set GODOT to your own Godot 4.6 or newer."
        ) from error
    with archive.open("rb") as file:
        digest = hashlib.file_digest(file, "sha512").hexdigest()
    if [digest, archive.name] not in sums:
        archive.unlink()
        raise SetupError(f"{archive.name} does not match its published checksum; try again.")
