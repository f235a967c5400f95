"""The game that a FairwayDifficulty holds, and the signals that its changes raise."""

import random
from collections.abc import Mapping
from typing import TYPE_CHECKING

from fairway.difficulty.encounters import Encounter, Result
from fairway.difficulty.game import MAX_SEED, Game
from fairway.difficulty.settings import DirectorSettings
from fairway.difficulty.tuning import Tuning
from fairway.nodes import debugger_feed
from fairway.nodes.difficulty_views import View, stage_view
from fairway.nodes.tuning_source import read_tuning

if TYPE_CHECKING:
    from fairway.nodes.difficulty_node import FairwayDifficulty


class Session:
    """Other Python nodes share the game through this; GDScript cannot reach it."""

    def __init__(self, node: "FairwayDifficulty") -> None:
        self._node = node
        self._game: Game | None = None
        self._stage: View = {"level": 1}
        self._locked_because = ""

    @property
    def game(self) -> Game:
        """The running game. One on Normal starts when it is first needed."""
        if self._game is None:
            game = self._build({})
            self._watch(game)
            self._stage = stage_view(game)
            return game
        return self._game

    def tuning(self) -> Tuning:
        """The tuning that the next game will get."""
        return read_tuning(self._node.tuning_path)

    def settings(self, policy: str | None = None) -> DirectorSettings:
        """The settings that the next game will get."""
        chosen = {name: getattr(self._node, name) for name in DirectorSettings.model_fields}
        return DirectorSettings.model_validate(chosen | {"policy": policy or self._node.policy})

    def new_game(
        self,
        dials: Mapping[str, str],
        adaptive: bool | None = None,
        policy: str | None = None,
        seed: int | None = None,
    ) -> Game:
        """What is left out comes from the node's properties."""
        game = self._build(dials, adaptive, policy, seed)
        self.adopt(game)
        return game

    def adopt(self, game: Game) -> None:
        if self._locked_because:
            raise ValueError(self._locked_because)
        self._watch(game)
        self.announce_stage(even_if_unchanged=True)

    def lock(self, reason: str) -> None:
        """Refuse any other game until `unlock`, giving `reason`, which names the fix."""
        self._locked_because = reason

    def unlock(self) -> None:
        self._locked_because = ""

    def announce_stage(self, even_if_unchanged: bool = False) -> None:
        before, self._stage = self._stage, stage_view(self.game)
        if even_if_unchanged or self._stage != before:
            self._node.stage_changed.emit(self._stage)
        if self._stage["level"] != before["level"]:
            self._node.level_changed.emit(self._stage["level"])

    def announce_return(self) -> None:
        debugger_feed.send("returned", self._node, self.game)

    def _build(
        self,
        dials: Mapping[str, str],
        adaptive: bool | None = None,
        policy: str | None = None,
        seed: int | None = None,
    ) -> Game:
        return Game(
            self.tuning(),
            dials,
            seed=random.SystemRandom().randrange(MAX_SEED) if seed is None else seed,
            settings=self.settings(policy),
            adaptive=self._node.adaptive if adaptive is None else adaptive,
            curve=self._node.curve,
        )

    def _watch(self, game: Game) -> None:
        if self._game is not None:
            self._game.watcher = None
        self._game, game.watcher = game, self._announce_encounter
        debugger_feed.send("started", self._node, game)

    def _announce_encounter(self, event: Encounter | Result) -> None:
        if isinstance(event, Encounter):
            self._node.encounter_started.emit(event._asdict())
            return
        self._node.encounter_ended.emit(event._asdict())
        if event.change:
            self._node.difficulty_changed.emit(event.step, event.reason)
        debugger_feed.send("result", self._node, self.game, event._asdict())
