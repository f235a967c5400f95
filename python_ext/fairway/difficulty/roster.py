"""The `[encounters]` table: what a player may face, by name."""

from typing import Annotated

from fairway.difficulty.validation import Model, Range

MAIN_SKILL = ""
MAX_SKILLS = 50
MAX_RATING = 20


class EncounterSpec(Model):
    label: str = ""
    # In logits; higher is harder. Left out, an average player is taken to meet the aim.
    rating: Annotated[float, Range(-MAX_RATING, MAX_RATING)] | None = None
    # The win rate aimed for here. Left out, it is the director's `target`.
    target: Annotated[float, Range(0.01, 0.99)] | None = None
    skill: str = MAIN_SKILL
