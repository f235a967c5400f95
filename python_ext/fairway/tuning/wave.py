"""The `[wave]` table: an encounter made of several targets."""

from typing import Annotated, Self

from pydantic import model_validator

from fairway.validation import BadKeyError, Model, Range


class Wave(Model):
    spawns: Annotated[int, Range(1, 100)]
    hits_to_win: Annotated[int, Range(1, 100)]

    @model_validator(mode="after")
    def _can_be_won(self) -> Self:
        if self.hits_to_win > self.spawns:
            raise BadKeyError("hits_to_win", f"must be {Range(1, self.spawns).describe(True)}")
        return self

    def is_won(self, spawns_hit: int) -> bool:
        return spawns_hit >= self.hits_to_win
