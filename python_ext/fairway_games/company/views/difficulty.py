"""The dials and the director in plain words, for a new game and for one under way."""

from collections.abc import Mapping

from fairway.kit import Game, Tuning, capitalised
from fairway_games.company.company import NAME_LIMIT, Company
from fairway_games.company.words import Shown, Text, percent, say, shown

POLICIES = ("band", "steady")


def setup_view(tuning: Tuning) -> Shown:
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


def dials_view(tuning: Tuning, chosen: Mapping[str, str]) -> Shown:
    levels = tuning.choose(chosen)
    return {"label": tuning.label_of(levels), "tables": tables_view(tuning, levels)}


def tables_view(tuning: Tuning, levels: Mapping[str, str]) -> list[Shown]:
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


def director_view(company: Company) -> Shown:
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
        return say("The director is off. Clients ask the same however you do.")
    if change < 0:
        return say("Clients ask {less}% less than usual, and lawns hold less debris.", less=-change)
    if change > 0:
        return say("Clients ask {more}% more than usual, and lawns hold more debris.", more=change)
    return say("Clients ask what they usually do. The director is watching your reviews.")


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
