"""The maintainers' commands: lint, tests and benchmarks. They run in a checkout."""

import subprocess
import sys
import sysconfig
from pathlib import Path

from fairway_tools.steps import SetupError, say
from fairway_tools.system_programs import ensure_system_programs

_GDSCRIPT = ("addons", "benchmarks", "godot_project", "tests")


def lint(root: Path) -> int:
    c_files = [
        str(path.relative_to(root))
        for folder in ("python_ext", "tests")
        for path in sorted(root.glob(f"{folder}/**/*.[ch]"))
    ]
    commands = [
        ["ruff", "check"],
        ["ruff", "format", "--check"],
        ["gdlint", *_GDSCRIPT],
        ["gdformat", "--check", "--line-length=100", *_GDSCRIPT],
        ["clang-format", "--dry-run", "--Werror", *c_files],
        ["mypy"],
        ["lint-imports", "--no-logo"],
        ["fairway", "records", "--check"],
    ]
    failed = False
    for tool, *arguments in commands:
        say(" ".join([tool, *arguments]))
        program = Path(sysconfig.get_path("scripts"), tool)
        failed |= subprocess.run([program, *arguments], cwd=root).returncode != 0
    return int(failed)


def may_run_engine_tests(arguments: list[str]) -> bool:
    chosen = [argument for argument in arguments if "tests/" in argument]
    return not chosen or not all("tests/unit" in path or "tests/slow" in path for path in chosen)


def test(root: Path, arguments: list[str]) -> int:
    if may_run_engine_tests(arguments):
        ensure_system_programs()
    return subprocess.run([sys.executable, "-m", "pytest", *arguments], cwd=root).returncode


def bench(root: Path, arguments: list[str]) -> int:
    """Run the benchmark named first, with the other arguments; or every one in turn."""
    known = sorted(path.stem for path in root.glob("benchmarks/[!_]*.py"))
    if arguments and arguments[0] not in known:
        raise SetupError(f"there is no benchmark {arguments[0]}; choose from {', '.join(known)}.")
    ensure_system_programs()
    failed = False
    for name in arguments[:1] or known:
        say(f"benchmark: {name}")
        command = [sys.executable, "-m", f"benchmarks.{name}", *arguments[1:]]
        failed |= subprocess.run(command, cwd=root).returncode != 0
    return int(failed)
