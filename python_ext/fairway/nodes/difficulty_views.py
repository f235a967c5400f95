"""The rules' objects as the plain dictionaries that GDScript receives."""

from typing import Any

from fairway.game.game import Game
from fairway.tuning.dial_rows import Dial
from fairway.tuning.encounters import is_pattern
from fairway.tuning.levels import capitalised
from fairway.tuning.model import Tuning

View = dict[str, Any]


def stage_view(game: Game, strength: float = 1.0) -> View:
    stage = game.progression.stage(strength)
    return {
        "level": stage.level,
        "level_progress": stage.level_progress,
        "score": game.progression.score,
        **stage.values,
    }


def status_view(game: Game, skill: str) -> View:
    director = game.director_of(skill)
    estimate = director.ability.lead(-director.step)
    return {
        "step": director.step,
        "state": director.state,
        "average": director.average,
        "skill": skill,
        "estimate": estimate.value,
        "uncertainty": estimate.uncertainty,
        "step_worth": director.ability.step_worth,
        "pinned": director.pinned or "",
        "adaptive": game.adaptive,
        "curve": game.curve,
        "curve_adapts": game.progression.curve.earning is not None,
        "last_change": game.last_change.model_dump() if game.last_change else {},
        **director.settings.model_dump(),
    }


def curves_view(tuning: Tuning) -> list[View]:
    return [
        {
            "name": name,
            "label": curve.label,
            "description": curve.description,
            "adaptive": curve.earning is not None,
        }
        for name, curve in tuning.curves.items()
    ]


def dials_view(game: Game) -> View:
    axes = []
    for name, level in game.tuning.in_play(game.dials).items():
        dial = game.tuning.dials[name]
        rows = [
            {"name": key, "label": row.label, "value": row.at(level), "text": row.text(level)}
            for key, row in dial.rows.items()
        ]
        axes.append(_dial_view(name, dial) | {"level": level, "rows": rows})
    return {"label": game.difficulty.label, "preset": game.preset, "axes": axes}


def presets_view(tuning: Tuning, target: float) -> list[View]:
    aims = tuning.aims(target)
    return [
        {
            "name": name,
            "label": preset.label,
            "description": preset.description,
            "level_label": capitalised(name),
            "is_default": name == tuning.default_level,
            "target": aims[name],
            "director": preset.director.written(),
        }
        for name, preset in tuning.presets.items()
    ]


def dial_table_view(tuning: Tuning) -> list[View]:
    table = []
    for name in tuning.in_play(tuning.choose({})):
        dial = tuning.dials[name]
        rows = [
            {"name": key, "label": row.label, "texts": {at: row.text(at) for at in tuning.levels}}
            for key, row in dial.rows.items()
        ]
        table.append(_dial_view(name, dial) | {"rows": rows})
    return table


def encounters_view(tuning: Tuning) -> list[View]:
    return [
        {"name": name, "label": spec.label or capitalised(name), "skill": spec.skill}
        for name, spec in tuning.encounters.items()
        if not is_pattern(name)
    ]


def _dial_view(name: str, dial: Dial) -> View:
    return {
        "name": name,
        "label": dial.label,
        "description": dial.description,
        "follows": dial.follows or "",
    }
