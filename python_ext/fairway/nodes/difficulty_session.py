"""The game that a FairwayDifficulty holds, and the signals that its changes raise."""

import random
from collections.abc import Mapping
from functools import cached_property
from typing import TYPE_CHECKING

from fairway.errors import UsageError
from fairway.game.events import Encounter, Result
from fairway.game.game import Game
from fairway.game.profile import Profile
from fairway.game.profile_keeper import ProfileKeeper
from fairway.game.state import MAX_SEED, GameState
from fairway.nodes.debugger_feed import DebuggerFeed
from fairway.nodes.difficulty_views import View, stage_view
from fairway.nodes.pinned_warning import PinnedWarning
from fairway.nodes.tuning_source import read_tuning
from fairway.tuning.director_settings import DirectorSettings
from fairway.tuning.model import Tuning
from fairway.validation import suggestion
from godot import Node

if TYPE_CHECKING:
    from fairway.nodes.playtest_recorder import PlaytestRecorder


class Session:
    """Other Python nodes share the game through this; GDScript cannot reach it."""

    def __init__(self, node: Node) -> None:
        self._node = node
        self._game: Game | None = None
        self._stage: View = {"level": 1}
        self._locked_because = ""
        self._feed = DebuggerFeed(node)
        self._pinned = PinnedWarning()
        self._profiles = ProfileKeeper()

    @property
    def game(self) -> Game:
        """The running game. One on the default level starts when it is first needed."""
        if self._game is None:
            game = self._build(self.tuning(), {})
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
        return DirectorSettings.model_validate(chosen | ({"policy": policy} if policy else {}))

    def new_game(self, dials: Mapping[str, str]) -> None:
        self.adopt(self._build(self.tuning(), dials))

    def new_game_on(self, preset: str) -> None:
        tuning = self.tuning()
        if not (level := tuning.find_level(preset)):
            hint = suggestion(preset, tuning.levels)
            raise UsageError(f"there is no preset {preset!r:.100}. {hint}")
        self.adopt(self._build(tuning, dict.fromkeys(tuning.axes, level), level))

    def load(self, saved: GameState, returning: bool) -> None:
        tuning = self.tuning()
        if self._node.retune_saves:
            mix = tuning.keep(saved.dials, saved.preset).values()
            saved = saved.retuned(
                tuning.steering(self.settings(), saved.adaptive, saved.preset, mix)
            )
        self.adopt(Game.restored(tuning, saved, returning=returning), is_checkpoint=not returning)

    def profile(self) -> Profile:
        return self._profiles.current(self.game)

    def load_profile(self, profile: Profile) -> None:
        self._profiles.load(profile, self._game)
        if self._game and self._game.is_unplayed:
            self.announce_return()

    def adopt(self, game: Game, is_checkpoint: bool = False) -> None:
        """Make `game` the node's own, so that its encounters raise the node's signals."""
        if self._locked_because:
            raise UsageError(self._locked_because)
        self._watch(game, is_checkpoint)
        self.announce_stage(even_if_unchanged=True)

    def lock(self, reason: str) -> None:
        """Refuse any other game until `unlock`, giving `reason`, which names the fix."""
        self._locked_because = reason

    def unlock(self) -> None:
        self._locked_because = ""

    def apply_hold(self) -> None:
        if self._game:
            self._game.held = self._node.hold_step

    def announce_stage(self, even_if_unchanged: bool = False) -> None:
        before, self._stage = self._stage, stage_view(self.game)
        if even_if_unchanged or self._stage != before:
            self._node.stage_changed.emit(self._stage)
        if self._stage["level"] != before["level"]:
            self._node.level_changed.emit(self._stage["level"])

    def announce_return(self) -> None:
        self._feed.arrived("returned", self.game)

    @cached_property
    def _recorder(self) -> "PlaytestRecorder":
        from fairway.nodes.playtest_recorder import PlaytestRecorder

        return PlaytestRecorder()

    def _build(self, tuning: Tuning, dials: Mapping[str, str], preset: str = "") -> Game:
        game = Game(
            tuning,
            dials,
            seed=random.SystemRandom().randrange(MAX_SEED),
            settings=self.settings(),
            adaptive=self._node.adaptive,
            curve=self._node.curve,
            preset=preset,
        )
        self._profiles.introduce(game)
        return game

    def _watch(self, game: Game, is_checkpoint: bool = False) -> None:
        if self._game is not None:
            self._game.watcher = None
        self._game, game.watcher = game, self._announce_encounter
        self.apply_hold()
        self._feed.arrived("checkpoint" if is_checkpoint else "started", game)

    def _announce_encounter(self, event: Encounter | Result) -> None:
        if isinstance(event, Encounter):
            self._node.encounter_started.emit(event._asdict())
            self._feed.began(event)
            if self._node.record_playtest:
                self._recorder.begin(self.game, event, self._node.playtest_player)
            return
        self._profiles.note_result(self.game)
        if self._node.record_playtest:
            self._recorder.end(event)
        self._node.encounter_ended.emit(event._asdict())
        if event.change:
            self._node.difficulty_changed.emit(event.step, event.reason)
        warning = self._pinned.first_for(self.game, event.skill)
        if warning and self._node.warn_when_pinned:
            self._pinned.log(warning)
        self._feed.ended(self.game, event, warning)
