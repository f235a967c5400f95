"""Godot's official releases, downloaded and checked against their published SHA-512."""

import hashlib
import os
import shutil
import ssl
from http.client import HTTPException
from pathlib import Path
from urllib.request import urlopen

import truststore
from rich.console import Console
from rich.progress import wrap_file

from fairway_tools.platforms import Target
from fairway_tools.steps import SetupError, built_once, cache_dir

VERSION = "4.6.3"
_RELEASES = "https://github.com/godotengine/godot/releases/download"
_STEM = f"Godot_v{VERSION}-stable"


class UnavailableError(SetupError):
    """The server could not be reached, or refused."""


def install(target: Target) -> Path:
    """Return the editor's executable."""
    linux = f"{_STEM}_linux.{target.architecture}"
    archive, executable = {
        "linux": (f"{linux}.zip", linux),
        "windows": (f"{_STEM}_win64.exe.zip", f"{_STEM}_win64_console.exe"),
        "macos": (f"{_STEM}_macos.universal.zip", "Godot.app/Contents/MacOS/Godot"),
    }[target.system]

    def fetch(folder: Path) -> None:
        advice = "Try again, or set GODOT to your own Godot 4.6 or newer."
        unpack(f"{VERSION}-stable", archive, folder, advice)
        (folder / executable).chmod(0o755)

    folder = cache_dir() / f"godot-{VERSION}-{target.name}"
    return built_once(folder, f"fetching Godot {VERSION}", fetch) / executable


def unpack(release: str, name: str, folder: Path, advice: str) -> None:
    """Unpack the zip `name`, of a release such as "4.6.3-stable", into `folder`."""
    address = f"{os.environ.get('FAIRWAY_GODOT_RELEASES', _RELEASES)}/{release}"
    archive = folder / name
    # The Python from python.org has no certificates of its own on macOS.
    trust = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    try:
        with urlopen(f"{address}/SHA512-SUMS.txt", timeout=20, context=trust) as response:
            sums = [line.split() for line in response.read().decode().splitlines()]
        with urlopen(f"{address}/{name}", timeout=60, context=trust) as response:
            size = int(response.headers.get("Content-Length", 0))
            bar = wrap_file(response, size, description=name, console=Console(stderr=True))
            with bar as source, archive.open("wb") as file:
                shutil.copyfileobj(source, file)
    except (OSError, HTTPException) as error:
        raise UnavailableError(f"cannot download {address}/{name}: {error}. {advice}") from error
    with archive.open("rb") as file:
        digest = hashlib.file_digest(file, "sha512").hexdigest()
    if [digest, name] not in sums:
        archive.unlink()
        raise SetupError(f"{name} does not match its published checksum; try again.")
    shutil.unpack_archive(archive, folder, "zip")
    archive.unlink()
