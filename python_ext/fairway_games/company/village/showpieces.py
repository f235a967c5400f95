"""The calendar of showpiece lawns, and the finale."""

from typing import NamedTuple

from fairway_games.company.business import Business
from fairway_games.company.lawns import Lawn
from fairway_games.company.state import Offer
from fairway_games.company.words import say
from fairway_games.company.work import phone
from fairway_games.company.work.outcome import Outcome


class Date(NamedTuple):
    showpiece: str
    day: int
    last_day: int


def date_of(business: Business, number: int) -> Date:
    """The calendar's entry of that number, from 0. It goes round, with the finale once mown."""
    rules, ended = business.rules, business.state.finale_day
    round_of = [key for key, it in rules.showpieces.items() if ended or not it.finale]
    day = rules.calendar.first_showpiece + number * rules.calendar.showpiece_every
    return Date(round_of[number % len(round_of)], day, day + rules.calendar.showpiece_days - 1)


def dates_so_far(business: Business) -> int:
    calendar = business.rules.calendar
    since = business.state.day - calendar.first_showpiece
    return since // calendar.showpiece_every + 1 if since >= 0 else 0


def last_day(offer: Offer) -> int:
    """0 for an offer that waits for ever."""
    return 0 if offer.taken_at >= phone.NEVER else round(offer.taken_at / phone.end_of(1))


def each_morning(business: Business) -> None:
    state, so_far = business.state, dates_so_far(business)
    if so_far > state.showpieces_offered:
        state.showpieces_offered = so_far
        date = date_of(business, so_far - 1)
        if state.day <= date.last_day:
            _offer(business, business.showpieces[date.showpiece], phone.end_of(date.last_day))
    if state.depot_day and not state.finale_day:
        for offer in state.offers:
            if (waiting := business.lawn(offer).showpiece) and waiting.finale:
                news = say("The whole village is waiting for you: {lawn}.", lawn=waiting.label)
                business.tell("phone", "good", news)
        offer_finale(business)


def offer_finale(business: Business) -> None:
    """It waits on the phone until it has been mown to the end."""
    state = business.state
    for key, showpiece in () if state.finale_day else business.rules.showpieces.items():
        if showpiece.finale and all(offer.showpiece != key for offer in state.offers):
            _offer(business, business.showpieces[key], phone.NEVER)


def mown(business: Business, outcome: Outcome) -> None:
    state, lawn = business.state, outcome.job.lawn
    business.meet("showpiece", lawn.id)
    if business.rules.showpieces[lawn.id].finale and not state.finale_day:
        state.finale_day, outcome.finale = state.day, True


def _offer(business: Business, lawn: Lawn, taken_at: float) -> None:
    draws = business.dice.roll(b"showpiece " + lawn.id.encode(), business.state.day)
    phone.add_offer(business, lawn, draws, taken_at).held = True
    label = business.rules.showpieces[lawn.id].label
    news = say(
        "{client} is on the phone about something special: {lawn}.", client=lawn.client, lawn=label
    )
    business.tell("phone", "good", news)
