"""The FairwayDifficulty node. Its docstrings are the editor's help."""

import math
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from fairway.director.dead_settings import dead_settings
from fairway.errors import UsageError
from fairway.game import state_text
from fairway.nodes import difficulty_views as views
from fairway.nodes.difficulty_session import Session
from fairway.nodes.difficulty_views import View
from fairway.nodes.setting_properties import setting
from fairway.tuning.dial_table import row_value
from fairway.tuning.director_settings import DirectorSettings
from fairway.tuning.reading import TuningError
from fairway.tuning.starters import DEFAULT_CURVE
from godot import Engine, Node, export, exposed, signal

# True or false. Given the type bool, Godot would turn 0.1 into true before we could refuse it.
Flag = Any


def _curve_names(node: "FairwayDifficulty") -> list[str]:
    try:
        return list(node.session.tuning().curves)
    except TuningError:
        return []  # the configuration warning says why


def _check_again(node: Node) -> None:
    if Engine.is_editor_hint():
        node.update_configuration_warnings()


def _follow_tuning(node: Node) -> None:
    if Engine.is_editor_hint():
        node.update_configuration_warnings()
        node.notify_property_list_changed()  # for the curves' names


def _setting(name: str) -> Any:
    return setting(name, DirectorSettings, "Director", _check_again)


