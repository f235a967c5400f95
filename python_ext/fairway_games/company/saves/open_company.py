"""An open company and its slot: a command happens whole or not at all, and is then saved."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from copy import deepcopy

from fairway_games.company.rules import actions, play
from fairway_games.company.saves.slots import Slots
from fairway_games.company.state.company import Company
from fairway_games.company.state.result import JobResult, read_go, read_result
from fairway_games.company.views.job import JobView, job_view
from fairway_games.company.views.review import ReviewView, review_view
from fairway_games.company.views.whole import CompanyView, company_view
from fairway_games.company.words import Nothing, Notice, RefusedError, Text, TextView, say, shown


class OpenCompanyView(CompanyView):
    slot: str
    photo_folder: str
    save_problem: TextView | Nothing


class OpenCompany:
    def __init__(self, slots: Slots, slot: str, company: Company) -> None:
        self.slot, self.company = slot, company
        self.save_problem: Text | None = None
        self._slots = slots
        self._noted: JobResult | None = None

    def view(self) -> OpenCompanyView:
        return {
            **company_view(self.company),
            "slot": self.slot,
            "photo_folder": self._slots.photo_folder(self.slot).as_posix(),
            "save_problem": shown(self.save_problem),
        }

    def set_crew(self, crew: int) -> None:
        self.company.crew = play.checked_crew(crew)

    def act(self, action: str) -> list[Notice]:
        with _all_or_nothing(self.company):
            notices = actions.act(self.company, action)
        return notices + self.save()

    def finish_stall(self, result: Mapping[str, object]) -> list[Notice]:
        with _all_or_nothing(self.company):
            notices = play.finish_stall(self.company, read_go(result))
        return notices + self.save()

    def start_job(self, offer: int, crew: int) -> JobView:
        """Not saved: until the job is noted or finished, a save holds only its offer."""
        with _all_or_nothing(self.company):
            return job_view(self.company, play.start_job(self.company, offer, crew))

    def note_job(self, result: Mapping[str, object]) -> None:
        noted = read_result(result)
        play.job_under_way(self.company)
        self._noted = noted
        self.save()

    def finish_job(self, result: Mapping[str, object]) -> ReviewView:
        company = self.company
        with _all_or_nothing(company):
            outcome = play.settle_job(company, read_result(result))
            review = review_view(company, outcome)
        self._noted = None
        # The director hears last, because its signals cannot be taken back.
        notices = play.report_job(company, outcome) + self.save()
        review["notices"] += [notice.shown() for notice in notices]
        return review

    def save(self) -> list[Notice]:
        """Returns what the player must be told about where it went."""
        company = _after_leaving(self.company, self._noted) if self._noted else self.company
        try:
            slot = self._slots.save(self.slot, company)
        except RefusedError as error:
            self.save_problem = error.why
            return []
        moved, self.slot, self.save_problem = slot != self.slot, slot, None
        if not moved:
            return []
        news = say(
            "“{name}” was also played in another window. Both are kept: this one is now a "
            "separate save.",
            name=company.state.name,
        )
        self.company.tell("save", "info", news)
        # During a job there is no reply to carry it, so it waits for the review.
        return [] if self.company.job else self.company.read_notices()


@contextmanager
def _all_or_nothing(company: Company) -> Iterator[None]:
    """Puts everything back if the block raises."""
    before = deepcopy((company.state, company.job, company.unread))
    encounter = company.game.encounter
    try:
        yield
    except BaseException:
        company.state, company.job, company.unread = before
        if company.game.encounter and not encounter:
            company.game.end_encounter(won=False, fair=False)
        raise


def _after_leaving(company: Company, result: JobResult) -> Company:
    """A copy in which the job under way ended with `result`."""
    state, job = deepcopy((company.state, play.job_under_way(company)))
    copy = Company.reopened(company.game.tuning, company.game.snapshot(), state, returning=False)
    copy.job = job
    copy.game.begin_encounter(job.lawn.garden)
    play.finish_job(copy, result)
    return copy
