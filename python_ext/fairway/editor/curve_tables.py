"""A curve as the editor's panel shows it: its levels, its terms and its plots."""

from typing import TypedDict

from fairway.editor.cells import Cells, text_of
from fairway.editor.views import Cell, Chart, Grid, Line
from fairway.tuning.curves import Curve
from fairway.tuning.director_settings import DirectorSettings
from fairway.tuning.model import Tuning

_POINTS_ON_A_LEVEL = 8


class CurveView(TypedDict):
    label: str
    plots: list[Chart]
    levels: Grid
    terms: Grid


def curve_view(tuning: Tuning, name: str, settings: DirectorSettings, adaptive: bool) -> CurveView:
    return {
        "label": tuning.curve(name).label,
        "plots": curve_plots(tuning, name, settings, adaptive),
        "levels": level_grid(tuning, name),
        "terms": terms_grid(tuning, name),
    }


def level_grid(tuning: Tuning, name: str) -> Grid:
    """A field given by a formula shows its value at each level, but is edited by its terms."""
    curve, cells, rows = tuning.curve(name), Cells(tuning), []
    for index, threshold in enumerate(curve.thresholds):
        row: list[Cell] = [{"text": str(index + 1)}]
        row.append(cells.at(("curves", name, "thresholds", index)) if index else {"text": "0"})
        for field, shape in curve.shapes.items():
            cell: Cell = {"text": text_of(curve.stage(threshold).values[field], digits=4)}
            if shape.values:
                cell = cells.at(("curves", name, field, "values", index))
            row.append(cell | {"is_color": tuning.fields[field].kind == "color"})
        rows.append(row)
    labels = [tuning.fields[field].label for field in curve.shapes]
    return {"headings": ["Level", "From", *labels], "rows": rows}


def terms_grid(tuning: Tuning, name: str) -> Grid:
    """The curve's single numbers: its formulas' terms, and how it adapts."""
    curve, cells = tuning.curve(name), Cells(tuning)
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
            rows += [[{"text": t}, cells.at(("curves", name, table, t))] for t in terms]
    return {"headings": ["Term", "Value"], "rows": rows}


def curve_plots(
    tuning: Tuning, name: str, settings: DirectorSettings, adaptive: bool
) -> list[Chart]:
    """Each numeric field against the level: at step 0, and at the director's two bounds."""
    curve = tuning.curve(name)
    steps = {"step 0": 0}
    if adaptive:
        bounds = {"easiest": -settings.max_ease, "hardest": settings.max_toughen}
        steps |= {label: step for label, step in bounds.items() if step}
    places = _places(curve)
    levels = [level for level, _ in places]
    stages = {
        label: [curve.stage(progress, strength_at(settings, step)) for _, progress in places]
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
                if label == "step 0" or tuning.fields[field].strength != "none"
            ],
        }
        for field in curve.shapes
        if tuning.fields[field].is_numeric
    ]


def strength_at(settings: DirectorSettings, step: int) -> float:
    return settings.base_strength * (1 + settings.step_size) ** step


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
