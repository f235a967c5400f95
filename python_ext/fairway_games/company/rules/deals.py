"""What each of the player's actions is made of."""

from collections.abc import Callable
from dataclasses import dataclass

from fairway_games.company.state.saved import FREE, Category, Price
from fairway_games.company.words import RefusedError, Text, say


@dataclass(slots=True)
class Deal:
    """An action as quoted. Screens show it and `act` carries it out, so they agree."""

    label: Text
    detail: Text
    do: Callable[[], object]
    price: Price = FREE
    category: Category = "upkeep"
    entry: Text | None = None  # the ledger's wording, when the label will not do
    hours: int = 0
    why_not: Text | None = None


def gone() -> RefusedError:
    """For an action on something that has left the view since it was shown."""
    return RefusedError(say("That is no longer there."))
