"""A job under way. It is never saved."""

from dataclasses import dataclass

from fairway.kit import Encounter
from fairway_games.company.state.saved import Offer
from fairway_games.company.tuning.lawns import Lawn
from fairway_games.company.words import Text


@dataclass(slots=True)
class Standards:
    """In whole percents, as the HUD and the review show them. Only a rush has `seconds`."""

    coverage: int
    tufts: int
    seconds: int


@dataclass(slots=True)
class Job:
    offer: Offer
    lawn: Lawn
    encounter: Encounter
    crew: int
    area_m2: int
    price: int
    debris: dict[str, int]
    leaves: int
    wet: float
    find: str
    model: str
    tools: list[str]
    extras: dict[str, float]  # shares of the pay
    pulls: int
    standards: Standards
    spoiled_cut: Text | None  # by the state in which the mower arrives
