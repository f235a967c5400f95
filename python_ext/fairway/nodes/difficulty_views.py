"""The rules' objects as the plain dictionaries that GDScript receives."""

from typing import Any

from fairway.difficulty.dial_table import row_value
from fairway.difficulty.game import Game
from fairway.difficulty.tuning import Tuning

View = dict[str, Any]


def stage_view(game: Game, strength: float = 1.0) -> View:
    stage = game.progression.stage(strength)
    return {
        "level": stage.level,
        "level_progress": stage.level_progress,
        "score": game.progression.score,
        **stage.values,
    }


def status_view(game: Game) -> View:
    director = game.director
    return {
        "step": director.step,
        "state": director.state,
        "average": director.average,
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
    axes = [
        {
            "name": name,
            "label": dial.label,
            "description": dial.description,
            "follows": dial.follows or "",
            "level": game.dials[dial.follows or name],
            "rows": [
                {"name": key, "label": row.label, "value": row_value(game.difficulty, name, key)}
                for key, row in dial.rows.items()
            ],
        }
        for name, dial in game.tuning.dials.items()
        if dial.enabled and (dial.follows or name) in game.dials
    ]
    return {"label": game.difficulty.label, "axes": axes}
