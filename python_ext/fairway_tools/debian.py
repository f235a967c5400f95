"""Godot from Debian's packages, unpacked into the cache with no change to the system."""

import platform
import shutil
import sysconfig
from pathlib import Path

from fairway_tools.steps import SetupError, built_once, cache_dir, run_tool

# The oldest suite that has Godot 4.6.
SUITE = "forky"
_TEMPLATE = "godot-template-debug"  # see templates.template_kind
_PACKAGES = ("godot", _TEMPLATE)
_KEYRING = "/usr/share/keyrings/debian-archive-keyring.gpg"


def is_debian() -> bool:
    try:
        return platform.freedesktop_os_release()["ID"] == "debian"
    except OSError:
        return False


def is_installed() -> bool:
    return (cache_dir() / "debian-godot.done").is_file() and (cache_dir() / "debian-godot").is_dir()


def install() -> Path:
    """Return the private root that holds the editor, the export template and their libraries."""
    return built_once(cache_dir() / "debian-godot", "fetching Godot from Debian (200 MB)", _unpack)


def editor(root: Path) -> Path:
    return root / "usr/bin/godot"


def template(root: Path) -> Path:
    return root / "usr/bin" / _TEMPLATE


def dynamic_linker(root: Path) -> Path:
    return next(root.glob("usr/lib/*-linux-gnu/ld-linux-*.so.*"))


def library_dirs(root: Path) -> list[Path]:
    libraries = dynamic_linker(root).parent
    return [libraries, libraries / "pulseaudio"]


def patchelf(*arguments: str | Path) -> str:
    return run_tool(Path(sysconfig.get_path("scripts"), "patchelf"), *arguments)


def _unpack(root: Path) -> None:
    for package in _download(cache_dir() / "debian-apt"):
        run_tool("dpkg-deb", "-x", package, root)
    libraries = library_dirs(root)
    patchelf("--set-interpreter", dynamic_linker(root), editor(root))
    patchelf("--force-rpath", "--set-rpath", ":".join(map(str, libraries)), editor(root))
    # libpulse's own search path would lead to the system's older copy of its helper library.
    patchelf("--remove-rpath", libraries[0] / "libpulse.so.0")


def _download(state: Path) -> list[Path]:
    """Let apt resolve and verify the packages, against an empty list of installed ones."""
    apt = private_apt(state, "deb", SUITE)
    # The suite rolls: drop what an interrupted run fetched of older versions.
    run_tool(*apt, "autoclean")
    run_tool(*apt, "install", "--yes", "--download-only", "--no-install-recommends", *_PACKAGES)
    shutil.rmtree(state / "lists")
    return sorted((state / "archives").glob("*.deb"))


def private_apt(state: Path, kind: str, *suites: str) -> list[str]:
    """An `apt-get` with fresh `deb` or `deb-src` lists of `suites`, kept in the folder `state`."""
    for folder in ("lists/partial", "archives/partial", "none"):
        (state / folder).mkdir(parents=True, exist_ok=True)
    (state / "status").touch()
    source = f"{kind} [signed-by={_KEYRING}] {_mirror()}"
    (state / "sources.list").write_text("".join(f"{source} {suite} main\n" for suite in suites))
    private = {
        "Dir::Etc::sourcelist": state / "sources.list",
        "Dir::Etc::sourceparts": state / "none",
        "Dir::Etc::preferences": state / "none/preferences",
        "Dir::Etc::preferencesparts": state / "none",
        "Dir::State::lists": state / "lists",
        "Dir::State::status": state / "status",
        "Dir::Cache": state,
        "APT::Default-Release": "",
        "Acquire::Languages": "none",
        "Acquire::Retries": 3,
        "Debug::NoLocking": "true",
    }
    apt = ["apt-get", *(f"-o{key}={value}" for key, value in private.items())]
    run_tool(*apt, "update", "--error-on=any")
    return apt


def _mirror() -> str:
    """The mirror that this system already uses."""
    query = ["apt-get", "indextargets", "--format", "$(REPO_URI)"]
    mirrors = run_tool(*query, "Origin: Debian", "Label: Debian").split()
    # Before the first `apt-get update` only the sources themselves can tell.
    mirrors = mirrors or [
        uri
        for uri in run_tool(*query, "--no-release-info").split()
        if uri.rstrip("/").endswith("/debian")
    ]
    if not mirrors:
        raise SetupError(
            "apt knows no Debian mirror. Run `apt-get update`, or set GODOT to Godot 4.6 or newer."
        )
    return mirrors[0]
