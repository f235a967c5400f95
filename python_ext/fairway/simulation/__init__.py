"""Modelled players and their runs. Pure and seeded; the editor runs them inside Godot too.

The names below are public: a game writes its `simulate` and `tune` commands with them.
"""

from fairway.errors import UsageError
from fairway.simulation.findings import Cell, Chart, Column, Findings, Series, Table
from fairway.simulation.options import (
    add_director_settings,
    add_director_switch,
    director_is_on,
    director_settings,
    whole_number,
)
from fairway.simulation.search import Figure, Search
from fairway.simulation.study import Runner, Study
from fairway.simulation.summaries import Spread, share, spread

__all__ = [
    "Cell",
    "Chart",
    "Column",
    "Figure",
    "Findings",
    "Runner",
    "Search",
    "Series",
    "Spread",
    "Study",
    "Table",
    "UsageError",
    "add_director_settings",
    "add_director_switch",
    "director_is_on",
    "director_settings",
    "share",
    "spread",
    "whole_number",
]
