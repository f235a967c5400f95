"""The tools for a sync inside the editor, on a machine that may have no Python but the runtime."""

import shutil
import sys
import tempfile
from pathlib import Path

from fairway.packages.layout import PIP
from fairway.packages.sync import Tools
from fairway.packages.uv import PackageError, Uv, run

_UV = "uv>=0.9,<1"


def editor_tools(project: Path, cache: Path) -> Tools:
    """uv is twice the size of the runtime, so the add-on carries pip, which fetches it once."""
    pip = (sys.executable, str(project / PIP / "pip"))
    program = cache / ("uv.exe" if sys.platform == "win32" else "uv")
    if not program.is_file():
        cache.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=cache) as draft:
            try:
                run(*pip, "install", "--only-binary=:all:", "--no-compile", "--target", draft, _UV)
            except PackageError as error:
                raise PackageError(f"Cannot fetch uv, which installs packages:\n{error}") from None
            shutil.move(next(filter(Path.is_file, Path(draft).glob(f"*/{program.name}"))), program)
    return Tools(Uv(program, pip, project), Path(sys.executable))
