"""What every rule is handed: the state, the base numbers, the dials and the seeded generator."""

from collections.abc import Callable
from typing import NamedTuple

from fairway.kit import Game
from fairway_games.company.dial_rows import dial_rows
from fairway_games.company.state import Category, Client, CompanyState, Mower, Price
from fairway_games.company.tuning import company_tuning
from fairway_games.company.words import Notice, RefusedError, Text, Tone, Topic, say

FREE = Price(0, 0)
_NEWS_KEPT = 40


class Deal(NamedTuple):
    """A command as quoted. Screens show it and `Company.act` carries it out, so they agree."""

    label: Text
    detail: Text
    do: Callable[[], None]
    price: Price = FREE
    category: Category = "upkeep"
    entry: Text | None = None  # the ledger's wording, when the label will not do
    hours: int = 0
    why_not: Text | None = None


class Business:
    def __init__(self, game: Game, state: CompanyState) -> None:
        self.game = game
        self.difficulty = dial_rows(game)
        self.rules = company_tuning(game.tuning)
        self.state = state
        self.unread: list[Notice] = []
        self.crew = 1  # for whom the phone quotes; not saved

    @property
    def mower(self) -> Mower:
        """The mower in use."""
        for mower in self.state.mowers:
            if mower.id == self.state.mower_in_use:
                return mower
        raise ValueError("the mower in use is not in the shed")

    @property
    def jobs_left(self) -> int:
        return self.state.jobs_today - self.state.jobs_done

    @property
    def hours_today(self) -> int:
        body = self.rules.body
        return body.spare_hours + (body.depot_hours if self.state.depot_day else 0)

    @property
    def hours_left(self) -> int:
        return max(0, self.hours_today - self.state.hours_used)

    def client(self, household: str) -> Client:
        """The history with a household; a blank one, not kept, before the first job there."""
        return self.state.clients.get(household) or Client()

    def new_id(self) -> int:
        self.state.last_id += 1
        return self.state.last_id

    def tell(self, topic: Topic, tone: Tone, says: Text) -> None:
        notice = Notice(topic, tone, says)
        self.unread.append(notice)
        self.state.news.append(notice)
        del self.state.news[:-_NEWS_KEPT]


def gone() -> RefusedError:
    """For an action on something that has left the view since it was shown."""
    return RefusedError(say("That is no longer there."))
