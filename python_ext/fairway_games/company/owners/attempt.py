"""How a modelled owner presses a button."""

from fairway_games.company.rules.actions import act
from fairway_games.company.state.company import Company
from fairway_games.company.words import RefusedError


def attempt(company: Company, action: str) -> bool:
    """Whether the action was done."""
    try:
        act(company, action)
    except RefusedError:
        return False
    return True
