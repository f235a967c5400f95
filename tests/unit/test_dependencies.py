"""Every package that is imported is declared, so that none arrives only by another's choice."""

import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
FOR_USERS = PROJECT["dependencies"]
FOR_MAINTAINERS = FOR_USERS + PROJECT["optional-dependencies"]["dev"]
# It runs inside the engine, to which `fairway pytest` brings its own tools.
IN_THE_ENGINE = ROOT / "python_ext/godot/_testing"


def package_name(requirement):
    return re.match(r"[\w-]+", requirement)[0].lower().replace("_", "-")


def imports_of(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module.partition(".")[0]


@pytest.mark.parametrize(
    ("sources", "requirements"),
    [
        (["python_ext/**/*.py"], FOR_USERS),
        (
            [f"{top}/**/*.py" for top in ("benchmarks", "godot_project", "studio", "tests")],
            FOR_MAINTAINERS,
        ),
    ],
    ids=["product", "development"],
)
def test_every_imported_package_is_declared(sources, requirements):
    declared = {*map(package_name, requirements), PROJECT["name"]}
    # A module that no installed package provides is the project's own, or the standard library's.
    undeclared = {
        module
        for module, packages in packages_distributions().items()
        if declared.isdisjoint(map(package_name, packages))
    } - sys.stdlib_module_names
    found = [
        f"{path.relative_to(ROOT)} imports {module}"
        for pattern in sources
        for path in ROOT.glob(pattern)
        if path.parent != IN_THE_ENGINE
        for module in undeclared.intersection(imports_of(path))
    ]
    assert not found
