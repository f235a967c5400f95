"""The packages that a project lists in its `pyproject.toml`."""

import re
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import tomlkit

from fairway.packages.layout import PYTHON_VERSION
from fairway.packages.uv import PackageError

PYPROJECT = "pyproject.toml"
_NAME = re.compile(r"[A-Za-z0-9][\w.-]*")
_ONE_LINE = re.compile(rf"{_NAME.pattern}([ \[(<>=!~@;].*)?")


@dataclass(frozen=True)
class Declared:
    dependencies: tuple[str, ...] = ()
    dev: tuple[str, ...] = ()
    is_for_the_game: bool = True


def name_of(requirement: str) -> str:
    """As an index spells it."""
    name = _NAME.match(requirement)
    return re.sub(r"[-_.]+", "-", name[0]).lower() if name else ""


def read_pyproject(project: Path) -> bytes:
    """Empty if there is none."""
    file = project / PYPROJECT
    return file.read_bytes() if file.exists() else b""


def declared_in(pyproject: bytes) -> Declared:
    try:
        tables = tomllib.loads(pyproject.decode("utf-8-sig"))
    except ValueError as error:
        raise PackageError(f"{PYPROJECT} cannot be read: {error}") from None
    if _table(tables, "tool", "fairway").get("sync") is False:
        return Declared(is_for_the_game=False)
    if "dependencies" in _table(tables, "project").get("dynamic", ()):
        raise PackageError(f"{PYPROJECT} has dynamic dependencies; list them in the file itself.")
    declared = Declared(
        _requirements(_table(tables, "project").get("dependencies", []), "project.dependencies"),
        _requirements(_group(tables, "dev", ()), "dependency-groups.dev"),
    )
    # Passing over a source would install whatever has that name on the index.
    sourced = {name_of(name) for name in _table(tables, "tool", "uv", "sources")}
    for name in sorted(sourced.intersection(map(name_of, declared.dependencies + declared.dev))):
        raise PackageError(
            f"{PYPROJECT} takes {name} from tool.uv.sources, which Fairway does not follow. "
            f'List it as "{name} @ ADDRESS", with the address of a wheel.'
        )
    return declared


def with_added(pyproject: bytes, requirements: Sequence[str], project_name: str) -> bytes:
    """The file's text with `requirements` listed, each in place of any of the same name."""
    declared_in(pyproject)
    document = tomlkit.parse(pyproject.decode("utf-8-sig"))
    if "project" not in document:
        slug = "-".join(re.findall(r"[a-z0-9]+", project_name.lower())) or "game"
        python = f">={PYTHON_VERSION}"
        document["project"] = {"name": slug, "version": "0.1.0", "requires-python": python}
    table: Any = document["project"]
    listed = table.setdefault("dependencies", tomlkit.array().multiline(True))
    for requirement in _requirements(list(requirements), "what was asked for"):
        same = [at for at, each in enumerate(listed) if name_of(each) == name_of(requirement)]
        if not same:
            listed.append(requirement)
        elif not _NAME.fullmatch(requirement):  # a bare name leaves the listed versions alone
            listed[same[0]] = requirement
    return tomlkit.dumps(document).encode()


def _table(tables: dict[str, Any], *keys: str) -> dict[str, Any]:
    for key in keys:
        tables = tables.get(key, {})
        if not isinstance(tables, dict):
            raise PackageError(f"In {PYPROJECT}, {'.'.join(keys)} must be a table.")
    return tables


def _group(tables: dict[str, Any], name: str, within: tuple[str, ...]) -> object:
    """A dependency group, with those that it includes written out."""
    entries = _table(tables, "dependency-groups").get(name, None if within else [])
    if not isinstance(entries, list) or name in within:
        return None
    written: list[object] = []
    for entry in entries:
        if isinstance(entry, dict) and isinstance(other := entry.get("include-group"), str):
            included = _group(tables, other, (*within, name))
            written += included if isinstance(included, list) else [entry]
        else:
            written.append(entry)
    return written


def _requirements(entries: object, where: str) -> tuple[str, ...]:
    if not isinstance(entries, list):
        raise PackageError(f'In {PYPROJECT}, {where} must be a list, such as ["httpx"].')
    for entry in entries:
        if not (isinstance(entry, str) and _ONE_LINE.fullmatch(entry.strip())):
            raise PackageError(f"{entry!r}, in {where}, is not a package such as httpx>=0.28.")
    return tuple(entry.strip() for entry in entries)
