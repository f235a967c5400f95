"""What a layout of table must say about itself."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from fairway.results.cells import Cells
from fairway.results.headings import Tiers
from fairway.results.results import FAIR


class Outcome(NamedTuple):
    """What one row says about how its attempts went."""

    wins: int
    losses: int
    status: int = FAIR
    players: int | None = None
    winners: int | None = None


class Layout(NamedTuple):
    each_row: str  # ends the sentence "Each row is…"
    headings: Tiers  # of its own roles; those that all tables share are `headings.COMMON`
    # Takes the roles that a table has, with their headings, and its first rows.
    fits: Callable[[Cells, Sequence[Cells]], bool]
    # Raises `CellError` or `ImpossibleRowError`.
    outcome: Callable[[Cells], Outcome]
    is_summed: bool = False  # whether a row may stand for several attempts
    has_players: bool = True
