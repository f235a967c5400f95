"""The village fête: when it is on, and keeping what its stall gives."""

from fairway_games.clicker.stall import PRIZES, Go, judge
from fairway_games.company.state.company import Company
from fairway_games.company.state.saved import MEDALS
from fairway_games.company.words import RefusedError, say


def dates(company: Company) -> tuple[int, int]:
    """The first and last day of the fête that is on, or else of the next."""
    calendar = company.rules.calendar
    first_ends = calendar.first_fete + calendar.fete_days - 1
    over = max(0, -((first_ends - company.state.day) // calendar.fete_every))
    day = calendar.first_fete + over * calendar.fete_every
    return day, day + calendar.fete_days - 1


def opens_today(company: Company) -> bool:
    calendar = company.rules.calendar
    since = company.state.day - calendar.first_fete
    return since >= 0 and since % calendar.fete_every == 0


def is_on(company: Company) -> bool:
    return dates(company)[0] <= company.state.day


def have_a_go(company: Company, go: Go) -> None:
    if not is_on(company):
        raise RefusedError(say("The next fête is on day {day}.", day=dates(company)[0]))
    state, verdict = company.state, judge(go)
    state.fete_medal = max(state.fete_medal, MEDALS.index(verdict.medal))
    for prize in verdict.prizes:
        if prize not in state.prizes:
            state.prizes.append(prize)
            company.meet("prize", prize)
            news = say("A prize for the kitchen: {prize}.", prize=PRIZES[prize].label)
            company.tell("fete", "good", news)
