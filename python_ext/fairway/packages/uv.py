"""Chooses and installs wheels for a target, which need not be this machine.

uv does it, since pip reads a requirement's markers for the machine that it runs on.
"""

import ast
import os
import subprocess
import sys
import tempfile
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path

from fairway.errors import UsageError
from fairway.packages.layout import PYTHON_VERSION

PLATFORMS = {
    "linux-x86_64": "x86_64-manylinux_2_28",
    "linux-arm64": "aarch64-manylinux_2_28",
    "windows-x86_64": "x86_64-pc-windows-msvc",
    "macos-arm64": "aarch64-apple-darwin",
}
MACOS_VERSIONS = ("11.0", "12.0", "13.0", "14.0", "15.0")  # the first is the runtime's own oldest
# uv reads none of pip's settings, so those that say where packages come from are handed over.
# Each has uv's variable, and what separates a list in it.
_PIP_SETTINGS = {
    "index-url": ("UV_INDEX_URL", " "),
    "extra-index-url": ("UV_EXTRA_INDEX_URL", " "),
    "trusted-host": ("UV_INSECURE_HOST", " "),
    "find-links": ("UV_FIND_LINKS", ","),
}
_ONLY_WHEELS = ("--only-binary=:all:", "--index-strategy=unsafe-best-match")


class PackageError(UsageError):
    """Packages could not be listed or installed, and nothing has changed."""


class Uv:
    """`pip` is the command that runs pip. uv takes its own settings from the folder `project`."""

    def __init__(self, program: Path, pip: Sequence[str], project: Path | None = None) -> None:
        self._program, self._project = program, project
        self._sources = _sources_of(pip)

    def resolve(
        self,
        target: str,
        requirements: Sequence[str],
        present: Mapping[str, str],
        preferred: Collection[str],
    ) -> list[str]:
        """Every release that `requirements` need, as exact requirements.

        The versions in `present` must do, and are left out. Those in `preferred` are tried first.
        """
        with tempfile.TemporaryDirectory() as scratch:
            pins = _listed(scratch, "pins", [f"{n}=={version}" for n, version in present.items()])
            chosen = _listed(scratch, "chosen", preferred)
            self._pip(
                *(target, MACOS_VERSIONS[-1], "compile", _listed(scratch, "wanted", requirements)),
                *("--constraint", pins.as_uri(), "--output-file", chosen),
                *("--no-header", "--no-annotate", *(f"--no-emit-package={n}" for n in present)),
            )
            return [line for line in chosen.read_text("utf-8").splitlines() if line[:1].isalnum()]

    def install(
        self,
        target: str,
        requirements: Sequence[str],
        folder: Path,
        *options: str,
        macos: str = MACOS_VERSIONS[0],
    ) -> None:
        with tempfile.TemporaryDirectory() as scratch:
            wanted = _listed(scratch, "wanted", requirements)
            into = (f"--target={folder}", "--link-mode=copy")
            self._pip(target, macos, "install", "--requirement", wanted, *into, *options)
        (folder / ".lock").unlink(missing_ok=True)

    def _pip(self, target: str, macos: str, *arguments: str | Path) -> None:
        run(
            *(self._program, "pip", *arguments, *_ONLY_WHEELS, "--quiet", "--color=never"),
            *("--python", sys.executable, "--python-version", PYTHON_VERSION),
            *("--python-platform", PLATFORMS[target]),
            env={"MACOSX_DEPLOYMENT_TARGET": macos, **self._sources},
            cwd=self._project,
        )


def run(*command: str | Path, env: Mapping[str, str] | None = None, cwd: Path | None = None) -> str:
    done = subprocess.run(
        command,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        cwd=cwd,
        env={**os.environ, **(env or {})},
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )
    if done.returncode != 0:
        raise PackageError((done.stderr or done.stdout).strip()[-4000:])
    return done.stdout


def _listed(folder: str, name: str, lines: Collection[str]) -> Path:
    file = Path(folder, f"{name}.txt")
    file.write_text("".join(f"{line}\n" for line in lines), "utf-8")
    return file


def _sources_of(pip: Sequence[str]) -> dict[str, str]:
    settings = dict(line.partition("=")[::2] for line in run(*pip, "config", "list").splitlines())
    variables = {}
    for section in ("global", "install", ":env:"):  # the later wins, as in pip
        for name, (variable, separator) in _PIP_SETTINGS.items():
            if value := settings.get(f"{section}.{name}"):
                variables[variable] = separator.join(ast.literal_eval(value).split())
        if certificates := settings.get(f"{section}.cert"):
            variables["SSL_CERT_FILE"] = ast.literal_eval(certificates)
    return variables
