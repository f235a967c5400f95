"""Routine calls are seen to when the day ends: on the contract round, or by the apprentice."""

from fairway_games.company.rules.work import apprentice, contracts
from fairway_games.company.state.company import Company
from fairway_games.company.state.saved import Offer
from fairway_games.company.words import Text, say


def seen_to(company: Company, offer: Offer) -> Text | None:
    """Who will mow it, if the day ends now."""
    if not company.is_routine(company.lawn(offer)):
        return None
    if any(it.household == offer.household for it in contracts.round_for_tonight(company)):
        return say("On your round this evening")
    if offer in apprentice.calls_for_tonight(company):
        return say("{apprentice} will go this evening", apprentice=company.rules.apprentice.name)
    return None


def calls_for_you(company: Company) -> list[Offer]:
    """Those that nobody else will see to."""
    return [offer for offer in company.state.offers if not seen_to(company, offer)]


def each_evening(company: Company) -> None:
    contracts.each_evening(company)
    apprentice.each_evening(company)
