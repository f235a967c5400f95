"""The owner's muscle, which sets the jobs in a day, and ears, which miss calls."""

from fairway_games.company.business import Business, Deal
from fairway_games.company.money import ledger
from fairway_games.company.village import goals
from fairway_games.company.words import percent, say

FEWEST_JOBS = 2


def jobs_for(business: Business, muscle: float) -> int:
    third, fourth = business.rules.body.marks
    return FEWEST_JOBS + (muscle >= third) + (muscle >= fourth)


def fade_per_day(business: Business) -> float:
    return float(business.rules.body.fade_per_day * business.difficulty.mishaps.muscle_fade)


def muscle_tomorrow(business: Business) -> float:
    state = business.state
    if state.trained_day == state.day or not (fade := fade_per_day(business)):
        return state.muscle
    return round(max(0.0, state.muscle - fade), 6)


def can_gain(business: Business) -> bool:
    """Whether training could bring another job a day, or help to keep one."""
    marks = business.rules.body.marks
    return business.state.muscle < (1 if fade_per_day(business) else max(marks))


def hear_engine(business: Business, hours: float) -> None:
    state, body = business.state, business.rules.body
    noise = hours * body.ears_per_hour * business.difficulty.mishaps.ears
    if state.has_defenders:
        noise *= body.defenders_let_through
    state.ears = state.ears + noise if state.ears + noise < 1.0 else 1.0


def sleep(business: Business) -> None:
    state = business.state
    state.ears *= 1.0 - business.rules.body.ears_recovery
    state.muscle = muscle_tomorrow(business)
    before, jobs = state.jobs_today, jobs_for(business, state.muscle)
    state.jobs_today = jobs
    if jobs > before:
        business.tell("self", "good", say("You are fit for {jobs} jobs a day.", jobs=jobs))
    elif jobs < before:
        business.tell("self", "bad", say("Out of training: down to {jobs} jobs a day.", jobs=jobs))


def train(business: Business) -> Deal:
    state, body = business.state, business.rules.body

    def do() -> None:
        state.muscle = round(min(1.0, state.muscle + body.training_gain), 6)
        state.trained_day = state.day
        goals.count(business, "train")

    why_not = None
    if state.trained_day == state.day:
        why_not = say("Once a day is plenty.")
    elif not can_gain(business):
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


def buy_defenders(business: Business) -> Deal:
    state, body = business.state, business.rules.body

    def do() -> None:
        state.has_defenders = True

    why_not = None
    if state.has_defenders:
        why_not = say("You already wear them.")
    elif not business.difficulty.mishaps.ears:
        why_not = say("On this setting your ears never ring.")
    return Deal(
        say("Buy ear defenders"),
        say("Keeps out {share}% of the noise", share=percent(1 - body.defenders_let_through)),
        do,
        ledger.plain(body.defenders_price),
        "self",
        why_not=why_not,
    )
