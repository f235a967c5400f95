"""Set-up steps that report progress and survive being interrupted."""

import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Mapping
from pathlib import Path

import platformdirs


class SetupError(Exception):
    """A step failed; the message tells the user what to do."""


def say(message: str) -> None:
    print(f"fairway: {message}", file=sys.stderr, flush=True)


def cache_dir() -> Path:
    chosen = os.environ.get("FAIRWAY_CACHE")
    folder = Path(chosen) if chosen else platformdirs.user_cache_path("fairway")
    # Windows redirects what the Microsoft Store's Python writes there. Godot needs the real place.
    folder.mkdir(parents=True, exist_ok=True)
    return folder.resolve()


def fingerprint(*parts: str | Path) -> str:
    """A short digest of texts and file contents."""
    digest = hashlib.sha256()
    for part in parts:
        digest.update(part.read_bytes() if isinstance(part, Path) else part.encode())
    return digest.hexdigest()[:12]


def built_once(folder: Path, title: str, build: Callable[[Path], None], version: str = "") -> Path:
    """Fill `folder` unless it is complete at `version`. A half-filled one is built afresh."""
    from filelock import FileLock  # slow to import, and most commands build nothing

    stamp = folder.with_name(folder.name + ".done")
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(folder.with_name(folder.name + ".lock")):
        if not (folder.is_dir() and stamp.is_file() and stamp.read_text() == version):
            say(title)
            stamp.unlink(missing_ok=True)
            if folder.exists():
                shutil.rmtree(folder)
            folder.mkdir()
            build(folder)
            stamp.write_text(version)
    return folder


def run_tool(
    *command: str | Path,
    env: Mapping[str, str] | None = None,
    cwd: Path | None = None,
    timeout: float | None = None,
) -> str:
    """Run a program and return its output, which is shown only when it fails."""
    try:
        done = subprocess.run(
            command,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            cwd=cwd,
            timeout=timeout,
            env={**os.environ, **(env or {})},
        )
    except subprocess.TimeoutExpired:
        raise SetupError(f"{command[0]} was still running after {timeout} s.") from None
    except OSError as error:
        raise SetupError(f"cannot run {command[0]}: {error.strerror}") from error
    if done.returncode != 0:
        line = " ".join(map(str, command))
        raise SetupError(f"this command failed:\n  {line}\n{done.stdout[-4000:]}")
    return done.stdout
