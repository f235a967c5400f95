"""What counts as trouble in Godot's log."""

import re

_TROUBLE = re.compile(
    r"^(?:[A-Z ]*ERROR|[A-Z ]*WARNING):.*|^.*(?:leaked|still in use at exit|Orphan StringName).*"
    r"|^Traceback .*|^handle_crash.*|^Unicode parsing error.*",
    re.MULTILINE,
)
# Said of Xvfb and of running as root, not of the game.
_OF_THE_MACHINE = ("Could not set V-Sync mode", "Started the engine as `root`")


def log_problems(log, expected=()):
    """Unexpected errors, warnings and leaks; and each of `expected` that did not appear."""
    lines = [
        line for line in _TROUBLE.findall(log) if not any(text in line for text in _OF_THE_MACHINE)
    ]
    unexpected = [line for line in lines if not any(text in line for text in expected)]
    absent = [text for text in expected if not any(text in line for line in lines)]
    return unexpected + [f"expected an error with: {text}" for text in absent]
