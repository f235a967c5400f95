"""The tuning as the editor's panel shows it: rows of cells, each knowing its key in the file."""

import math
import re
from typing import Any

from fairway.difficulty.curves import Curve
from fairway.difficulty.dial_table import LEVELS
from fairway.difficulty.settings import DirectorSettings
from fairway.difficulty.tuning import Tuning, shipped_tuning
from fairway.editor.views import Cell, Chart, Grid, Key, Line

_POINTS_ON_A_LEVEL = 8
_SWITCH = {"true": True, "on": True, "yes": True, "false": False, "off": False, "no": False}


def dial_grid(tuning: Tuning) -> Grid:
    rows: list[list[Cell]] = []
    for name, dial in tuning.dials.items():
        if dial.enabled:
            follows = f" (follows {tuning.dials[dial.follows].label})" if dial.follows else ""
            rows.append([{"text": dial.label + follows}])
            for key, row in dial.rows.items():
                choices = ["on", "off"] if row.kind == "switch" else row.choices
                cells = [_cell(tuning, ("dials", name, key, level)) for level in LEVELS]
                rows.append([{"text": row.label}, *(cell | {"choices": choices} for cell in cells)])
    return {"headings": ["Row", *map(str.title, LEVELS)], "rows": rows}


def level_grid(tuning: Tuning, name: str) -> Grid:
    """A field given by a formula shows its value at each level, but is edited by its terms."""
    curve, rows = tuning.curve(name), []
    for index, threshold in enumerate(curve.thresholds):
        row: list[Cell] = [{"text": str(index + 1)}]
        row.append(_cell(tuning, ("curves", name, "thresholds", index)) if index else {"text": "0"})
        for field, shape in curve.shapes.items():
            cell: Cell = {"text": _text(curve.stage(threshold).values[field], digits=4)}
            if shape.values:
                cell = _cell(tuning, ("curves", name, field, "values", index))
            row.append(cell | {"is_color": tuning.fields[field].kind == "color"})
        rows.append(row)
    labels = [tuning.fields[field].label for field in curve.shapes]
    return {"headings": ["Level", "From", *labels], "rows": rows}


def terms_grid(tuning: Tuning, name: str) -> Grid:
    """The curve's single numbers: its formulas' terms, and how it adapts."""
    curve = tuning.curve(name)
    groups = {
        field: (tuning.fields[field].label, shape.model_dump(exclude_unset=True))
        for field, shape in curve.shapes.items()
    }
    if curve.earning:
        groups["earning"] = ("Earning", curve.earning.model_dump())
    rows: list[list[Cell]] = []
    for table, (label, values) in groups.items():
        if terms := [term for term in values if term not in ("shape", "values")]:
            rows.append([{"text": label}])
            rows += [[{"text": t}, _cell(tuning, ("curves", name, table, t))] for t in terms]
    return {"headings": ["Term", "Value"], "rows": rows}


def curve_plots(
    tuning: Tuning, name: str, settings: DirectorSettings, adaptive: bool
) -> list[Chart]:
    """Each numeric field against the level: at normal, and at the director's two bounds."""
    curve = tuning.curve(name)
    steps = {"normal": 0}
    if adaptive:
        bounds = {"easiest": -settings.max_ease, "hardest": settings.max_toughen}
        steps |= {label: step for label, step in bounds.items() if step}
    places = _places(curve)
    levels = [level for level, _ in places]
    stages = {
        label: [curve.stage(progress, (1 + settings.step_size) ** step) for _, progress in places]
        for label, step in steps.items()
    }
    return [
        {
            "title": tuning.fields[field].label,
            "x_label": "Level",
            "unit": "number",
            "lines": [
                Line(label=label, x=levels, y=[float(stage.values[field]) for stage in along])
                for label, along in stages.items()
                if label == "normal" or tuning.fields[field].strength != "none"
            ],
        }
        for field in curve.shapes
        if tuning.fields[field].is_numeric
    ]


def typed_value(tuning: Tuning, key: Key, typed: str) -> tuple[list[str], Any]:
    """The key to write and its value, for what was typed into a cell."""
    old, typed = _value(tuning, key), typed.strip()
    new: Any = typed
    if isinstance(old, bool):
        new = _SWITCH.get(typed.lower(), typed)
    elif not isinstance(old, str):
        new = _number(typed)
    if isinstance(index := key[-1], str):
        return list(map(str, key)), new
    items = list(_value(tuning, key[:-1]))
    items[index] = new
    return list(map(str, key[:-1])), items


def _places(curve: Curve) -> list[tuple[float, float]]:
    """Pairs of a fractional level and its progress. Each level runs to its end, to show jumps."""
    shares = [min(n / _POINTS_ON_A_LEVEL, 0.999) for n in range(_POINTS_ON_A_LEVEL + 1)]
    starts = curve.thresholds
    ends = [*starts[1:], 2 * starts[-1] - starts[-2] if len(starts) > 1 else 100]
    return [
        (level + share, start + (end - start) * share)
        for level, (start, end) in enumerate(zip(starts, ends, strict=True), 1)
        for share in shares
    ]


def _number(typed: str) -> float:
    if not re.fullmatch(r"[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?", typed):
        raise ValueError(f"{typed!r:.40} is not a number; write it like 1250 or 1.25")
    number = float(typed)
    return (
        int(number)
        if math.isfinite(number) and number.is_integer() and abs(number) < 1e15
        else number
    )


def _cell(tuning: Tuning, key: Key) -> Cell:
    cell: Cell = {"text": _text(value := _value(tuning, key)), "key": key}
    try:
        if (shipped := _value(shipped_tuning(), key)) != value:
            cell["shipped"] = _text(shipped)
    except (LookupError, AttributeError):
        pass  # the project's own row or curve
    return cell


def _value(tuning: Tuning, key: Key) -> Any:
    found: Any = tuning
    for part in key:
        if isinstance(found, dict | list):
            found = found[part]  # type: ignore[index]
        else:
            extra = found.__pydantic_extra__ or {}
            found = extra[part] if part in extra else getattr(found, str(part))
    return found


def _text(value: object, digits: int = 12) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return f"{float(f'{value:.{digits}g}'):.12g}" if isinstance(value, float) else str(value)
