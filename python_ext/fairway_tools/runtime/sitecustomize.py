"""Gives the runtime's interpreter the additions that the game which started it has on its path."""

import os
import sys

if _added := os.environ.get("FAIRWAY_CHILD_PATH"):
    sys.path[-1:-1] = _added.split(os.pathsep)
