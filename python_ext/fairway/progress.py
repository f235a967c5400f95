"""How a long computation tells its caller where it is."""

from collections.abc import Callable

# Takes the share done and what is being done. It may raise, to stop the work.
Progress = Callable[[float, str], None]


def silent(share: float, doing: str) -> None:
    """For a caller that shows nothing."""


def part_of(progress: Progress, start: float, end: float) -> Progress:
    """Progress for the part of the work that lies between two shares of the whole."""
    return lambda share, doing: progress(start + (end - start) * min(share, 1), doing)
