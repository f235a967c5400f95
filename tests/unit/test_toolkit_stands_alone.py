import ast
import re
from pathlib import Path

import pytest

SOURCES = Path(__file__).parents[2] / "python_ext"
PUBLIC = {
    "fairway",
    *(f"fairway.{name}" for name in ("kit", "games", "nodes", "simulation")),
}


def test_the_toolkit_names_none_of_our_games():
    files = [p for p in (SOURCES / "fairway").rglob("*.py") if "starters" not in p.parts]
    ours = re.compile(r"\bmow|clicker|depot|\blawn|\bgarden|\bcompany", re.IGNORECASE)
    assert len(files) > 50
    assert [file.name for file in files if ours.search(file.read_text("utf-8"))] == []


def imports_of(file):
    for node in ast.walk(ast.parse(file.read_text("utf-8"))):
        if isinstance(node, ast.ImportFrom):
            yield from ((node.module, alias.name) for alias in node.names)
        elif isinstance(node, ast.Import):
            yield from ((alias.name, "") for alias in node.names)


def is_private(module, name):
    home = SOURCES / module.replace(".", "/") / name
    is_module = name and (home.with_suffix(".py").exists() or (home / "__init__.py").exists())
    return (f"{module}.{name}" if is_module else module) not in PUBLIC or name.startswith("_")


@pytest.mark.parametrize("game", ["clicker", "company"])
def test_our_games_use_only_the_toolkit_s_public_names(game):
    used = {
        (module, name)
        for file in (SOURCES / "fairway_games" / game).rglob("*.py")
        for module, name in imports_of(file)
        if module and module.split(".")[0] == "fairway"
    }
    assert used
    assert sorted(pair for pair in used if is_private(*pair)) == []
