"""The FeteStall node."""

from typing import Any

from fairway_games.clicker.stall import PRIZES, Go
from fairway_games.clicker.views import verdict_view
from godot import Node, exposed


@exposed
class FeteStall(Node):
    """The medals and prizes of the fête's stall."""

    def get_prizes(self) -> list[dict[str, Any]]:
        """Each has an `id`, `label` and `medal`, and the `percent` and `streak` that win it."""
        return [prize._asdict() for prize in PRIZES.values()]

    def judge(self, hits: int, misses: int, strays: int, best_streak: int) -> dict[str, Any]:
        """A go's `percent` of hits, its `medal` (or none) and the ids of its `prizes`."""
        return dict(verdict_view(Go(hits, misses, strays, best_streak)))
