"""The calendar of showpiece lawns, and the finale."""

from typing import NamedTuple

from fairway_games.company.rules.work import phone
from fairway_games.company.rules.work.outcome import Outcome
from fairway_games.company.state.company import Company
from fairway_games.company.state.saved import Offer
from fairway_games.company.tuning.lawns import Lawn
from fairway_games.company.words import say

DATES_AHEAD = 4  # that the diary may show


class Date(NamedTuple):
    showpiece: str
    day: int
    last_day: int


def date_of(company: Company, number: int) -> Date:
    """The calendar's entry of that number, from 0. It goes round, and no entry ever changes.

    So once it is mown, the finale joins on the first date that the diary has not yet shown.
    """
    rules, ended = company.rules, company.state.finale_day
    day = rules.calendar.first_showpiece + number * rules.calendar.showpiece_every
    round_of = [key for key, it in rules.showpieces.items() if not it.finale]
    if ended and number >= (shown := _dates_by(company, ended) + DATES_AHEAD):
        finales = [key for key, it in rules.showpieces.items() if it.finale]
        due = shown % len(round_of)
        number, round_of = number - shown, finales + round_of[due:] + round_of[:due]
    return Date(round_of[number % len(round_of)], day, day + rules.calendar.showpiece_days - 1)


def dates_so_far(company: Company) -> int:
    return _dates_by(company, company.state.day)


def _dates_by(company: Company, day: int) -> int:
    calendar = company.rules.calendar
    since = day - calendar.first_showpiece
    return since // calendar.showpiece_every + 1 if since >= 0 else 0


def last_day(offer: Offer) -> int:
    """0 for an offer that waits for ever."""
    return 0 if offer.taken_at >= phone.NEVER else round(offer.taken_at / phone.end_of(1))


def each_morning(company: Company) -> None:
    state, so_far = company.state, dates_so_far(company)
    if so_far > state.showpieces_offered:
        state.showpieces_offered = so_far
        date = date_of(company, so_far - 1)
        if state.day <= date.last_day:
            _offer(company, company.showpieces[date.showpiece], phone.end_of(date.last_day))
    if state.depot_day and not state.finale_day:
        for offer in state.offers:
            if (waiting := company.lawn(offer).showpiece) and waiting.finale:
                news = say("The whole village is waiting for you: {lawn}.", lawn=waiting.label)
                company.tell("phone", "good", news)
        offer_finale(company)


def offer_finale(company: Company) -> None:
    """It waits on the phone until it has been mown to the end."""
    state = company.state
    for key, showpiece in () if state.finale_day else company.rules.showpieces.items():
        if showpiece.finale and all(offer.showpiece != key for offer in state.offers):
            _offer(company, company.showpieces[key], phone.NEVER)


def mown(company: Company, outcome: Outcome) -> None:
    state, lawn = company.state, outcome.job.lawn
    company.meet("showpiece", lawn.id)
    if company.rules.showpieces[lawn.id].finale and not state.finale_day:
        state.finale_day, outcome.finale = state.day, True


def _offer(company: Company, lawn: Lawn, taken_at: float) -> None:
    random = company.game.random("showpiece", lawn.id, company.state.day)
    phone.add_offer(company, lawn, random, taken_at).held = True
    label = company.rules.showpieces[lawn.id].label
    news = say(
        "{client} is on the phone about something special: {lawn}.", client=lawn.client, lawn=label
    )
    company.tell("phone", "good", news)
