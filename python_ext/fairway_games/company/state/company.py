"""What every rule is handed: the saved state, the base numbers, the dials and the job in hand."""

from collections.abc import Mapping
from functools import cache, partial
from typing import Any, Literal, Self

from fairway.kit import Game, GameState, Tuning
from fairway_games.company.state.job import Job
from fairway_games.company.state.saved import Client, CompanyState, Mower, Offer
from fairway_games.company.state.weather import Sky, sky_on
from fairway_games.company.tuning import company_tuning, lawns
from fairway_games.company.tuning.dial_rows import dial_rows
from fairway_games.company.tuning.lawns import Lawn
from fairway_games.company.words import Notice, Text, Tone, Topic

NAME_LIMIT = 60
Milestone = Literal[
    "stage", "mower", "tool", "apprentice", "contract", "household", "keepsake", "showpiece",
    "pattern", "season", "weather", "reward", "prize", "find",
]  # fmt: skip
_NEWS_KEPT = 40


def new_game(tuning: Tuning, dials: Mapping[str, str], **options: Any) -> Game:
    """The toolkit's game for a new company, in which each garden is a named encounter."""
    return Game(tuning, dials, encounters=lawns.encounters(company_tuning(tuning)), **options)


class Company:
    def __init__(self, game: Game, state: CompanyState) -> None:
        self.game, self.state = game, state
        self.difficulty = dial_rows(game)
        self.rules = company_tuning(game.tuning)
        self.gardens, self.showpieces = lawns.gardens(self.rules), lawns.showpieces(self.rules)
        self.sky_on = cache(partial(sky_on, self.rules, game))
        # These three are not saved.
        self.job: Job | None = None
        self.unread: list[Notice] = []
        self.crew = 1  # for whom the phone quotes

    @classmethod
    def reopened(
        cls, tuning: Tuning, saved: GameState, state: CompanyState, returning: bool = True
    ) -> Self:
        encounters = lawns.encounters(company_tuning(tuning))
        return cls(Game.restored(tuning, saved, returning=returning, encounters=encounters), state)

    @property
    def sky(self) -> Sky:
        return self.sky_on(self.state.day)

    @property
    def mower(self) -> Mower:
        """The one in use."""
        return next(mower for mower in self.state.mowers if mower.id == self.state.mower_in_use)

    def use(self, mower: Mower) -> None:
        self.state.mower_in_use = mower.id

    def has_perk(self, perk: str) -> bool:
        """Whether a stage of the depot gives it. Everyone has the perk ""."""
        stages, owned = self.rules.stages, self.state.stages
        return not perk or any(key in owned for key, it in stages.items() if it.gives == perk)

    @property
    def jobs_left(self) -> int:
        return self.state.jobs_today - self.state.jobs_done

    @property
    def hours_today(self) -> int:
        body = self.rules.body
        hours = body.spare_hours + (body.depot_hours if self.has_perk("workshop") else 0)
        if self.sky.wet and self.has_perk("shelter"):
            hours += self.rules.perks.shelter_hours
        return hours

    @property
    def hours_left(self) -> int:
        return max(0, self.hours_today - self.state.hours_used)

    def lawn(self, offer: Offer) -> Lawn:
        return (
            self.showpieces[offer.showpiece] if offer.showpiece else self.gardens[offer.household]
        )

    def client(self, household: str) -> Client:
        """The history with a household; before the first job there, a blank one."""
        return self.state.clients.get(household) or Client()

    def is_routine(self, lawn: Lawn) -> bool:
        """Whether it is a garden whose story is over, and has been seen as that left it."""
        client = self.client(lawn.household)
        if lawn.showpiece or not client.jobs or client.chapter < lawn.chapters:
            return False
        household = self.rules.households[lawn.id]
        return household.scene_at(client.memory.scene) is household.scene_at(client.chapter + 1)

    def new_id(self) -> int:
        self.state.last_id += 1
        return self.state.last_id

    def meet(self, kind: Milestone, name: str) -> bool:
        """Notes the day on which the owner first met something, and says if that is now."""
        if is_new := (key := f"{kind}/{name}") not in self.state.milestones:
            self.state.milestones[key] = self.state.day
        return is_new

    def tell(self, topic: Topic, tone: Tone, says: Text) -> None:
        """The same words are not said twice in one reply, or in one day's news."""
        notice = Notice(topic, tone, says)
        for told in (self.unread, self.state.news):
            if notice not in told:
                told.append(notice)
        del self.state.news[:-_NEWS_KEPT]

    def read_notices(self) -> list[Notice]:
        notices, self.unread = self.unread, []
        return notices
