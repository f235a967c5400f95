"""The owner's muscle, which sets the jobs in a day, and ears, which miss calls."""

from fairway_games.company.rules import goals
from fairway_games.company.rules.deals import Deal
from fairway_games.company.rules.money import ledger
from fairway_games.company.state.company import Company
from fairway_games.company.words import percent, say

FEWEST_JOBS = 2


def jobs_for(company: Company, muscle: float) -> int:
    third, fourth = company.rules.body.marks
    return FEWEST_JOBS + (muscle >= third) + (muscle >= fourth)


def fade_per_day(company: Company) -> float:
    return float(company.rules.body.fade_per_day * company.difficulty.mishaps.muscle_fade)


def muscle_tomorrow(company: Company) -> float:
    state = company.state
    if state.trained_day == state.day or not (fade := fade_per_day(company)):
        return state.muscle
    return round(max(0.0, state.muscle - fade), 6)


def can_gain(company: Company) -> bool:
    """Whether training could bring another job a day, or help to keep one."""
    marks = company.rules.body.marks
    return company.state.muscle < (1 if fade_per_day(company) else max(marks))


def hear_engine(company: Company, hours: float) -> None:
    state, body = company.state, company.rules.body
    noise = hours * body.ears_per_hour * company.difficulty.mishaps.ears
    if state.has_defenders:
        noise *= body.defenders_let_through
    state.ears = min(state.ears + noise, 1.0)


def sleep(company: Company) -> None:
    state = company.state
    state.ears *= 1.0 - company.rules.body.ears_recovery
    state.muscle = muscle_tomorrow(company)
    before, jobs = state.jobs_today, jobs_for(company, state.muscle)
    state.jobs_today = jobs
    if jobs > before:
        company.tell("self", "good", say("You are fit for {jobs} jobs a day.", jobs=jobs))
    elif jobs < before:
        company.tell("self", "bad", say("Out of training: down to {jobs} jobs a day.", jobs=jobs))


def train(company: Company) -> Deal:
    state, body = company.state, company.rules.body

    def do() -> None:
        state.muscle = round(min(1.0, state.muscle + body.training_gain), 6)
        state.trained_day = state.day
        goals.count(company, "train")

    why_not = None
    if state.trained_day == state.day:
        why_not = say("Once a day is plenty.")
    elif not can_gain(company):
        why_not = say("You are as fit as the work needs.")
    return Deal(
        say("Train at the gym"),
        say("+{gain}% muscle, towards more jobs a day", gain=percent(body.training_gain)),
        do,
        ledger.plain(body.training_price),
        "self",
        hours=body.training_hours,
        why_not=why_not,
    )


def buy_defenders(company: Company) -> Deal:
    state, body = company.state, company.rules.body

    def do() -> None:
        state.has_defenders = True

    why_not = None
    if state.has_defenders:
        why_not = say("You already wear them.")
    elif not company.difficulty.mishaps.ears:
        why_not = say("On this setting your ears never ring.")
    return Deal(
        say("Buy ear defenders"),
        say("Keeps out {share}% of the noise", share=percent(1 - body.defenders_let_through)),
        do,
        ledger.plain(body.defenders_price),
        "self",
        why_not=why_not,
    )
