"""`fairway sync` and `fairway wheel`."""

from collections.abc import Sequence
from pathlib import Path

from fairway.packages.installed import Installed
from fairway.packages.sync import Sync, Tools
from fairway_tools import cpython
from fairway_tools.platforms import host
from fairway_tools.runtime.wheels import own_uv
from fairway_tools.steps import say


def sync_packages(project: Path, add: Sequence[str] = (), upgrade: bool = False) -> Installed:
    project = project.resolve()

    def tools() -> Tools:
        return Tools(own_uv(project), cpython.interpreter())

    def progress(share: float, doing: str) -> None:
        if share < 1:
            say(doing.lower())

    return Sync(project, host().name, tools, progress).run(add, upgrade)
