"""Bad-luck protection for drops. It shares no state with the director."""

from typing import Annotated

from pydantic import Field

from fairway.validation import Model, Range, Share


class Luck(Model):
    """Starts at `chance` and grows with each miss, to certainty on try `guarantee`."""

    chance: Share = Field(default=0.1, description="The chance of a drop straight after a drop.")
    guarantee: Annotated[int, Range(1, 10_000)] = Field(
        default=10, description="The try on which a drop is certain."
    )

    def chance_after(self, misses: int) -> float:
        if misses + 1 >= self.guarantee:
            return 1.0
        return self.chance + (1 - self.chance) * misses / (self.guarantee - 1)

    def roll(self, misses: int, draw: float) -> tuple[bool, int]:
        """Whether a `draw` from [0, 1) drops, and the count of misses to keep for next time."""
        dropped = draw < self.chance_after(misses)
        return dropped, 0 if dropped else misses + 1