@exposed(guarded=True, plain_errors=UsageError)
class FairwayDifficulty(Node):
    """Progression curves, an adaptive director and difficulty dials locked at new game.

    Call `begin_encounter()` when a fight, wave or job starts, scale it by the `strength` that
    `encounter_started` brings, and call `end_encounter(won)` when it is over.

    A running game keeps the properties it started with; `new_game()` applies the current ones.
    Misuse logs an error and changes nothing.
    """

    curve: str = export(
        DEFAULT_CURVE,
        doc="The progression curve, by its name in the tuning. Left as it is, a tuning without "
        "that curve gives its first, or none.",
        suggestions=_curve_names,
        on_change=_check_again,
    )
    tuning_path: str = export(
        "",
        doc="The game's levels, dials, curves and encounters. Empty gives the starters.",
        file="*.toml",
        on_change=_follow_tuning,
    )
    record_playtest: bool = export(
        False, doc="Logs each encounter on the player's machine; see `zip_playtest_logs()`."
    )
    playtest_player: str = export(
        "", doc="Who the log says is playing, such as a bot. Empty gives this machine's random id."
    )
    adaptive: bool = export(
        True,
        doc="Whether the director moves. When off, the step stays 0.",
        group="Director",
        on_change=_check_again,
    )
    policy: str = _setting("policy")
    target: float = _setting("target")
    tolerance: float = _setting("tolerance")
    alpha: float = _setting("alpha")
    min_results: int = _setting("min_results")
    max_ease: int = _setting("max_ease")
    max_toughen: int = _setting("max_toughen")
    step_size: float = _setting("step_size")
    base_strength: float = _setting("base_strength")
    hold_step: bool = export(
        False,
        doc="While on, as in a tutorial or a set piece, results are not counted.",
        group="Director",
        on_change=lambda node: node.session.apply_hold(),
    )
    retune_saves: bool = export(
        False,
        doc="A loaded game takes these settings in place of its own. Its dials stay locked.",
        group="Director",
    )
    warn_when_pinned: bool = export(
        True,
        doc="Logs one warning if the director sits at a bound while the player stays off the aim.",
        group="Director",
    )

    encounter_started = signal(
        "Brings the `strength` to hold until the encounter ends, with `id`, `name`, `skill`, "
        "`step`, `adaptive`, `target`, `win_chance` and `par`.",
        encounter=dict,
    )
    encounter_ended = signal(
        "Brings `id`, `name`, `skill`, `won`, `fair`, `margin`, `score` and `counted`, and what "
        "the director made of it: `reason`, `change`, `step`, `state` and `average`.",
        result=dict,
    )
    stage_changed = signal("The score or the stage moved; see `get_stage()`.", stage=dict)
    level_changed = signal("The curve reached another level, up or down.", level=int)
    difficulty_changed = signal(
        "The director took a step. `reason` is `eased` or `toughened`.", step=int, reason=str
    )

    def __init__(self) -> None:
        self.session = Session(self)

    def new_game(self, dials: dict[str, str]) -> bool:
        """Starts afresh and locks the dials, such as `{"enemies": "hard"}`."""
        self.session.new_game(dials)
        return True

    def new_game_on(self, preset: str) -> bool:
        """`new_game()` with every dial on this level, and the preset's director settings."""
        self.session.new_game_on(preset)
        return True

    def begin_encounter(self, name: str = "") -> None:
        """Starts an encounter, named as in the tuning or not. See `encounter_started`."""
        self.session.game.begin_encounter(name)

    def end_encounter(self, won: Flag, fair: Flag = True, margin: float | None = None) -> None:
        """Ends the encounter. A result outside the player's control is not `fair` or counted.

        `margin` is how clear the result was, from 0 (by a hair) to 1, such as the winner's share
        of health left.
        """
        self.session.game.end_encounter(won, fair, margin)

    def end_scored_encounter(self, score: float, fair: Flag = True) -> None:
        """Ends an encounter that has a `par` in the tuning. It is won at par or better."""
        self.session.game.end_scored_encounter(score, fair)

    def get_win_chance(self, name: str = "") -> float:
        """This player's chance at the encounter now."""
        return self.session.game.win_chance(name)

    def pick_encounter(self, names: Any) -> str:
        """Of an array of names, the one whose chance lies nearest its aim."""
        if isinstance(names, str | Mapping) or not hasattr(names, "__iter__"):
            raise UsageError('names must be an array, such as ["bat", "wolf"]')
        return self.session.game.pick_encounter(map(str, names))

    def get_encounters(self) -> list[View]:
        """The tuning's encounters, each with `name`, `label` and `skill`."""
        return views.encounters_view(self.session.tuning())

    def report_target(self, hit: Flag) -> None:
        """Counts one target, hit or missed. A hit scores 1."""
        self.session.game.report_target(hit)
        self.session.announce_stage()

    def set_score(self, score: int) -> None:
        """Moves along the curve, for a game that keeps its own score."""
        self.session.game.progression.set_score(score)
        self.session.announce_stage()

    def get_stage(self, strength: float = 1.0) -> View:
        """The curve's fields, scaled by an encounter's `strength` and held within their limits.

        Also `level`, `score` and `level_progress` (0 to 1).
        """
        if not 0 < strength < math.inf:
            raise UsageError("strength must be above 0; pass the one from encounter_started")
        return views.stage_view(self.session.game, strength)

    def get_dial(self, axis: str, row: str) -> Any:
        """A row's value at this game's dials, such as `get_dial("enemies", "damage")`."""
        return row_value(self.session.game.difficulty, axis, row)

    def get_dials(self) -> View:
        """This game's `label`, and its `axes`, each with its `level` and `rows`."""
        return views.dials_view(self.session.game)

    def get_presets(self) -> list[View]:
        """The levels, easiest first, each with `name`, `label`, `description` and `target`."""
        return views.presets_view(self.session.tuning(), self.target)

    def get_target_for(self, dials: dict[str, str]) -> float:
        """The win rate that a game with these dials would aim for."""
        tuning = self.session.tuning()
        mix = tuning.choose(dials).values()
        return tuning.steering(self.session.settings(), self.adaptive, "", mix).settings.target

    def get_dial_table(self) -> list[View]:
        """Every dial, with what each of its `rows` reads at each level. It starts no game."""
        return views.dial_table_view(self.session.tuning())

    def describe_dials(self, dials: dict[str, str]) -> str:
        """The label that a game with these dials would have."""
        return self.session.tuning().difficulty(dials).label

    def get_curves(self) -> list[View]:
        """The curves on offer, each with `name`, `label`, `description` and `adaptive`."""
        return views.curves_view(self.session.tuning())

    def get_status(self, skill: str = "") -> View:
        """One skill's `step`, `state`, `average` and `estimate`, with the settings."""
        return views.status_view(self.session.game, skill)

    def get_wave_size(self) -> int:
        """The spawns in one wave, from the tuning's wave table."""
        return self.session.game.tuning.wave.spawns

    def is_wave_won(self, spawns_hit: int) -> bool:
        """Whether a wave in which this many spawns had a target hit is won."""
        return self.session.game.tuning.wave.is_won(spawns_hit)

    def resume(self) -> None:
        """The player returns after a break: the step stays and the streak is forgotten."""
        self.session.game.resume()
        self.session.announce_return()

    def restart(self) -> None:
        """Goes back to the start of the curve, keeping dials and step. Counts as a return."""
        self.session.game.restart()
        self.session.announce_stage(even_if_unchanged=True)
        self.session.announce_return()

    def save_state(self) -> str:
        """The game as JSON text. An encounter under way is left out."""
        return state_text.dump_state(self.session.game)

    def load_state(self, text: str, returning: bool = True) -> bool:
        """Carries on from `save_state()`. For a checkpoint pass `false`: nothing is forgotten."""
        self.session.load(state_text.parse_state(text), returning)
        return True

    def save_profile(self) -> str:
        """What is known of the player, as JSON text, for `load_profile()`."""
        return self.session.profile().model_dump_json()

    def load_profile(self, text: str) -> bool:
        """From now on, each new game starts from what is known of this player. "" is a new one."""
        self.session.load_profile(state_text.parse_profile(text))
        return True

    def get_playtest_folder(self) -> str:
        """Where `record_playtest` writes, as a path for `OS.shell_open()`. Made if missing."""
        from fairway.nodes.playtest_recorder import playtest_folder

        folder = playtest_folder()
        with suppress(OSError):  # recording says why
            folder.mkdir(parents=True, exist_ok=True)
        return str(folder)

    def zip_playtest_logs(self) -> str:
        """Puts this machine's logs into one zip for a tester to send, and gives its path."""
        from fairway.nodes.playtest_recorder import zip_logs

        return str(zip_logs())

    def _get_configuration_warnings(self) -> list[str]:
        warnings = dead_settings(self.session.settings()) if self.adaptive else []
        try:
            self.session.tuning().curve_name(self.curve)
        except UsageError as error:
            warnings += str(error).splitlines()
        return warnings
