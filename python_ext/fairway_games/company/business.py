"""What every rule is handed: the state, the base numbers, the dials and the dice."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Literal, NamedTuple

from fairway.kit import EncounterSpec, Game, Tuning
from fairway_games.company import lawns
from fairway_games.company.dial_rows import dial_rows
from fairway_games.company.dice import Dice
from fairway_games.company.lawns import Lawn
from fairway_games.company.money import ledger
from fairway_games.company.state import Category, Client, CompanyState, Mower, Offer, Price
from fairway_games.company.tuning import CompanyTuning, company_tuning
from fairway_games.company.tuning.kinds import CARE, GRANDMA
from fairway_games.company.tuning.plain import plain
from fairway_games.company.village.weather import sky_on
from fairway_games.company.words import Notice, RefusedError, Text, Tone, Topic, say

FREE = Price(0, 0)
Milestone = Literal[
    "stage", "mower", "tool", "apprentice", "contract", "household", "keepsake", "showpiece",
    "pattern", "season", "weather", "reward", "prize", "find",
]  # fmt: skip
_NEWS_KEPT = 40
_STRANGER = Client()


@dataclass(slots=True)
class Deal:
    """A command as quoted. Screens show it and `Company.act` carries it out, so they agree."""

    label: Text
    detail: Text
    do: Callable[[], object]
    price: Price = FREE
    category: Category = "upkeep"
    entry: Text | None = None  # the ledger's wording, when the label will not do
    hours: int = 0
    why_not: Text | None = None


class Village(NamedTuple):
    """What follows from the tuning alone."""

    rules: CompanyTuning
    gardens: dict[str, Lawn]
    showpieces: dict[str, Lawn]
    encounters: dict[str, EncounterSpec]
    find_chance: Callable[[int], float]  # after so many jobs without one


_recent: list[tuple[Tuning, Village]] = []


def village_of(tuning: Tuning) -> Village:
    """The last answer is kept: every campaign asks."""
    if not _recent or _recent[0][0] is not tuning:
        rules = company_tuning(tuning)
        parts = lawns.gardens(rules), lawns.showpieces(rules), lawns.encounters(rules)
        _recent[:] = [(tuning, Village(plain(rules), *parts, cache(rules.luck.chance_after)))]
    return _recent[0][1]


class Business:
    mower: Mower  # the one in use

    def __init__(self, game: Game, state: CompanyState) -> None:
        self.game, self.state = game, state
        self.difficulty = dial_rows(game)
        self.rules, self.gardens, self.showpieces, _, self.find_chance = village_of(game.tuning)
        self.dice = Dice(game)
        self.unread: list[Notice] = []
        self.crew = 1  # for whom the phone quotes; not saved
        rules, stretch = self.rules, self.difficulty.machine.care_interval
        self.care_intervals = {item: rules.care[item].life * stretch for item in CARE}
        self.bending_strain = rules.shed.blade_bends_at * self.difficulty.machine.blade_toughness
        self.tool_for = {tool.extra: tool for tool in rules.tools.values() if tool.extra}
        self.mishap_prices = {
            kind: ledger.dialled(mishap.price, self.difficulty.mishaps.repairs, "mishaps")
            for kind, mishap in rules.mishaps.items()
        }
        patience = self.difficulty.work.offer_half_life
        self.half_lives = {key: it.half_life_hours * patience for key, it in self.gardens.items()}
        swathes = {key: it.deck_m * it.pace_mps for key, it in rules.mowers.items()}
        # How much lawn each model cuts in the time that the first mower cuts 1.
        self.reach = {key: it / swathes[rules.heirloom.model] for key, it in swathes.items()}
        self.refresh()

    def refresh(self) -> None:
        """Works out again all that is kept beside the state."""
        for mower in self.state.mowers:
            if mower.id == self.state.mower_in_use:
                self.mower = mower
        self.goals_left = dict(self.rules.goals)  # each goes as its reward is won
        self.survey()
        self.dawn()

    def dawn(self) -> None:
        """For a new day."""
        self.sky = sky_on(self.rules, self.dice, self.state.day)

    def survey(self) -> None:
        """Who calls, and what the depot gives: to be done when either may have changed."""
        state, rules = self.state, self.rules
        self.perks = {it.gives for key, it in rules.stages.items() if key in state.stages} | {""}
        self.pay_factor = rules.perks.name_pay if "name" in self.perks else 1.0
        self.callers: list[Lawn] = []
        self.last_cuts: dict[str, int] = {}  # the day of each caller's
        self.next_arrival = float("inf")  # the demand at which someone new will call
        for key, lawn in self.gardens.items():
            if key == GRANDMA or lawn.needs not in self.perks:
                continue
            client = state.clients.get(key, _STRANGER)
            if lawn.arrives_at <= state.demand or client.jobs:
                self.callers.append(lawn)
                self.last_cuts[key] = client.last_day
            elif lawn.arrives_at < self.next_arrival:
                self.next_arrival = lawn.arrives_at

    def mark_cut(self, household: str) -> None:
        self.state.clients[household].last_day = self.state.day
        if household in self.last_cuts:
            self.last_cuts[household] = self.state.day

    def use(self, mower: Mower) -> None:
        self.mower, self.state.mower_in_use = mower, mower.id

    @property
    def jobs_left(self) -> int:
        return self.state.jobs_today - self.state.jobs_done

    @property
    def hours_today(self) -> int:
        body = self.rules.body
        hours = body.spare_hours + (body.depot_hours if "workshop" in self.perks else 0)
        if self.sky.wet and "shelter" in self.perks:
            hours += self.rules.perks.shelter_hours
        return hours

    @property
    def hours_left(self) -> int:
        left = self.hours_today - self.state.hours_used
        return left if left > 0 else 0

    def lawn(self, offer: Offer) -> Lawn:
        return (
            self.showpieces[offer.showpiece] if offer.showpiece else self.gardens[offer.household]
        )

    def client(self, household: str) -> Client:
        """The history with a household; before the first job there, a blank one only to be read."""
        return self.state.clients.get(household, _STRANGER)

    def new_id(self) -> int:
        self.state.last_id += 1
        return self.state.last_id

    def meet(self, kind: Milestone, name: str) -> bool:
        """Notes the day on which the owner first met something, and says if that is now."""
        if is_new := (key := f"{kind}/{name}") not in self.state.milestones:
            self.state.milestones[key] = self.state.day
        return is_new

    def tell(self, topic: Topic, tone: Tone, says: Text) -> None:
        if self.state.is_read:
            notice = Notice(topic, tone, says)
            self.unread.append(notice)
            self.state.news.append(notice)
            del self.state.news[:-_NEWS_KEPT]


def gone() -> RefusedError:
    """For an action on something that has left the view since it was shown."""
    return RefusedError(say("That is no longer there."))
