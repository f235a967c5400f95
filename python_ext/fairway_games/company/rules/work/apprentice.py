"""The apprentice mows lawns that the owner has mastered, for part of the pay alone."""

from fairway_games.company.rules import goals
from fairway_games.company.rules.deals import Deal
from fairway_games.company.rules.money import ledger
from fairway_games.company.rules.work import contracts, phone, terms
from fairway_games.company.state.company import Company
from fairway_games.company.state.saved import Offer
from fairway_games.company.words import Text, percent, say


def is_mastered(company: Company, household: str) -> bool:
    page, visits = company.state.album.get(household), company.client(household).jobs
    return bool(page and page.medal and visits >= company.rules.apprentice.mastered_after)


def hire(company: Company) -> Deal:
    state, rules = company.state, company.rules.apprentice

    def do() -> None:
        state.has_apprentice = True
        company.meet("apprentice", "hired")
        news = say("{apprentice} starts today, in boots to grow into.", apprentice=rules.name)
        company.tell("depot", "good", news)

    why_not = None
    if state.has_apprentice:
        why_not = say("{apprentice} already works for you.", apprentice=rules.name)
    elif not company.has_perk("apprentice"):
        why_not = say("An apprentice needs somewhere to make tea. Buy the mess hut first.")
    return Deal(
        say("Take on {apprentice}", apprentice=rules.name),
        say(
            "Sees to routine calls from lawns that you have mastered; you keep {share}% of the pay",
            share=percent(rules.share),
        ),
        do,
        ledger.plain(rules.fee),
        "apprentice",
        why_not=why_not,
    )


def delegate(company: Company, offer_id: str) -> Deal:
    rules, offer = company.rules.apprentice, phone.find(company, offer_id)

    def do() -> None:
        _mow(company, offer)
        phone.keep_work_coming(company)

    return Deal(
        say("Send {apprentice}", apprentice=rules.name),
        say("Takes none of your day, but earns no tip, extras or good word"),
        do,
        ledger.plain(-_pay(company, offer)),
        "apprentice",
        _entry(company, offer),
        why_not=_why_not_sent(company, offer),
    )


def calls_for_tonight(company: Company) -> list[Offer]:
    """The routine calls that the apprentice takes unasked, if they are left until the day ends."""
    state = company.state
    able = [
        offer
        for offer in state.offers
        if company.is_routine(company.lawn(offer))
        and not offer.booked
        and not _why_not_sent(company, offer)
    ]
    return able[: company.rules.apprentice.jobs_a_day - state.delegated_today]


def each_evening(company: Company) -> None:
    for offer in calls_for_tonight(company):
        pay = _pay(company, offer)
        ledger.post(company.state, "apprentice", _entry(company, offer), pay)
        news = say(
            "{apprentice} mowed for {client}: ${pay}.",
            apprentice=company.rules.apprentice.name,
            client=company.lawn(offer).client,
            pay=pay,
        )
        company.tell("depot", "good", news)
        _mow(company, offer)


def _pay(company: Company, offer: Offer) -> int:
    return round(terms.unhurried_price(company, offer) * company.rules.apprentice.share)


def _entry(company: Company, offer: Offer) -> Text:
    name, client = company.rules.apprentice.name, company.lawn(offer).client
    return say("{apprentice} mowed for {client}", apprentice=name, client=client)


def _mow(company: Company, offer: Offer) -> None:
    state = company.state
    phone.take_off(company, offer)
    state.clients[offer.household].last_day = state.day
    state.delegated += 1
    state.delegated_today += 1
    goals.count(company, "delegate")


def _why_not_sent(company: Company, offer: Offer) -> Text | None:
    state, rules = company.state, company.rules.apprentice
    if not state.has_apprentice:
        return say("You have no apprentice.")
    if offer.showpiece or contracts.signed_with(company, offer.household):
        return say("They are expecting you in person.")
    if not is_mastered(company, offer.household):
        return say("Master it first: a medal, and {visits} visits.", visits=rules.mastered_after)
    if state.delegated_today >= rules.jobs_a_day:
        return say("{apprentice} has done enough for today.", apprentice=rules.name)
    return None
