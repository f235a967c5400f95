"""An open company and its slot: every change is saved, and a failed save is remembered."""

from collections.abc import Mapping

from fairway_games.company.company import Company
from fairway_games.company.saves.slots import Slots
from fairway_games.company.views.review import review_view
from fairway_games.company.views.whole import company_view, summary_view
from fairway_games.company.words import Notice, RefusedError, Shown, Text, shown
from fairway_games.company.work import jobs
from fairway_games.company.work.result import read_result


class Office:
    def __init__(self, slots: Slots, slot: str, company: Company) -> None:
        self.slot, self.company = slot, company
        self.save_problem: Text | None = None
        self._slots = slots

    def view(self) -> Shown:
        return company_view(self.company) | {
            "slot": self.slot,
            "save_problem": shown(self.save_problem),
        }

    def summary(self) -> Shown:
        return summary_view(self.company)

    def act(self, action: str) -> list[Notice]:
        notices = self.company.act(action)
        self.save()
        return notices

    def start_job(self, offer: int, crew: int) -> Shown:
        """Not saved: a job under way is left out of a save, and its offer stays."""
        return jobs.for_scene(self.company, self.company.start_job(offer, crew))

    def finish_job(self, result: Mapping[str, object]) -> Shown:
        outcome = self.company.finish_job(read_result(result))
        self.save()
        return review_view(self.company, outcome)

    def save(self) -> None:
        try:
            self._slots.save(self.slot, self.company)
        except RefusedError as error:
            self.save_problem = error.why
        else:
            self.save_problem = None
