"""The dials and the director in plain words, for a new game and for one under way."""

from collections.abc import Mapping
from typing import Any

from fairway import Dials
from fairway.difficulty.dial_table import LEVELS
from fairway.kit import Game, Tuning
from fairway_games.company.company import NAME_LIMIT, Company
from fairway_games.company.words import Shown, Text, percent, say, shown

POLICIES = ("band", "steady")
_SHARES = {"late_invoices", "tax"}
_CHOICES = {
    "each_household": "The first mishap at each household",
    "one_window": "One window, once, on grandma's street",
    "none": "None",
}


def setup_view(tuning: Tuning) -> Shown:
    return {
        "presets": [
            {
                "id": level,
                "label": tuning.presets[level].label,
                "description": tuning.presets[level].description,
                "dials": dict.fromkeys(tuning.axes, level),
            }
            for level in LEVELS
        ],
        "dials": [
            {
                "id": axis,
                "label": tuning.dials[axis].label,
                "description": tuning.dials[axis].description,
                "levels": [{"id": level, "label": level.title()} for level in LEVELS],
            }
            for axis in tuning.axes
        ],
        "policies": list(POLICIES),
        "name_limit": NAME_LIMIT,
    }


def dials_view(tuning: Tuning, chosen: Mapping[str, str]) -> Shown:
    dials = Dials(chosen)
    label = tuning.difficulty(dials).label
    tables = [
        {
            "id": name,
            "label": dial.label,
            "level": level,
            "rows": [
                {"id": key, "label": row.label, "value": _value(key, row.at(level)).shown()}
                for key, row in dial.rows.items()
            ],
        }
        for name, dial in tuning.dials.items()
        if dial.enabled and (level := dials.get(dial.follows or name, "normal"))
    ]
    return {"label": label, "tables": tables}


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


def _value(row: str, value: Any) -> Text:
    if isinstance(value, bool):
        return say("On") if value else say("Off")
    if isinstance(value, str):
        return say(_CHOICES.get(value, value))
    if isinstance(value, int):
        return say("{count}", count=value)
    if value == 0:
        return say("Never")
    if row in _SHARES:
        return say("{share}%", share=percent(value))
    return say("×{factor}", factor=f"{value:g}")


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
