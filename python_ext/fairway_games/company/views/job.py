"""A job as the mowing scene is given it."""

from collections.abc import Collection
from typing import Annotated, TypedDict, cast

from fairway.kit import OneOf, Range, Share
from fairway_games.company.limits import Blurb, Count, Id, Most
from fairway_games.company.rules import goals, novelty
from fairway_games.company.rules.village import stories
from fairway_games.company.rules.work.jobs import MOST_CREW, MOST_LEAVES, MOST_OF_A_KIND
from fairway_games.company.rules.work.terms import LARGEST_LAWN, SMALLEST_LAWN
from fairway_games.company.state.company import Company
from fairway_games.company.state.job import Job, Standards
from fairway_games.company.state.memory import Marks, Panes
from fairway_games.company.state.saved import Seed
from fairway_games.company.tuning import CompanyTuning, things
from fairway_games.company.tuning.kinds import SEASONS, WEATHERS
from fairway_games.company.tuning.lawns import Lawn
from fairway_games.company.words import Nothing, TextView, say, shown

_Pieces = Annotated[int, Range(0, MOST_OF_A_KIND)]


class MowerSpecification(TypedDict):
    """All that the physics knows of a mower."""

    model: Id
    name: str
    deck_m: Annotated[float, Range(0.2, 2)]
    pace_mps: Annotated[float, Range(0.5, 4)]
    power: Annotated[float, Range(0.1, 10)]
    bag_l: Annotated[float, Range(1, 10_000)]


class StandardsView(TypedDict):
    """`coverage` is 0 when nobody is judging, and `seconds` on every job but a rush."""

    coverage: Share
    tufts: Share
    seconds: Count


class PiecesView(TypedDict):
    stones: _Pieces
    slabs: _Pieces
    roots: _Pieces
    hoses: _Pieces
    sprinklers: _Pieces


class ThingView(TypedDict):
    """What a story has put in the garden. things.toml explains the keys."""

    id: Id
    kind: things.Kind
    place: things.Place
    count: things.HowMany
    width_cm: things.Centimetres
    depth_cm: things.Centimetres
    corner_cm: things.Centimetres
    words: str


class MemoryView(TypedDict):
    """The last visit's `marks` and broken `panes`, and how many `days` ago it was."""

    marks: Marks
    panes: Panes
    days: Count


class JobView(TypedDict):
    """A job as the mowing scene is given it. `extras` is the work that pays on top."""

    id: Count
    seed: Seed
    garden: Id
    lawn: Id
    showpiece: Id
    household: Id
    client: str
    street: str
    greeting: TextView | Nothing
    request: TextView | Nothing
    area_m2: Annotated[int, Range(SMALLEST_LAWN, LARGEST_LAWN)]
    grass: Share
    season: Annotated[str, OneOf(*SEASONS)]
    weather: Annotated[str, OneOf(*WEATHERS)]
    wet: Share
    leaves: Annotated[int, Range(0, MOST_LEAVES)]
    edges: bool
    pattern: Id
    debris: PiecesView
    things: Annotated[list[ThingView], Most(16)]
    memory: MemoryView
    find: Id
    find_name: str
    mower: MowerSpecification
    tools: Annotated[list[Id], Most(16)]
    extras: Annotated[list[Id], Most(16)]
    paint: Id
    hat: Id
    pulls: Annotated[int, Range(1, 1000)]
    standards: StandardsView
    finish_from: Share
    adaptive: bool
    step: Annotated[int, Range(-1000, 1000)]
    strength: float
    ears_ringing: Share
    crew: Annotated[int, Range(1, MOST_CREW)]
    tutorial: bool
    price: int


class FreeShowpieceView(TypedDict):
    """A showpiece as Free mow offers it. It is `met` once any saved company has mown it."""

    id: Id
    garden: Id
    label: str
    blurb: Blurb
    area_m2: int
    grass: Share
    wide_gate: bool
    met: bool


def job_view(company: Company, job: Job) -> JobView:
    rules, lawn, offer = company.rules, job.lawn, job.offer
    request = stories.open_request(company, lawn)
    return {
        "id": offer.id,
        "seed": offer.seed,
        "garden": lawn.garden,
        "lawn": lawn.id,
        "showpiece": offer.showpiece,
        "household": lawn.household,
        "client": lawn.client,
        "street": lawn.street,
        "greeting": shown(stories.welcome(company, lawn)),
        "request": say(request.text).shown() if request else {},
        "area_m2": job.area_m2,
        "grass": offer.grass,
        "season": company.sky.season,
        "weather": company.sky.weather,
        "wet": float(job.wet),
        "leaves": job.leaves,
        "edges": offer.edges,
        "pattern": offer.pattern,
        "debris": cast(PiecesView, dict(job.debris)),
        "things": things_view(rules, novelty.scene(company, lawn)),
        "memory": _memory_view(company, lawn),
        "find": job.find,
        "find_name": rules.finds[job.find].label if job.find else "",
        "mower": specification(rules, job.model),
        "tools": list(job.tools),
        "extras": list(job.extras),
        "paint": goals.paint(company),
        "hat": goals.hat(company),
        "pulls": job.pulls,
        "standards": standards_view(job.standards),
        "finish_from": rules.job.finish_from,
        "adaptive": job.encounter.adaptive,
        "step": job.encounter.step,
        "strength": job.encounter.strength,
        "ears_ringing": company.state.ears,
        "crew": job.crew,
        "tutorial": company.state.stats.jobs == 0,
        "price": job.price,
    }


def things_view(rules: CompanyTuning, scene: things.Scene | None) -> list[ThingView]:
    return [
        {
            "id": key,
            "kind": rules.things[key].kind,
            "place": place,
            "count": count,
            "width_cm": rules.things[key].size[0],
            "depth_cm": rules.things[key].size[1],
            "corner_cm": rules.things[key].corner,
            "words": rules.things[key].words,
        }
        for place, key, count in (scene.things() if scene else ())
    ]


def _memory_view(company: Company, lawn: Lawn) -> MemoryView:
    memory = novelty.remembered(company, lawn)
    days = company.state.day - memory.day if memory.marks else 0
    return {"marks": memory.marks, "panes": list(memory.panes), "days": days}


def standards_view(hoped: Standards) -> StandardsView:
    return {"coverage": hoped.coverage / 100, "tufts": hoped.tufts / 100, "seconds": hoped.seconds}


def free_showpieces(rules: CompanyTuning, milestones: Collection[str]) -> list[FreeShowpieceView]:
    return [
        {
            "id": key,
            "garden": showpiece.garden,
            "label": showpiece.label,
            "blurb": showpiece.blurb,
            "area_m2": round(showpiece.area_m2),
            "grass": float(showpiece.grass),
            "wide_gate": showpiece.wide_gate,
            "met": f"showpiece/{key}" in milestones,
        }
        for key, showpiece in rules.showpieces.items()
    ]


def specification(rules: CompanyTuning, model: str) -> MowerSpecification:
    mower = rules.mowers[model]
    return {
        "model": model,
        "name": mower.name,
        "deck_m": float(mower.deck_m),
        "pace_mps": float(mower.pace_mps),
        "power": float(mower.power),
        "bag_l": float(mower.bag_l),
    }
