"""The example games: Godot projects of their own, written in Python."""

import tempfile
from pathlib import Path

from fairway_tools.addon import assemble_addon
from fairway_tools.made_files import Delivery
from fairway_tools.platforms import host
from fairway_tools.project import Project, import_assets


def example_names(checkout: Path) -> list[str]:
    return sorted(file.parent.name for file in checkout.glob("examples/*/project.godot"))


def prepare_example(project: Project, folder: Path) -> Project:
    """Give the example in `folder` the add-on as it is now, for this machine alone."""
    with tempfile.TemporaryDirectory(prefix=".addon-", dir=folder) as scratch:
        fresh = assemble_addon(project, Path(scratch), [host()])
        Delivery(fresh, folder / "addons/fairway").replace()
    example = Project(folder, project.engine)
    import_assets(example)
    return example
