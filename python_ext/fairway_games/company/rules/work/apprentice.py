"""The apprentice mows lawns that the owner has mastered, for part of the pay alone."""

from fairway_games.company.rules import goals
from fairway_games.company.rules.deals import Deal
from fairway_games.company.rules.money import ledger
from fairway_games.company.rules.work import contracts, phone, terms
from fairway_games.company.state.company import Company
from fairway_games.company.state.saved import MEDALS, Offer
from fairway_games.company.tuning.kinds import GRANDMA
from fairway_games.company.words import Text, percent, say

_MASTERY = MEDALS.index("silver")


def is_mastered(company: Company, household: str) -> bool:
    page, visits = company.state.album.get(household), company.client(household).jobs
    return bool(
        page and page.medal >= _MASTERY and visits >= company.rules.apprentice.mastered_after
    )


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
            "Mows lawns that you have mastered; you keep {share}% of the pay",
            share=percent(rules.share),
        ),
        do,
        ledger.plain(rules.fee),
        "apprentice",
        why_not=why_not,
    )


def delegate(company: Company, offer_id: str) -> Deal:
    state, rules, offer = company.state, company.rules.apprentice, phone.find(company, offer_id)
    client = company.lawn(offer).client

    def do() -> None:
        phone.take_off(company, offer)
        state.clients[offer.household].last_day = state.day
        state.delegated += 1
        state.delegated_today += 1
        goals.count(company, "delegate")
        phone.keep_work_coming(company)

    return Deal(
        say("Send {apprentice}", apprentice=rules.name),
        say("Takes none of your day, but earns no tip, extras or good word"),
        do,
        ledger.plain(-terms.price(company, offer) * rules.share),
        "apprentice",
        say("{apprentice} mowed for {client}", apprentice=rules.name, client=client),
        why_not=_why_not_sent(company, offer),
    )


def _why_not_sent(company: Company, offer: Offer) -> Text | None:
    state, rules = company.state, company.rules.apprentice
    if not state.has_apprentice:
        return say("You have no apprentice.")
    if (
        offer.showpiece
        or offer.household == GRANDMA
        or contracts.signed_with(company, offer.household)
    ):
        return say("They are expecting you in person.")
    if not is_mastered(company, offer.household):
        return say(
            "Master it first: a silver medal, and {visits} visits.", visits=rules.mastered_after
        )
    if state.delegated_today >= rules.jobs_a_day:
        return say("{apprentice} has done enough for today.", apprentice=rules.name)
    return None
