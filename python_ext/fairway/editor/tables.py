"""Dials, presets and encounters as the editor's panel shows them, in the tuning's own words."""

from fairway.difficulty.dead_settings import dead_settings
from fairway.difficulty.game import Game
from fairway.difficulty.levels import capitalised
from fairway.difficulty.policies import POLICIES
from fairway.difficulty.settings import DirectorSettings
from fairway.difficulty.tuning import Tuning
from fairway.editor.cells import Cells, optional
from fairway.editor.views import Cell, Grid

_SWITCH = ["on", "off"]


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
    helps = {name: field.description for name, field in DirectorSettings.model_fields.items()}
    for name, nodes in ({"adaptive": adaptive} | settings.model_dump()).items():
        choices = {"adaptive": _SWITCH, "policy": list(POLICIES)}.get(name)
        row: list[Cell] = [{"text": capitalised(name), "tooltip": helps.get(name) or ""}]
        for level in levels:
            key = ("presets", level, "director", name)
            row.append(optional(key, own[level].get(name), nodes, choices))
        rows.append(row)
    return {"headings": ["Preset", *map(capitalised, levels)], "rows": rows}


def encounter_grid(tuning: Tuning, settings: DirectorSettings) -> Grid:
    new_game = Game(tuning, {}, seed=0, settings=settings)
    rows: list[list[Cell]] = [
        [
            {"text": name, "key": ("encounters", name)},
            optional(("encounters", name, "label"), spec.label, capitalised(name)),
            optional(("encounters", name, "rating"), spec.rating, "meets its aim"),
            optional(("encounters", name, "target"), spec.target, settings.target),
            optional(("encounters", name, "skill"), spec.skill, "main"),
            {"text": f"{new_game.win_chance(name):.0%}"},
        ]
        for name, spec in tuning.encounters.items()
    ]
    headings = ["Name", "Label", "Rating", "Target", "Skill", "A new player's chance"]
    return {"headings": headings, "rows": rows}


def director_warnings(tuning: Tuning, settings: DirectorSettings, adaptive: bool) -> list[str]:
    """Settings under which the director cannot step: the node's, then any that a preset adds."""
    nodes = dead_settings(settings) if adaptive else []
    return nodes + [
        f"{preset.label}: {problem}"
        for preset in tuning.presets.values()
        if preset.director.adapts(otherwise=adaptive)
        for problem in dead_settings(preset.director.over(settings))
        if problem not in nodes
    ]
