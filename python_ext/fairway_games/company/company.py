"""The company as a player meets it: commands by id, and jobs. Screens and simulator both use it."""

import pickle
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache
from typing import Any, Self

from fairway import UsageError
from fairway.kit import Game, GameState, Tuning
from fairway_games.clicker.stall import Go
from fairway_games.company import days
from fairway_games.company.business import Business, Deal, village_of
from fairway_games.company.dial_rows import check_dials
from fairway_games.company.machines import shed, shop, tools
from fairway_games.company.money import bills, depot, ledger
from fairway_games.company.state import CompanyState, Offer
from fairway_games.company.village import fete, goals
from fairway_games.company.words import Notice, RefusedError, Text, say
from fairway_games.company.work import (
    apprentice,
    body,
    contracts,
    haggling,
    jobs,
    phone,
    settlement,
)
from fairway_games.company.work.outcome import Outcome
from fairway_games.company.work.result import JobResult

NAME_LIMIT = 60

# An action's id is its verb and arguments, joined by slashes: "desk/1/blade".
_COMMANDS: dict[str, Callable[..., Deal]] = {
    "haggle": haggling.haggle,
    "book": phone.book,
    "delegate": apprentice.delegate,
    "hire": apprentice.hire,
    "sign": contracts.sign,
    "wear": goals.wear,
    "buy_tool": tools.buy,
    "mend_tool": tools.mend,
    "desk_tool": tools.desk,
    "flyers": phone.flyers,
    "diy": shed.do_it_yourself,
    "desk": shed.desk,
    "service": shed.full_service,
    "patch": shed.patch_up,
    "use": shed.use,
    "buy_new": shop.buy_new,
    "buy_used": shop.buy_used,
    "look_over": shop.look_over,
    "sell": shop.sell,
    "depot": depot.buy,
    "train": body.train,
    "defenders": body.buy_defenders,
    "pay": bills.pay,
    "split": bills.split,
    "work_off": days.work_off,
    "end_day": days.end_day,
}


