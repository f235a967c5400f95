"""All that a company's save holds. The rules change it in place; loading checks its bounds."""

from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from fairway.kit import OneOf, Range, Share
from fairway_games.company.limits import Count, Stars
from fairway_games.company.state.memory import LawnMemory
from fairway_games.company.tuning.kinds import PATTERNS
from fairway_games.company.words import Notice, Text

Dollars = Annotated[int, Range(-(10**15), 10**15)]
Amount = Annotated[float, Range(0, 1e15)]
Seed = Annotated[int, Range(0, 2**31 - 1)]
Medal = Annotated[int, Range(0, 3)]  # an index of MEDALS
MEDALS = ("", "bronze", "silver", "gold")
BillKind = Literal["household", "tax", "repair"]
Category = Literal[
    "opening", "jobs", "tips", "finds", "household", "tax", "repair",
    "upkeep", "mowers", "self", "flyers", "depot",
    "bonuses", "contracts", "apprentice", "goals", "tools",
]  # fmt: skip


@dataclass(slots=True, frozen=True)
class Price:
    """An amount, and what it would be without the dial that scaled it by `factor`."""

    amount: Dollars
    base: Dollars
    factor: Amount = 1.0
    dial: Literal["", "money", "mishaps"] = ""


FREE = Price(0, 0)


@dataclass(slots=True)
class Entry:
    day: Count
    category: Category
    title: Text
    amount: Dollars


@dataclass(slots=True)
class Books:
    """Cash is the sum of `totals`. Only the latest entries and closing balances are kept."""

    cash: Count = 0
    totals: dict[Category, Dollars] = field(default_factory=dict)
    dial_effects: dict[Category, Dollars] = field(default_factory=dict)
    entries: list[Entry] = field(default_factory=list)
    closing_cash: list[Count] = field(default_factory=list)
    untaxed: Count = 0


@dataclass(slots=True)
class Bill:
    id: Count
    kind: BillKind
    title: Text
    price: Price
    owed: Count
    due_day: Count
    instalment: Count = 0


@dataclass(slots=True)
class Invoice:
    client: str
    amount: Count
    due_day: Count


@dataclass(slots=True)
class Offer:
    id: Count
    household: str
    seed: Seed
    grass: Share
    premium: Annotated[float, Range(0, 1000)]
    taken_at: Amount  # the hour, on the company's clock, at which a rival gets it
    firmness: Share  # a haggle works if its chance is greater; drawn once, so reloading is no help
    haggled: bool = False
    tips: bool = True
    showpiece: str = ""  # then `household` is its host
    pattern: Annotated[str, OneOf("", *PATTERNS)] = ""
    edges: bool = False
    held: bool = False  # safe from rivals until `taken_at`
    booked: bool = False
    rush: bool = False  # against the clock, for more pay


@dataclass(slots=True)
class Client:
    jobs: Count = 0
    stars: Stars = 0
    last_day: Count = 0
    had_mishap: bool = False
    chapter: Count = 0  # how many of the story's are over
    asked: bool = False  # the request has been made, and is not yet met
    memory: LawnMemory = field(default_factory=LawnMemory)


@dataclass(slots=True)
class Contract:
    id: Count
    household: str
    visits: Count
    stars: Annotated[int, Range(1, 5)]
    bonus: Count
    deposit: Count
    due_day: Count
    done: Count = 0
    signed: bool = False


@dataclass(slots=True)
class GoalUnderWay:
    key: str
    cash: Count  # what it pays, if it has no reward of its own
    moved_day: Count
    done: Count = 0


@dataclass(slots=True)
class AlbumPage:
    """A lawn's best medal, and the job whose photo is kept."""

    medal: Medal
    stars: Stars
    score: Amount
    day: Count


@dataclass(slots=True)
class Mower:
    id: Count
    model: str
    condition: dict[str, Share]
    since_care: dict[str, Amount]
    blade_strain: Amount = 0.0
    crankshaft_bent: bool = False
    fault: str = ""  # the part that has it
    fault_size: Share = 0.0
    fault_known: bool = True


@dataclass(slots=True)
class Listing:
    mower: Mower
    price: Count


@dataclass(slots=True)
class Stats:
    jobs: Count = 0
    wins: Count = 0
    five_stars: Count = 0
    mishaps: Count = 0
    area_m2: Count = 0


@dataclass(slots=True)
class CompanyState:
    name: str
    day: Annotated[int, Range(1, 10**9)] = 1
    jobs_today: Annotated[int, Range(2, 4)] = 2
    jobs_done: Annotated[int, Range(0, 4)] = 0
    hours_used: Count = 0
    last_id: Count = 0
    books: Books = field(default_factory=Books)
    bills: list[Bill] = field(default_factory=list)
    invoices: list[Invoice] = field(default_factory=list)
    demand: Amount = 0.0
    offers: list[Offer] = field(default_factory=list)
    clients: dict[str, Client] = field(default_factory=dict)
    flyers_day: Count = 0
    window_forgiven: bool = False
    mowers: list[Mower] = field(default_factory=list)
    mower_in_use: Count = 0
    listings: list[Listing] = field(default_factory=list)
    muscle: Share = 0.0
    trained_day: Count = 0
    ears: Share = 0.0
    has_defenders: bool = False
    jobs_without_find: Count = 0
    finds: list[str] = field(default_factory=list)
    depot_day: Count = 0  # of the last stage
    stats: Stats = field(default_factory=Stats)
    stepped_after_job: Count = 0  # the director's last step; 0 when not known
    stages: dict[str, Count] = field(default_factory=dict)  # the day each was bought
    tools: dict[str, Share] = field(default_factory=dict)  # the condition of each
    contracts: list[Contract] = field(default_factory=list)
    has_apprentice: bool = False
    delegated: Count = 0
    delegated_today: Count = 0
    goals: list[GoalUnderWay] = field(default_factory=list)
    goals_set: Count = 0
    goals_resting: dict[str, Count] = field(default_factory=dict)  # until that day
    rewards: list[str] = field(default_factory=list)
    paint: str = ""
    hat: str = ""
    album: dict[str, AlbumPage] = field(default_factory=dict)
    showpieces_offered: Count = 0
    finale_day: Count = 0
    fete_medal: Medal = 0
    prizes: list[str] = field(default_factory=list)
    milestones: dict[str, Count] = field(default_factory=dict)  # "kind/name", and the day first met
    news: list[Notice] = field(default_factory=list)
    kept_job: dict[str, Any] = field(default_factory=dict)  # as saves/kept_job.py writes it
