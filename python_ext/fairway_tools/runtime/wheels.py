"""Installs wheels for a target, which need not be this machine.

uv does it, since pip reads a requirement's markers for the machine that it runs on.
"""

import ast
import sys
from collections.abc import Sequence
from pathlib import Path

from uv import find_uv_bin

from fairway_tools.platforms import OLDEST_MACOS, PYTHON_VERSION, Target
from fairway_tools.steps import run_tool

# uv reads none of pip's settings, so those that say where packages come from are handed over.
# Each has uv's variable, and what separates a list in it.
_PIP_SETTINGS = {
    "index-url": ("UV_INDEX_URL", " "),
    "extra-index-url": ("UV_EXTRA_INDEX_URL", " "),
    "trusted-host": ("UV_INSECURE_HOST", " "),
    "find-links": ("UV_FIND_LINKS", ","),
}


def install_wheels(
    target: Target, requirements: Sequence[str], folder: Path, pins: Path | None = None
) -> None:
    run_tool(
        *(find_uv_bin(), "pip", "install", "--python", sys.executable, "--target", folder),
        *("--python-version", PYTHON_VERSION, "--python-platform", target.uv),
        *("--only-binary=:all:", "--link-mode=copy", "--index-strategy=unsafe-best-match"),
        *([f"--constraint={pins}"] if pins else []),
        *requirements,
        env={"MACOSX_DEPLOYMENT_TARGET": OLDEST_MACOS, **_sources_that_pip_uses()},
    )
    (folder / ".lock").unlink(missing_ok=True)


def _sources_that_pip_uses() -> dict[str, str]:
    listed = run_tool(sys.executable, "-m", "pip", "config", "list")
    pip = dict(line.partition("=")[::2] for line in listed.splitlines())
    variables = {}
    for section in ("global", "install", ":env:"):  # the later wins, as in pip
        for name, (variable, separator) in _PIP_SETTINGS.items():
            if value := pip.get(f"{section}.{name}"):
                variables[variable] = separator.join(ast.literal_eval(value).split())
        if certificates := pip.get(f"{section}.cert"):
            variables["SSL_CERT_FILE"] = ast.literal_eval(certificates)
    return variables
