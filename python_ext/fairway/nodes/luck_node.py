"""The FairwayLuck node. Its docstrings are the editor's help."""

from random import Random

from fairway.director.luck import Luck
from fairway.errors import UsageError
from fairway.nodes.setting_properties import setting
from godot import Node, export, exposed


def _count(misses: int) -> int:
    if misses < 0:
        raise UsageError(f"must be 0 or more, not {misses}")
    return misses


@exposed(guarded=True, plain_errors=UsageError)
class FairwayLuck(Node):
    """Bad-luck protection for one kind of drop: a chance that grows with each miss.

    It shares nothing with the director. Keep `misses` in your save.
    """

    chance: float = setting("chance", Luck)
    guarantee: int = setting("guarantee", Luck)
    misses: int = export(0, doc="Rolls since the last drop.", check=_count)

    def __init__(self) -> None:
        self._random = Random()

    def roll(self) -> bool:
        """Tries for the drop."""
        dropped, self.misses = self._luck().roll(self.misses, self._random.random())
        return dropped

    def get_next_chance(self) -> float:
        """The chance that the next `roll()` drops."""
        return self._luck().chance_after(self.misses)

    def set_seed(self, seed: int) -> None:
        """Makes the rolls that follow repeatable."""
        self._random.seed(seed % 2**64)  # Python would drop the sign

    def _luck(self) -> Luck:
        return Luck(chance=self.chance, guarantee=self.guarantee)
