"""Makes `godot` describe the engine that it runs in, which need not be the one that built it."""

import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from godot._engine import description, errors
from godot._engine.native import native
from godot._engine.object_base import ObjectBase

Packer = Callable[[Path], bytes]
_DUMP_LIMIT_S = 120


class UnsupportedEngineError(Exception):
    """The message is for whoever started the game."""


def own_description() -> Path:
    """Where this engine's is kept, if it is not the bundled one. An export takes it along."""
    return Path(sys.prefix).with_name("fairway-godot-{}.{}.bin".format(*native.engine_version()))


def follow_engine(pack: Packer) -> None:
    """Call it before any engine class has been made."""
    if _ask_os("has_feature", "double"):
        raise UnsupportedEngineError(
            "Fairway does not support a Godot that was built with double precision. "
            "Use a standard build of the engine and of its export templates."
        )
    if native.engine_version() == description.VERSION:
        return
    kept = own_description()
    try:
        description.replace_with(kept.read_bytes() if kept.is_file() else _dump(pack, kept))
    except Exception as error:
        bundled = "{}.{}".format(*description.VERSION)
        errors.warning("Fairway", f"Python sees the API of Godot {bundled} instead: {error}")


def _dump(pack: Packer, kept: Path) -> bytes:
    import subprocess
    import tempfile

    if not _ask_os("has_feature", "editor"):
        raise FileNotFoundError(f"{kept.name} is missing, and only the editor can make it")
    with tempfile.TemporaryDirectory() as folder:
        command = [_ask_os("get_executable_path"), "--headless", "--dump-extension-api"]
        subprocess.run(command, cwd=folder, capture_output=True, check=True, timeout=_DUMP_LIMIT_S)
        packed = pack(Path(folder, "extension_api.json"))
    with suppress(OSError):  # a read-only add-on asks again at each start
        with tempfile.NamedTemporaryFile(dir=kept.parent, delete=False) as draft:
            draft.write(packed)
        Path(draft.name).chmod(0o644)
        Path(draft.name).replace(kept)
    return packed


def _ask_os(method: str, *arguments: object) -> Any:
    """By name, which needs no description."""
    return native.call(native.singleton(ObjectBase, "OS"), method, *arguments)
