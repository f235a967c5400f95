"""What the script editor asks of a script's text. None of it is run."""

import ast
import builtins
import keyword
import re
import warnings
from collections.abc import Sequence
from contextlib import suppress

_PYTHONS_NAMES = {"String": "str", "StringName": "str", "Variant": "object"}
_INDENT = "    "


def validate(source: str, path: str) -> dict[str, object]:
    """Its syntax error, or else its functions for the editor's list."""
    try:
        with warnings.catch_warnings(action="ignore"):  # or each key would log them again
            tree = ast.parse(source, path)
            compile(tree, path, "exec", dont_inherit=True)
    except (SyntaxError, RecursionError, MemoryError) as error:
        line, column = (getattr(error, place, None) or 1 for place in ("lineno", "offset"))
        line = min(line, source.count("\n") + 1)
        found = {"line": line, "column": column, "message": getattr(error, "msg", str(error))}
        return {"valid": False, "errors": [found | {"path": path}]}
    classes = (each.body for each in tree.body if isinstance(each, ast.ClassDef))
    statements = sorted(sum(classes, tree.body), key=lambda each: each.lineno)
    functions = (s for s in statements if isinstance(s, ast.FunctionDef | ast.AsyncFunctionDef))
    return {"valid": True, "functions": [f"{each.name}:{each.lineno}" for each in functions]}


def line_of_function(name: str, source: str) -> int:
    """From 1; -1 if there is none."""
    return _line_of(rf"(async[ \t]+)?def[ \t]+{re.escape(name)}\b", source)


def line_of(name: str, source: str) -> int:
    """That of a function, a class or an attribute."""
    word = re.escape(name)
    return _line_of(
        rf"((async[ \t]+)?def|class)[ \t]+{word}\b|(self\.)?{word}[ \t]*[:=](?!=)", source
    )


def _line_of(pattern: str, source: str) -> int:
    found = re.search(rf"^[ \t]*(?:{pattern})", source, re.MULTILINE)
    return source.count("\n", 0, found.start()) + 1 if found else -1


def indent_of(source: str) -> str:
    """That of its first class or function."""
    first = re.search(r"^(?:class|def|async) .*:.*\n(?:[ \t]*(?:#.*)?\n)*([ \t]+)\S", source, re.M)
    return first[1] if first else _INDENT


def handler(name: str, arguments: Sequence[str], source: str) -> str:
    """A signal's empty handler. Godot gives each argument as `body: Node2D`."""
    indent = indent_of(source)
    parameters = ", ".join(["self", *(_parameter(each, source) for each in arguments)])
    return f"{indent}def {name}({parameters}) -> None:\n{indent * 2}pass\n"


def _parameter(argument: str, source: str) -> str:
    """Its type is left out if that would need an import."""
    name, _, kind = (part.strip() for part in argument.partition(":"))
    name += "_" if keyword.iskeyword(name) or name == "self" else ""
    kind = _PYTHONS_NAMES.get(kind, kind)
    is_known = kind.isidentifier() and (
        hasattr(builtins, kind) or re.search(rf"\b{kind}\b", source)
    )
    return f"{name}: {kind}" if is_known else name


def end_of_class(name: str, source: str) -> int | None:
    """The last line of the class, if other code follows it."""
    with suppress(SyntaxError):
        for statement in ast.parse(source).body[:-1]:
            if isinstance(statement, ast.ClassDef) and statement.name == name:
                return statement.end_lineno
    return None
