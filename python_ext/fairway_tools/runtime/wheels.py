"""Installs wheels with the uv and the pip that are installed beside the tools."""

import sys
from collections.abc import Sequence
from pathlib import Path

from uv import find_uv_bin

from fairway.packages.uv import PackageError, Uv
from fairway_tools.platforms import Target
from fairway_tools.steps import SetupError


def own_uv(project: Path | None = None) -> Uv:
    return Uv(Path(find_uv_bin()), (sys.executable, "-m", "pip"), project)


def install_wheels(target: Target, requirements: Sequence[str], folder: Path) -> None:
    try:
        own_uv().install(target.name, requirements, folder)
    except PackageError as error:
        raise SetupError(f"cannot install {', '.join(requirements)}:\n{error}") from None
