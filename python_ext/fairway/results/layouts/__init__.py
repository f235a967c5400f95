"""The layouts of table that are understood. A table takes the first that fits it."""

from fairway.results.layouts import counts, scores, single, totals

LAYOUTS = (
    counts.LAYOUT,
    totals.LAYOUT,
    single.LAYOUT,
    scores.LAYOUT,
)
