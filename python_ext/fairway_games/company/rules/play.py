"""Founding a company, and what is played away from home: a job, and a go at the fête."""

from fairway import UsageError
from fairway.kit import Game
from fairway_games.clicker.stall import Go
from fairway_games.company.rules import days, settlement
from fairway_games.company.rules.actions import why_busy
from fairway_games.company.rules.machines import machine
from fairway_games.company.rules.village import fete
from fairway_games.company.rules.work import jobs, phone
from fairway_games.company.rules.work.outcome import Outcome
from fairway_games.company.state.company import NAME_LIMIT, Company
from fairway_games.company.state.job import Job
from fairway_games.company.state.result import JobResult
from fairway_games.company.state.saved import CompanyState, Offer
from fairway_games.company.tuning.dial_rows import check_dials
from fairway_games.company.words import Notice, RefusedError, Text, say


def found_company(game: Game, name: str) -> Company:
    check_dials(game.tuning)
    name = name.strip()
    if not name:
        raise RefusedError(say("Give the company a name."))
    if len(name) > NAME_LIMIT:
        raise RefusedError(say("A name can be at most {limit} characters.", limit=NAME_LIMIT))
    company = Company(game, CompanyState(name))
    days.first_morning(company)
    company.unread.clear()
    return company


def checked_crew(crew: int) -> int:
    if not 1 <= crew <= jobs.MOST_CREW:
        raise UsageError(f"a crew is 1 to {jobs.MOST_CREW} players, not {crew}")
    return crew


def why_no_job(company: Company) -> Text | None:
    if busy := why_busy(company):
        return busy
    if machine.is_broken(company.mower):
        return say("Your mower will not run. Go to the shed.")
    return days.no_time_to_work(company)


def start_job(company: Company, offer_id: int, crew: int = 1) -> Job:
    checked_crew(crew)
    if why_not := why_no_job(company):
        raise RefusedError(why_not)
    return begin_job(company, phone.find(company, offer_id), crew)


def begin_job(company: Company, offer: Offer, crew: int) -> Job:
    """It leaves the saved state alone, so a job that was kept begins again on the same terms."""
    encounter = company.game.begin_encounter(company.lawn(offer).garden)
    company.job = jobs.plan(company, offer, crew, encounter)
    return company.job


def job_under_way(company: Company) -> Job:
    if company.job is None:
        raise UsageError("no job is under way; call start_job() first")
    return company.job


def finish_job(company: Company, result: JobResult) -> Outcome:
    outcome = settle_job(company, result)
    outcome.notices += report_job(company, outcome)
    return outcome


def settle_job(company: Company, result: JobResult) -> Outcome:
    """The half of `finish_job` that touches only the company's own state."""
    job, company.job = job_under_way(company), None
    outcome = settlement.settle(company, job, result)
    outcome.notices = company.read_notices()
    return outcome


def report_job(company: Company, outcome: Outcome) -> list[Notice]:
    """The other half: the director hears of it."""
    if company.game.encounter:  # a script may have ended it through the shared difficulty node
        settlement.tell_director(company, outcome)
    return company.read_notices()


def drop_job(company: Company) -> None:
    """Leaves any job as if it had never begun."""
    if company.job and company.game.encounter:
        company.game.end_encounter(won=False, fair=False)
    company.job = None


def finish_stall(company: Company, go: Go) -> list[Notice]:
    if why_not := why_busy(company):
        raise RefusedError(why_not)
    fete.have_a_go(company, go)
    return company.read_notices()
