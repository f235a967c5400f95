"""Brings a target's runtime up to date with Fairway's Python. The export plugin runs this.

python -m fairway_tools.bundle PROJECT FEATURE_TAG...
"""

import sys
from pathlib import Path

from fairway_tools.engine import find_engine
from fairway_tools.extension import bundle_fairway
from fairway_tools.platforms import TARGETS, Target
from fairway_tools.project import Project
from fairway_tools.steps import SetupError


def target_of(features: list[str]) -> Target:
    for target in TARGETS:
        if target.system in features and {target.architecture, "universal"}.intersection(features):
            return target
    raise SetupError(f"Fairway is built only for {', '.join(target.name for target in TARGETS)}.")


if __name__ == "__main__":
    try:
        project = Project(Path(sys.argv[1]), find_engine())
        bundle_fairway(project.install_extension(target_of(sys.argv[2:])))
    except SetupError as error:
        sys.exit(str(error))
