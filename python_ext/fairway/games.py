"""How a game written in Python tells the toolkit about its tables, nodes and studies."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any

_BUNDLE = "fairway_games"  # optional: a package whose `GAMES` are known without registering


@dataclass(frozen=True)
class GameEntry:
    """Each value names code as `module:attribute`, so that nothing loads until it is needed."""

    name: str
    # A top-level table of the tuning file, and the function that checks it, given the tuning.
    tables: Mapping[str, str] = field(default_factory=dict)
    # Modules whose `@exposed` classes are registered when Godot starts.
    nodes: Sequence[str] = ()
    # A subcommand of `fairway simulate`, and its study.
    studies: Mapping[str, str] = field(default_factory=dict)
    # A subcommand of `fairway tune`, and what it searches.
    searches: Mapping[str, str] = field(default_factory=dict)
    # The game's own modelled players for the editor's panel.
    forecast: str = ""


_registered: dict[str, GameEntry] = {}


def register_game(game: GameEntry) -> None:
    """Make a game known. A later entry of the same name replaces the earlier."""
    _registered[game.name] = game


def known_games() -> list[GameEntry]:
    return list((_bundled() | _registered).values())


def resolve(reference: str) -> Any:
    """The object that `module:attribute` names."""
    module, _, attribute = reference.partition(":")
    return getattr(import_module(module), attribute)


@cache
def _bundled() -> dict[str, GameEntry]:
    games = import_module(_BUNDLE).GAMES if find_spec(_BUNDLE) else ()
    return {game.name: game for game in games}
