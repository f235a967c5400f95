"""What is known of a player, kept from one game to the next."""

import math
from typing import Annotated

from pydantic import Field

from fairway.director.director import Director, DirectorState
from fairway.ratings.ability import Ability
from fairway.ratings.hardness import Learnt
from fairway.tuning.director_settings import DirectorSettings
from fairway.validation import Model, Range

FORMAT = 1
_MOST_LEVELS = 10


class Standing(Model):
    """Where the player's last game on one level, or one mix, left each skill."""

    dials: dict[str, str]
    preset: str
    settings: DirectorSettings
    adaptive: bool
    skills: dict[str, DirectorState]

    def is_on(self, other: "Standing") -> bool:
        return self.dials == other.dials and bool(self.dials or self.preset == other.preset)

    def introduce(self, skill: str, director: Director, adaptive: bool) -> None:
        """Starts a new game's `director` at the step that suits this player."""
        known, old, new = self.skills[skill], self.settings, director.settings
        if (old.step_size, old.base_strength) != (new.step_size, new.base_strength):
            # The game has been retuned: only the amount of help still means anything.
            scale = math.log1p(old.step_size) / math.log1p(new.step_size)
            step = min(max(round(known.step * scale), -new.max_ease), new.max_toughen)
            known = DirectorState(step=step, average=new.target, results=0)
        wanted = known.step + self._steps_withheld(known)
        step = min(max(wanted, -new.max_ease), new.max_toughen) if adaptive else 0
        evidence = known.evidence if old.policy == new.policy else None
        director.restore(
            known.model_copy(update={"step": step, "evidence": evidence, "pinning": None})
        )
        if known.ability:
            director.ability.stepped(step - known.step)
        director.resume()

    def _steps_withheld(self, known: DirectorState) -> int:
        """Those that the last director would have taken, had it been on and unbounded."""
        if known.ability is None:
            return 0
        ability = Ability()
        ability.restore(known.ability)
        steps = math.trunc(ability.lead().value / ability.step_worth)
        bound = self.settings.max_toughen if steps > 0 else -self.settings.max_ease
        return steps if not self.adaptive or known.step == bound else 0


class Profile(Model):
    format: Annotated[int, Range(1, FORMAT)] = FORMAT
    standings: list[Standing] = Field(default_factory=list)  # the latest last
    ratings: dict[str, Learnt] = Field(default_factory=dict)

    def standing_for(self, new: Standing) -> Standing | None:
        """The one on the same level, or else the latest: each level's aim allows for its dials."""
        same = [each for each in self.standings if each.is_on(new)]
        return next(reversed(same or self.standings), None)

    def after(self, latest: Standing, ratings: dict[str, Learnt]) -> "Profile":
        others = [each for each in self.standings if not each.is_on(latest)]
        return Profile(standings=[*others[1 - _MOST_LEVELS :], latest], ratings=ratings)
