"""A node's own time, kept by the engine's Timers so that no frame has to call Python.

Being the node's children, they stand still while it is paused or out of the tree, and they follow
`Engine.time_scale`.
"""

from collections.abc import Callable

from godot import Node, Timer

_STOPWATCH_SECONDS = 1e8  # three years
_SOONEST = 1e-6  # a Timer takes no wait of 0
_INTERNAL = 2  # Node.INTERNAL_MODE_BACK: left out of get_children() and duplicate()


class GameClock:
    """Make it once `node` is in the tree."""

    def __init__(self, node: Node, wake: Callable[[], None]) -> None:
        self._stopwatch, self._alarm = _add_timer(node), _add_timer(node)
        self._stopwatch.start(_STOPWATCH_SECONDS)
        self._read_at = 0.0
        # An alarm cannot be set outside the tree, so coming back counts as one.
        self._alarm.timeout.connect(wake)
        self._alarm.tree_entered.connect(wake)

    @property
    def seconds(self) -> float:
        """Since the clock was made, as of the last `lap()`."""
        return self._read_at

    def lap(self) -> float:
        """The seconds since the last lap."""
        before, left = self._read_at, float(self._stopwatch.get_time_left())
        self._read_at = _STOPWATCH_SECONDS - left
        return self._read_at - before

    def wake_in(self, seconds: float) -> None:
        """Replaces any earlier alarm."""
        if self._alarm.is_inside_tree():
            self._alarm.start(max(seconds, _SOONEST))


def _add_timer(node: Node) -> Timer:
    timer = Timer()
    timer.one_shot = True
    node.add_child(timer, False, _INTERNAL)
    return timer
