"""The village fête: when it is on, and keeping what its stall gives."""

from fairway_games.clicker.stall import PRIZES, Go, judge
from fairway_games.company.business import Business
from fairway_games.company.state import MEDALS
from fairway_games.company.words import RefusedError, say


def dates(business: Business) -> tuple[int, int]:
    """The first and last day of the fête that is on, or else of the next."""
    calendar = business.rules.calendar
    first_ends = calendar.first_fete + calendar.fete_days - 1
    over = max(0, -((first_ends - business.state.day) // calendar.fete_every))
    day = calendar.first_fete + over * calendar.fete_every
    return day, day + calendar.fete_days - 1


def opens_today(business: Business) -> bool:
    calendar = business.rules.calendar
    since = business.state.day - calendar.first_fete
    return since >= 0 and since % calendar.fete_every == 0


def is_on(business: Business) -> bool:
    return dates(business)[0] <= business.state.day


def have_a_go(business: Business, go: Go) -> None:
    if not is_on(business):
        raise RefusedError(say("The next fête is on day {day}.", day=dates(business)[0]))
    state, verdict = business.state, judge(go)
    state.fete_medal = max(state.fete_medal, MEDALS.index(verdict.medal))
    for prize in verdict.prizes:
        if prize not in state.prizes:
            state.prizes.append(prize)
            business.meet("prize", prize)
            news = say("A prize for the kitchen: {prize}.", prize=PRIZES[prize].label)
            business.tell("fete", "good", news)
