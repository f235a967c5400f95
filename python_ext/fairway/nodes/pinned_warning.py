"""Tells the designer, once, that the director has run out of room."""

from fairway.director.pinning import RESULTS
from fairway.game.game import Game
from godot import push_warning

_WORDS = {
    "max_ease": ("easiest", "losing", "lower"),
    "max_toughen": ("hardest", "winning", "raise"),
}


class PinnedWarning:
    def __init__(self) -> None:
        self._given: set[tuple[str, str]] = set()

    def first_for(self, game: Game, skill: str) -> str:
        """The warning, the first time that this skill is pinned at a bound; else ""."""
        director = game.director_of(skill)
        bound = director.pinned
        if bound is None or (skill, bound) in self._given:
            return ""
        self._given.add((skill, bound))
        end, doing, move = _WORDS[bound]
        return (
            f"the director has been at its {end} step{skill and f' for {skill}'} for {RESULTS} "
            f"encounters or more, and the player is still {doing} more than aimed for. Raise "
            f"{bound} (now {getattr(director.settings, bound)}) or step_size, or {move} "
            "base_strength"
        )

    def log(self, warning: str) -> None:
        push_warning(f"FairwayDifficulty: {warning}")
