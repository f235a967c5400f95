"""What an export takes of a project's Python. `folder` unpacks it again."""

import ast
import hashlib
import os
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from godot._host.folder import FOLDER, ROOT, files_godot_sees, files_in, real_path
from godot._host.modules import listed_modules, uses_exposed

# Godot's own files, which it exports in its own way, and stubs, which only editors read.
_NOT_PYTHONS = (".gd", ".import", ".pyi", ".tscn", ".uid")


def python_files(is_wanted: Callable[[str], bool], is_included: Callable[[str], bool]) -> list[str]:
    """All of `res://python`, every script, and whatever those use. The preset's filters are given.

    Any other module stays behind: it may be a tool that holds the key to a shop's account.
    """
    root = real_path(ROOT)

    def path_of(file: Path) -> str:
        return ROOT + file.relative_to(root).as_posix()

    def may_go(file: Path) -> bool:
        return file.suffix not in _NOT_PYTHONS and is_wanted(path_of(file))

    seen = set(files_godot_sees(root))
    modules = {file for file in seen if file.suffix == ".py"}
    waiting = files_in(real_path(FOLDER))
    waiting += [file for file in modules if uses_exposed(file) or is_included(path_of(file))]
    waiting += seen & {file for name in listed_modules() for file in _files_of(root, name)}
    packed = set()
    while waiting:
        file = waiting.pop()
        if file not in packed and may_go(file):
            packed.add(file)
            if file.suffix == ".py":
                waiting += seen.intersection(_used_by(file, root, modules))
    return sorted(map(path_of, packed))


def _used_by(file: Path, root: Path, modules: set[Path]) -> Iterator[Path]:
    """The files that a module may need: what it imports, its package, and data that it names."""
    yield from (folder / "__init__.py" for folder in file.parents)
    if file.name == "__init__.py" and file.parent != root:
        yield from (module for module in modules if file.parent in module.parents)
    try:
        tree = ast.parse(file.read_bytes())
    except SyntaxError:  # loading it says so
        return
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (each for alias in node.names for each in _files_of(root, alias.name))
        elif isinstance(node, ast.ImportFrom):
            start = Path(os.path.normpath(file / ("../" * node.level))) if node.level else root
            for alias in node.names:
                yield from _files_of(start, f"{node.module or ''}.{alias.name}".lstrip("."))
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield Path(os.path.normpath(file.parent / node.value))


def _files_of(folder: Path, dotted: str) -> Iterator[Path]:
    for part in dotted.split("."):
        yield folder / f"{part}.py"
        folder /= part
        yield folder / "__init__.py"


def manifest(paths: Sequence[str]) -> bytes:
    """What tells an export which Python files it holds."""
    digest = hashlib.sha256(repr(paths).encode())
    for path in paths:
        digest.update(hashlib.sha256(real_path(path).read_bytes()).digest())
    return "\n".join([digest.hexdigest()[:16], *paths]).encode()
