"""What a director asks of its policy. The director keeps the states, the waits and the bounds."""

from collections.abc import Mapping
from typing import Any, NamedTuple, Protocol

from fairway.ratings.ability import Ability


class Trial(NamedTuple):
    """One fair result, and where the director stands once it is counted."""

    won: bool
    name: str
    aim: float  # the win rate wanted from this encounter
    excess: float  # logits by which it is harder than its aim, for an average player
    margin: float | None  # from 0, by a hair, to 1
    average: float
    ability: Ability  # a bare `Director` feeds it only if the policy `needs_ability`
    step: int = 0
    surplus: float | None = None  # the logarithm of a score's ratio to its par


class Policy(Protocol):
    """Derive from this, and write `wants`. The rest suits a policy with no state."""

    needs_ability: bool = False

    def wants(self, trial: Trial) -> int:
        """The step that would suit the player: -1, 0 or 1. Not asked while settling.

        After a result with a score, it may want several.
        """
        ...

    def observe(self, trial: Trial) -> None:
        """Hears every fair result, before `wants`."""
        return

    def backs(self, change: int, trial: Trial) -> bool:
        """Whether to take now the step that it wants, which the bounds allow."""
        return True

    def stepped(self, change: int) -> None:
        return

    def returned(self) -> bool:
        """The player is back after a break. True if results from before still count."""
        return False

    def snapshot(self) -> dict[str, Any] | None:
        """Its state, as JSON can hold it."""
        return None

    def restore(self, saved: Mapping[str, Any]) -> None:
        """Takes what `snapshot` gave, or raises `ValueError`."""
        return
