"""An open company and its slot: a command happens whole or not at all, and is then saved."""

from collections.abc import Mapping

from fairway_games.company.company import Company, checked_crew
from fairway_games.company.saves.slots import Slots
from fairway_games.company.views.job import JobView, job_view
from fairway_games.company.views.review import ReviewView, review_view
from fairway_games.company.views.whole import CompanyView, SummaryView, company_view, summary_view
from fairway_games.company.words import Nothing, Notice, RefusedError, Text, TextView, say, shown
from fairway_games.company.work.result import JobResult, read_go, read_result


class OfficeView(CompanyView):
    slot: str
    photo_folder: str
    save_problem: TextView | Nothing


class Office:
    def __init__(self, slots: Slots, slot: str, company: Company) -> None:
        self.slot, self.company = slot, company
        self.save_problem: Text | None = None
        self._slots = slots
        self._noted: JobResult | None = None

    def view(self) -> OfficeView:
        return {
            **company_view(self.company),
            "slot": self.slot,
            "photo_folder": self._slots.photo_folder(self.slot).as_posix(),
            "save_problem": shown(self.save_problem),
        }

    def summary(self) -> SummaryView:
        return summary_view(self.company)

    def set_crew(self, crew: int) -> None:
        self.company.crew = checked_crew(crew)

    def act(self, action: str) -> list[Notice]:
        with self.company.all_or_nothing():
            notices = self.company.act(action)
        return notices + self.save()

    def finish_stall(self, result: Mapping[str, object]) -> list[Notice]:
        with self.company.all_or_nothing():
            notices = self.company.finish_stall(read_go(result))
        return notices + self.save()

    def start_job(self, offer: int, crew: int) -> JobView:
        """Not saved: until the job is noted or finished, a save holds only its offer."""
        with self.company.all_or_nothing():
            return job_view(self.company, self.company.start_job(offer, crew))

    def note_job(self, result: Mapping[str, object]) -> None:
        noted = read_result(result)
        self.company.job_under_way()
        self._noted = noted
        self.save()

    def finish_job(self, result: Mapping[str, object]) -> ReviewView:
        company = self.company
        with company.all_or_nothing():
            outcome = company.settle_job(read_result(result))
            review = review_view(company, outcome)
        self._noted = None
        # The director hears last, because its signals cannot be taken back.
        notices = company.report_job(outcome) + self.save()
        review["notices"] += [notice.shown() for notice in notices]
        return review

    def save(self) -> list[Notice]:
        """Returns what the player must be told about where it went."""
        company = self.company.after_leaving(self._noted) if self._noted else self.company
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
