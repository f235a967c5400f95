"""The FairwayDifficulty node. Its docstrings are the editor's help."""

import math
from typing import Any

from fairway.binding import Node, export, exposed, in_editor, signal
from fairway.difficulty import state_text
from fairway.difficulty.dead_settings import dead_settings
from fairway.difficulty.dial_table import row_value
from fairway.difficulty.game import DEFAULT_CURVE
from fairway.difficulty.tuning_file import TuningError
from fairway.nodes.difficulty_session import Session
from fairway.nodes.difficulty_views import View, curves_view, dials_view, stage_view, status_view
from fairway.nodes.setting_properties import setting


def _curve_names(node: "FairwayDifficulty") -> list[str]:
    try:
        return list(node.session.tuning().curves)
    except TuningError:
        return []  # the configuration warning says why


@exposed(plain_errors=ValueError)
class FairwayDifficulty(Node):
    """Progression curves, an adaptive director and difficulty dials locked at new game.

    Call `begin_encounter()` when a fight, wave or job starts, scale it by the `strength` that
    `encounter_started` brings, and call `end_encounter(won)` when it is over.

    A running game keeps the properties it started with; `new_game()` applies the current ones.
    Misuse logs an error and changes nothing.
    """

    curve: str = export(
        DEFAULT_CURVE,
        doc="The progression curve, by its name in the tuning.",
        suggestions=_curve_names,
    )
    tuning_path: str = export(
        "", doc="A TOML file that overrides the shipped curves and dials.", file="*.toml"
    )
    adaptive: bool = export(
        True, doc="Whether the director moves. When off, strength stays 1.", group="Director"
    )
    policy: str = setting("policy")
    target: float = setting("target")
    tolerance: float = setting("tolerance")
    alpha: float = setting("alpha")
    min_results: int = setting("min_results")
    max_ease: int = setting("max_ease")
    max_toughen: int = setting("max_toughen")
    step_size: float = setting("step_size")

    encounter_started = signal(
        "Brings `id`, `step`, `adaptive` and the `strength` to hold until the encounter ends.",
        encounter=dict,
    )
    encounter_ended = signal(
        "Brings `id`, `won`, `fair` and `counted`, and what the director made of it: `reason`, "
        "`change`, `step`, `state` and `average`.",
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
        """Wipes everything and locks the dials, such as `{"money": "hard"}`. `{}` is Normal."""
        self.session.new_game(dials)
        return True

    def begin_encounter(self) -> None:
        """Starts an encounter. Its strength arrives with `encounter_started`."""
        self.session.game.begin_encounter()

    def end_encounter(self, won: bool, fair: bool = True) -> None:
        """Ends the encounter. A result outside the player's control is not `fair` or counted."""
        self.session.game.end_encounter(won, fair)

    def report_target(self, hit: bool) -> None:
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
            raise ValueError("strength must be above 0; pass the one from encounter_started")
        return stage_view(self.session.game, strength)

    def get_dial(self, axis: str, row: str) -> Any:
        """A row's value at this game's dials, such as `get_dial("machine", "wear")`."""
        return row_value(self.session.game.difficulty, axis, row)

    def get_dials(self) -> View:
        """This game's `label`, and its `axes`, each with its `level` and `rows`."""
        return dials_view(self.session.game)

    def get_curves(self) -> list[View]:
        """The curves on offer, each with `name`, `label`, `description` and `adaptive`."""
        return curves_view(self.session.tuning())

    def get_status(self) -> View:
        """For showing the player: `step`, `state`, `average`, `last_change` and the settings."""
        return status_view(self.session.game)

    def get_wave_size(self) -> int:
        """The spawns in one wave, from the tuning's wave table."""
        return self.session.game.tuning.wave.spawns

    def is_wave_won(self, spawns_hit: int) -> bool:
        """Whether a wave in which this many spawns had a target hit is won."""
        return self.session.game.tuning.wave.is_won(spawns_hit)

    def resume(self) -> None:
        """The player returns after a break: the step stays and the streak is forgotten."""
        self.session.game.director.resume()
        self.session.announce_return()

    def restart(self) -> None:
        """Goes back to the start of the curve, keeping dials and step. Counts as a return."""
        self.session.game.restart()
        self.session.announce_stage(even_if_unchanged=True)
        self.session.announce_return()

    def save_state(self) -> str:
        """The game as JSON text. An encounter under way is left out."""
        return state_text.dump_state(self.session.game)

    def load_state(self, text: str) -> bool:
        """Carries on from `save_state()`, with its dials and settings. Counts as a return."""
        self.session.adopt(state_text.load_state(self.session.tuning(), text))
        return True

    def _property_changed(self, name: str) -> None:
        if in_editor():
            self.godot.call("update_configuration_warnings")
            if name == "tuning_path":
                self.godot.call("notify_property_list_changed")

    def _get_configuration_warnings(self) -> list[str]:
        warnings = dead_settings(self.session.settings()) if self.adaptive else []
        try:
            self.session.tuning().curve(self.curve)
        except ValueError as error:
            warnings += str(error).splitlines()
        return warnings
