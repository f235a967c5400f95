"""Runs a project that does the same work in GDScript, in an engine class and in a Python script."""

import re
from pathlib import Path

from fairway_tools.project import set_up
from tests.engine.harness.processes import Godot
from tests.engine.harness.scratch_project import copy_project

Ratios = tuple[float, float]  # of the engine class's time and the script's to GDScript's


def compare(name: str, titles: dict[str, str], scratch: Path, *options: object) -> list[Ratios]:
    """For each title, the project prints its key and then the three sides' nanoseconds."""
    project = set_up()
    copy = copy_project(project, Path(__file__).with_name(name), scratch / "project")
    (copy.root / "addons").symlink_to(project.root / "addons")
    # Outside res://python, the same class is a script and not an engine class.
    source = next(copy.root.glob("python/*.py")).read_text()
    (copy.root / "attached.py").write_text(re.sub(r"(?m)^class ", "class Attached", source))
    with Godot(copy.command(), scratch) as godot:
        log = godot.run(*options, "--script", "main.gd", "--", *titles)
    print(f"{'':46}{'GDScript':>12}{'engine class':>14}{'script':>8}")
    ratios = []
    for key, title in titles.items():
        gdscript, own, attached = map(float, re.findall(rf"(?m)^{key} (.*)", log)[0].split())
        ratios.append((own / gdscript, attached / gdscript))
        show(title, ratios[-1], f"{gdscript:,.0f} ns")
    return ratios


def show(title: str, ratios: Ratios, gdscript: str = "") -> None:
    print(f"{title:46}{gdscript:>12}{ratios[0]:>13.1f}x{ratios[1]:>7.1f}x")