class Company(Business):
    def __init__(self, game: Game, state: CompanyState) -> None:
        super().__init__(game, state)
        self.job: jobs.Job | None = None

    @classmethod
    def founded(cls, game: Game, name: str) -> Self:
        check_dials(game.tuning)
        company = cls(game, CompanyState(checked_name(name)))
        days.open_for_business(company)
        company.unread.clear()
        return company

    @classmethod
    def reopened(
        cls, tuning: Tuning, saved: GameState, state: CompanyState, returning: bool = True
    ) -> Self:
        encounters = village_of(tuning).encounters
        return cls(Game.restored(tuning, saved, returning=returning, encounters=encounters), state)

    def quote(self, action: str) -> Deal:
        """What an action would cost and do, and why it cannot be done now, if so."""
        deal = self._deal(action)
        deal.why_not = self._busy() or deal.why_not or self._short_of(deal)
        return deal

    def act(self, action: str) -> list[Notice]:
        deal = self.quote(action)
        if deal.why_not:
            raise RefusedError(deal.why_not)
        self._carry_out(deal)
        return self.read_notices()

    def attempt(self, action: str) -> bool:
        """`act`, for a modelled owner, who only needs to know whether it was done."""
        return self.attempt_deal(self._deal(action))

    def attempt_deal(self, deal: Deal) -> bool:
        if self.job or deal.why_not or self._short_of(deal):
            return False
        self._carry_out(deal)
        return True

    def finish_stall(self, go: Go) -> list[Notice]:
        if why_not := self._busy():
            raise RefusedError(why_not)
        fete.have_a_go(self, go)
        return self.read_notices()

    def why_no_job(self) -> Text | None:
        return self._busy() or days.why_no_job(self)

    def start_job(self, offer_id: int, crew: int = 1) -> jobs.Job:
        checked_crew(crew)
        if why_not := self.why_no_job():
            raise RefusedError(why_not)
        return self.start_on(phone.find(self, offer_id), crew)

    def start_on(self, offer: Offer, crew: int = 1) -> jobs.Job:
        """`start_job`, for a modelled owner, who has seen that there is time and a mower."""
        lawn = self.lawn(offer)
        self.job = jobs.plan(self, offer, lawn, crew, self.game.begin_encounter(lawn.garden))
        return self.job

    def job_under_way(self) -> jobs.Job:
        if self.job is None:
            raise UsageError("no job is under way; call start_job() first")
        return self.job

    def finish_job(self, result: JobResult) -> Outcome:
        job, self.job = self.job_under_way(), None
        outcome = settlement.settle(self, job, result)
        outcome.notices = self.report_job(outcome)
        return outcome

    def settle_job(self, result: JobResult) -> Outcome:
        """The half of `finish_job` that touches only the company's own state."""
        job, self.job = self.job_under_way(), None
        outcome = settlement.settle(self, job, result)
        outcome.notices = self.read_notices()
        return outcome

    def report_job(self, outcome: Outcome) -> list[Notice]:
        """The other half: the director hears of it."""
        if self.game.encounter:  # a script may have ended it through the shared difficulty node
            settlement.tell_director(self, outcome)
        return self.read_notices()

    def after_leaving(self, result: JobResult) -> "Company":
        """A copy in which the job under way ended with `result`."""
        state, job = pickle.loads(pickle.dumps((self.state, self.job_under_way())))
        copy = Company.reopened(self.game.tuning, self.game.snapshot(), state, returning=False)
        copy.job = job
        copy.game.begin_encounter(job.lawn.garden)
        copy.finish_job(result)
        return copy

    @contextmanager
    def all_or_nothing(self) -> Iterator[None]:
        """Puts everything back if the block raises."""
        before, encounter = pickle.dumps((self.state, self.job, self.unread)), self.game.encounter
        try:
            yield
        except BaseException:
            self.state, self.job, self.unread = pickle.loads(before)
            self.refresh()
            if self.game.encounter and not encounter:
                self.game.end_encounter(won=False, fair=False)
            raise

    def drop_job(self) -> None:
        """Leaves any job as if it had never begun."""
        if self.job and self.game.encounter:
            self.game.end_encounter(won=False, fair=False)
        self.job = None

    def _deal(self, action: str) -> Deal:
        command, arguments = _command(action)
        return command(self, *arguments)

    def _carry_out(self, deal: Deal) -> None:
        if deal.price.amount:
            ledger.spend(self.state, deal.category, deal.entry or deal.label, deal.price)
        self.state.hours_used += deal.hours
        deal.do()

    def _busy(self) -> Text | None:
        return say("Finish this lawn first.") if self.job else None

    def _short_of(self, deal: Deal) -> Text | None:
        if (short := deal.price.amount - self.state.books.cash) > 0:
            return say("You need ${amount} more.", amount=short)
        if deal.hours and deal.hours > self.hours_left:
            return say("You have too few spare hours left today.")
        return None

    def read_notices(self) -> list[Notice]:
        notices, self.unread = self.unread, []
        return notices


@lru_cache(maxsize=256)
def _command(action: str) -> tuple[Callable[..., Deal], list[str]]:
    verb, *arguments = action.split("/")
    command = _COMMANDS.get(verb)
    if command is None or command.__code__.co_argcount != 1 + len(arguments):
        raise UsageError(f"there is no action {action!r:.60}; pass an id from get_view()")
    return command, arguments


def new_game(tuning: Tuning, dials: Mapping[str, str], **options: Any) -> Game:
    """The toolkit's game for a new company, in which each garden is a named encounter."""
    return Game(tuning, dials, encounters=village_of(tuning).encounters, **options)


def checked_crew(crew: int) -> int:
    if not 1 <= crew <= jobs.MOST_CREW:
        raise UsageError(f"a crew is 1 to {jobs.MOST_CREW} players, not {crew}")
    return crew


def checked_name(name: str) -> str:
    name = name.strip()
    if not name:
        raise RefusedError(say("Give the company a name."))
    if len(name) > NAME_LIMIT:
        raise RefusedError(say("A name can be at most {limit} characters.", limit=NAME_LIMIT))
    return name
