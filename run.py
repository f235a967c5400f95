#!/usr/bin/env python3
"""Fairway's front door: prepares `.venv`, then hands the command to `fairway`.

Uses the standard library alone, so it runs on a bare Python 3.11 or newer.
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
NEEDS_DEV_TOOLS = {"test", "lint", "records", "soak", "bench"}


def is_current(stamp: Path, fingerprint: str) -> bool:
    return stamp.is_file() and stamp.read_text(encoding="utf-8") == fingerprint


def run_step(title: str, command: "list[str]", advice: str) -> None:
    print(f"fairway: {title}", file=sys.stderr, flush=True)
    if subprocess.run(command, cwd=ROOT, stdout=sys.stderr).returncode != 0:
        sys.exit(f"fairway: that step failed. {advice}")


def prepare_venv(dev: bool) -> None:
    """Each stamp is written last, so an interrupted step is simply done again."""
    created, installed = VENV / "fairway-created", VENV / "fairway-installed"
    dev_installed = VENV / "fairway-dev-installed"
    # A virtual environment holds absolute paths: a moved checkout needs a new one.
    if not (PYTHON.exists() and is_current(created, str(ROOT))):
        run_step(
            "creating .venv",
            [sys.executable, "-m", "venv", "--clear", str(VENV)],
            "On Debian and Ubuntu, install the python3-venv package.",
        )
        created.write_text(str(ROOT), encoding="utf-8")
    fingerprint = hashlib.sha256((ROOT / "pyproject.toml").read_bytes()).hexdigest()
    if is_current(dev_installed if dev else installed, fingerprint):
        return
    unfinished = VENV / "fairway-installing"
    # pip takes a half-unpacked package for a whole one.
    repair = ["--ignore-installed"] if unfinished.exists() else []
    unfinished.touch()
    pip_install = [str(PYTHON), "-m", "pip", "install", "--disable-pip-version-check"]
    run_step(
        "installing Python packages (a minute or so)",
        [*pip_install, *repair, "--quiet", "--no-compile", "--editable", ".[dev]" if dev else "."],
        "Check the network connection and run the command again.",
    )
    unfinished.unlink(missing_ok=True)
    installed.write_text(fingerprint, encoding="utf-8")
    if dev:
        dev_installed.write_text(fingerprint, encoding="utf-8")


def main(arguments: "list[str]") -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - whoever runs this may have an older Python
        sys.exit(f"fairway: needs Python 3.11 or newer; this is {sys.version.split()[0]}.")
    prepare_venv(dev=bool(NEEDS_DEV_TOOLS.intersection(arguments[:1])))
    command = [str(PYTHON), "-m", "fairway_tools", *arguments]
    if os.name == "posix":
        os.execv(PYTHON, command)
    return subprocess.run(command).returncode


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit("fairway: interrupted; run the command again to carry on.")
