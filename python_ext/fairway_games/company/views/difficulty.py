"""The dials and the director in plain words, for a new game and for one under way."""

from collections.abc import Mapping
from typing import Annotated, TypedDict

from fairway.kit import Game, Tuning, capitalised
from fairway_games.company.limits import Id, Most
from fairway_games.company.state.company import NAME_LIMIT, Company
from fairway_games.company.words import Nothing, Text, TextView, percent, say, shown

# The director's policies, in the order that a new game offers them.
POLICIES = ("learning", "band", "steady")


class ChoiceView(TypedDict):
    id: Id
    label: str


class CardView(ChoiceView):
    description: str


class PresetView(CardView):
    dials: dict[str, str]


class DialView(CardView):
    levels: list[ChoiceView]


class SetupView(TypedDict):
    presets: list[PresetView]
    dials: list[DialView]
    policies: list[str]
    name_limit: int


class RowView(ChoiceView):
    value: TextView


class TableView(ChoiceView):
    level: str
    rows: Annotated[list[RowView], Most(64)]


class MixView(TypedDict):
    label: str
    tables: list[TableView]


class DirectorView(TypedDict):
    adaptive: bool
    policy: str
    step: int
    state: str
    status: TextView
    last_change: TextView | Nothing


class DifficultyView(TypedDict):
    tables: list[TableView]
    director: DirectorView


def setup_view(tuning: Tuning) -> SetupView:
    return {
        "presets": [
            {
                "id": level,
                "label": tuning.presets[level].label,
                "description": tuning.presets[level].description,
                "dials": dict.fromkeys(tuning.axes, level),
            }
            for level in tuning.levels
        ],
        "dials": [
            {
                "id": axis,
                "label": tuning.dials[axis].label,
                "description": tuning.dials[axis].description,
                "levels": [{"id": level, "label": capitalised(level)} for level in tuning.levels],
            }
            for axis in tuning.axes
        ],
        "policies": list(POLICIES),
        "name_limit": NAME_LIMIT,
    }


def dials_view(tuning: Tuning, chosen: Mapping[str, str]) -> MixView:
    levels = tuning.choose(chosen)
    return {"label": tuning.label_of(levels), "tables": tables_view(tuning, levels)}


def tables_view(tuning: Tuning, levels: Mapping[str, str]) -> list[TableView]:
    return [
        {
            "id": name,
            "label": tuning.dials[name].label,
            "level": level,
            "rows": [
                {"id": key, "label": row.label, "value": say(row.text(level)).shown()}
                for key, row in tuning.dials[name].rows.items()
            ],
        }
        for name, level in tuning.in_play(levels).items()
    ]


def difficulty_view(company: Company) -> DifficultyView:
    tables = tables_view(company.game.tuning, company.game.dials)
    return {"tables": tables, "director": _director_view(company)}


def _director_view(company: Company) -> DirectorView:
    game = company.game
    return {
        "adaptive": game.adaptive,
        "policy": game.director.settings.policy,
        "step": game.director.step,
        "state": str(game.director.state),
        "status": _status(game).shown(),
        "last_change": shown(_last_change(company)),
    }


def _status(game: Game) -> Text:
    change = percent(game.director.strength - 1)
    if not game.adaptive:
        return say("The game does not adapt. Clients ask the same however you do.")
    if change < 0:
        return say("Clients ask {less}% less than usual, and lawns hold less debris.", less=-change)
    if change > 0:
        return say("Clients ask {more}% more than usual, and lawns hold more debris.", more=change)
    return say("Clients ask what they usually do. The game will adapt to your reviews.")


def _last_change(company: Company) -> Text | None:
    change, job = company.game.last_change, company.state.stepped_after_job
    if change is None:
        return None
    if change.reason == "eased":
        if not job:
            return say("It last eased, as reviews had been poor.")
        return say("It eased after job {job}, as reviews had been poor.", job=job)
    if not job:
        return say("It last toughened, as reviews had been glowing.")
    return say("It toughened after job {job}, as reviews had been glowing.", job=job)
