"""An open company and its slot: a command happens whole or not at all, and is then saved."""

import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import asdict
from threading import Thread
from typing import Any, TypedDict

from fairway import UsageError
from fairway_games.company.rules import actions, play
from fairway_games.company.saves import kept_job, save_text
from fairway_games.company.saves.kept_job import KeptJobView
from fairway_games.company.saves.slots import Slots
from fairway_games.company.state.company import Company
from fairway_games.company.state.result import read_go, read_result
from fairway_games.company.views.job import JobView, job_view
from fairway_games.company.views.review import ReviewView, review_view
from fairway_games.company.views.whole import CompanyView, company_view
from fairway_games.company.words import Nothing, Notice, RefusedError, Text, TextView, say, shown


class OpenCompanyView(CompanyView):
    slot: str
    photo_folder: str
    save_problem: TextView | Nothing
    kept_job: KeptJobView | Nothing


class ResumedJobView(TypedDict):
    """A kept job, with the result and the lawn that were last noted."""

    job: JobView
    result: dict[str, Any]
    lawn: dict[str, Any]


class OpenCompany:
    def __init__(self, slots: Slots, slot: str, company: Company) -> None:
        self.slot, self.company = slot, company
        self.save_problem: Text | None = None
        self._slots = slots
        self._slot_as_told = slot
        self._writing: Thread | None = None
        self._to_resume = kept_job.take_up(company)
        company.unread.clear()  # the morning's page shows them, from the news

    def view(self) -> OpenCompanyView:
        return {
            **company_view(self.company),
            "slot": self.slot,
            "photo_folder": self._slots.photo_folder(self.slot).as_posix(),
            "save_problem": shown(self.save_problem),
            "kept_job": kept_job.kept_job_view(self.company) if self._to_resume else {},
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

    def resume_job(self) -> ResumedJobView:
        if (kept := self._to_resume) is None:
            raise UsageError("there is no job to resume; look at the view's kept_job first")
        job = job_view(self.company, play.job_under_way(self.company))
        self._to_resume = None
        return {"job": job, "result": asdict(kept.result), "lawn": kept.lawn}

    def note_job(self, result: Mapping[str, object], lawn: Mapping[str, Any] = {}) -> None:
        """The disk is left to a thread, so that the mower never waits for it."""
        kept_job.keep(self.company, read_result(result), lawn)
        content, earlier = save_text.dump(self.company, time.time()), self._writing

        def write_in_turn() -> None:
            if earlier:
                earlier.join()
            self._write(content)

        self._writing = Thread(target=write_in_turn, name="saving the lawn")
        self._writing.start()

    def finish_job(self, result: Mapping[str, object]) -> ReviewView:
        company = self.company
        with _all_or_nothing(company):
            outcome = play.settle_job(company, read_result(result))
            review = review_view(company, outcome)
        kept_job.forget(company)
        self._to_resume = None
        # The director hears last, because its signals cannot be taken back.
        notices = play.report_job(company, outcome) + self.save()
        review["notices"] += [notice.shown() for notice in notices]
        return review

    def wait_for_disk(self) -> None:
        """Returns once all that was noted is written, or has failed to be."""
        if self._writing:
            self._writing.join()

    def save(self) -> list[Notice]:
        """Returns what the player must be told about where it went."""
        self.wait_for_disk()
        self._write(save_text.dump(self.company, time.time()))
        if self.slot == self._slot_as_told:
            return []
        self._slot_as_told = self.slot
        news = say(
            "“{name}” was also played in another window. Both are kept: this one is now a "
            "separate save.",
            name=self.company.state.name,
        )
        self.company.tell("save", "info", news)
        # During a job there is no reply to carry it, so it waits for the review.
        return [] if self.company.job else self.company.read_notices()

    def _write(self, content: bytes) -> None:
        try:
            self.slot = self._slots.write(self.slot, content, self.company.state.name)
        except RefusedError as error:
            self.save_problem = error.why
        else:
            self.save_problem = None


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
