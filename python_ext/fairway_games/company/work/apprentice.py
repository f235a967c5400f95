"""The apprentice mows lawns that the owner has mastered, for part of the pay alone."""

from fairway_games.company.business import Business, Deal
from fairway_games.company.money import ledger
from fairway_games.company.state import MEDALS, Offer
from fairway_games.company.tuning.kinds import GRANDMA
from fairway_games.company.village import goals
from fairway_games.company.words import Text, percent, say
from fairway_games.company.work import contracts, phone, terms

_MASTERY = MEDALS.index("silver")


def is_mastered(business: Business, household: str) -> bool:
    page, visits = business.state.album.get(household), business.client(household).jobs
    return bool(
        page and page.medal >= _MASTERY and visits >= business.rules.apprentice.mastered_after
    )


def hire(business: Business) -> Deal:
    state, rules = business.state, business.rules.apprentice

    def do() -> None:
        state.has_apprentice = True
        business.meet("apprentice", "hired")
        news = say("{apprentice} starts today, in boots to grow into.", apprentice=rules.name)
        business.tell("depot", "good", news)

    why_not = None
    if state.has_apprentice:
        why_not = say("{apprentice} already works for you.", apprentice=rules.name)
    elif "apprentice" not in business.perks:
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


def delegate(business: Business, offer_id: str | int) -> Deal:
    state, rules, offer = business.state, business.rules.apprentice, phone.find(business, offer_id)
    client = business.lawn(offer).client

    def do() -> None:
        phone.take_off(business, offer)
        business.mark_cut(offer.household)
        state.delegated += 1
        state.delegated_today += 1
        goals.count(business, "delegate")
        phone.keep_work_coming(business)

    return Deal(
        say("Send {apprentice}", apprentice=rules.name),
        say("Takes none of your day, but earns no tip, extras or good word"),
        do,
        ledger.plain(-terms.price(business, offer) * rules.share),
        "apprentice",
        say("{apprentice} mowed for {client}", apprentice=rules.name, client=client),
        why_not=why_not_sent(business, offer),
    )


def why_not_sent(business: Business, offer: Offer) -> Text | None:
    state, rules = business.state, business.rules.apprentice
    if not state.has_apprentice:
        return say("You have no apprentice.")
    if (
        offer.showpiece
        or offer.household == GRANDMA
        or contracts.signed_with(business, offer.household)
    ):
        return say("They are expecting you in person.")
    if not is_mastered(business, offer.household):
        return say(
            "Master it first: a silver medal, and {visits} visits.", visits=rules.mastered_after
        )
    if state.delegated_today >= rules.jobs_a_day:
        return say("{apprentice} has done enough for today.", apprentice=rules.name)
    return None
