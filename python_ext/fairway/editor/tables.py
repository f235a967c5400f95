"""Dials, presets and encounters as the editor's panel shows them, in the tuning's own words."""

from fairway.director.dead_settings import dead_settings
from fairway.editor.cells import Cells, optional
from fairway.editor.views import Cell, Grid
from fairway.game.game import Game
from fairway.tuning.director_settings import DirectorSettings
from fairway.tuning.encounters import EncounterSpec
from fairway.tuning.levels import capitalised
from fairway.tuning.model import Tuning
from fairway.tuning.policy_names import POLICIES

_SWITCH = ["on", "off"]
_BY_PLACE = ("target", "tolerance")


def level_choices(tuning: Tuning, target: float) -> dict[str, str]:
    """Each level's label and aim, by its name."""
    aims = {name: f"aim {aim:.0%}" for name, aim in tuning.aims(target).items()}
    return {
        name: f"{each.label} ({aims[name] if each.director.adapts(True) else 'director off'})"
        for name, each in tuning.presets.items()
    }


def dial_grid(tuning: Tuning) -> Grid:
    cells = Cells(tuning)
    rows: list[list[Cell]] = []
    for name, dial in tuning.dials.items():
        if not dial.enabled:
            continue
        follows = f"(follows {tuning.dials[dial.follows].label})" if dial.follows else ""
        rows.append([cells.at(("dials", name, "label")) | {"suffix": follows}])
        for key, row in dial.rows.items():
            choices = _SWITCH if row.kind == "switch" else row.choices
            values = (cells.at(("dials", name, key, level)) for level in tuning.levels)
            label = cells.at(("dials", name, key, "label"))
            label["tooltip"] = f'get_dial("{name}", "{key}")'
            rows.append([label, *(cell | {"choices": choices} for cell in values)])
    return {"headings": ["Row", *map(capitalised, tuning.levels)], "rows": rows}


def preset_grid(tuning: Tuning, settings: DirectorSettings, adaptive: bool) -> Grid:
    """A column for each level. `settings` and `adaptive` are the node's."""
    cells, levels = Cells(tuning), tuning.levels
    rows: list[list[Cell]] = [
        [{"text": "Name"}, *(Cell(text=level, key=("presets", level)) for level in levels)]
    ]
    for word in ("label", "description"):
        words = [cells.at(("presets", level, word)) for level in levels]
        rows.append([{"text": word.title()}, *(c | {"tooltip": c["text"]} for c in words)])
    rows.append([{"text": "Director"}])
    own = {level: tuning.presets[level].director.written() for level in levels}
    steered = {level: tuning.steering(settings, adaptive, level).settings for level in levels}
    helps = {name: field.description for name, field in DirectorSettings.model_fields.items()}
    for name, nodes in ({"adaptive": adaptive} | settings.model_dump()).items():
        choices = {"adaptive": _SWITCH, "policy": list(POLICIES)}.get(name)
        row: list[Cell] = [{"text": capitalised(name), "tooltip": helps.get(name) or ""}]
        for level in levels:
            key = ("presets", level, "director", name)
            otherwise = getattr(steered[level], name) if name in _BY_PLACE else nodes
            row.append(optional(key, own[level].get(name), otherwise, choices))
        rows.append(row)
    return {"headings": ["Preset", *map(capitalised, levels)], "rows": rows}


def encounter_grid(tuning: Tuning, settings: DirectorSettings, level: str) -> Grid:
    new_game = Game(tuning, {}, seed=0, settings=settings, preset=level)
    usual = tuning.aim(tuning.default_level, target=settings.target)
    rows: list[list[Cell]] = [
        [
            {"text": name, "key": ("encounters", name)},
            optional(("encounters", name, "label"), spec.label, capitalised(name)),
            optional(("encounters", name, "rating"), spec.rating, "meets its aim"),
            optional(("encounters", name, "target"), spec.target, usual),
            optional(("encounters", name, "skill"), spec.skill, "main"),
            optional(("encounters", name, "strength"), _stated(spec, "strength"), 1),
            optional(("encounters", name, "par"), spec.par, "none"),
            optional(("encounters", name, "best"), _stated(spec, "best"), "high", ["high", "low"]),
            {"text": f"{tuning.aim(level, name, settings.target):.0%}"},
            {"text": f"{new_game.win_chance(name):.0%}"},
        ]
        for name, spec in tuning.encounters.items()
    ]
    headings = [
        "Name",
        "Label",
        "Rating",
        "Target",
        "Skill",
        "Strength",
        "Par",
        "Best",
        "Aim on this level",
        "A new player's chance",
    ]
    return {"headings": headings, "rows": rows}


def _stated(spec: EncounterSpec, key: str) -> object:
    return getattr(spec, key) if key in spec.model_fields_set else None


def director_warnings(tuning: Tuning, settings: DirectorSettings, adaptive: bool) -> list[str]:
    """Settings under which the director cannot step: the node's, then any that a preset adds."""
    nodes = dead_settings(settings) if adaptive else []
    return nodes + [
        f"{preset.label}: {problem}"
        for level, preset in tuning.presets.items()
        if (steering := tuning.steering(settings, adaptive, level)).adaptive
        for problem in dead_settings(steering.settings)
        if problem not in nodes
    ]
