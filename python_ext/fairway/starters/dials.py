"""A choice of dials at the starters' three levels."""

from collections.abc import Iterator, Mapping

from fairway.difficulty.dial_table import Locked
from fairway.difficulty.levels import LEVELS
from fairway.difficulty.tuning import shipped_tuning
from fairway.difficulty.validation import OneOf
from fairway.errors import UsageError


class Dials(Locked, Mapping[str, str]):
    """A frozen mapping from dial to level: `Dials(money="hard")`. A dial left out is Normal.

    The tuning names the dials, so it is `tuning.difficulty(dials)` that refuses an unknown one.
    """

    def __init__(self, levels: Mapping[str, str] | None = None, /, **named: str) -> None:
        chosen: dict[str, str] = {}
        for axis, level in {**(levels or {}), **named}.items():
            try:
                chosen[str(axis).lower()] = OneOf(*LEVELS).pick(level)
            except ValueError as error:
                hint = "for a tuning's own levels, use a plain dict"
                raise UsageError(f"the dial {axis} {error}, not {level!r:.40}; {hint}") from None
        super().__init__({"_levels": chosen})

    @property
    def label(self) -> str:
        """A slot's text, in the shipped tuning's words."""
        return shipped_tuning().label_of(self)

    def __getattr__(self, axis: str) -> str:
        if not axis.startswith("_") and (axis in self or axis in shipped_tuning().axes):
            return self.get(axis, "normal")
        raise AttributeError(f"there is no dial {axis!r}")

    def __getitem__(self, axis: str) -> str:
        return self._chosen()[axis]

    def __iter__(self) -> Iterator[str]:
        return iter(self._chosen())

    def __len__(self) -> int:
        return len(self._chosen())

    def __hash__(self) -> int:
        return hash(frozenset(self.items()))

    def __repr__(self) -> str:
        return f"Dials({self._chosen()})"

    def _chosen(self) -> dict[str, str]:
        chosen: dict[str, str] = self.__dict__["_levels"]
        return chosen
