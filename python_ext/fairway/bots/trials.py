"""What a bot is asked to play, and what it answers."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from fairway.game.events import Encounter


class Override(NamedTuple):
    """A value in place of the game's own: a dial's row, or a property of a node or resource."""

    owner: str
    key: str
    value: float | bool | str
    is_dial: bool


class Trial(NamedTuple):
    encounter: Encounter
    preset: str = ""  # empty leaves the dials as the game sets them
    override: Override | None = None

    def at(self, strength: float) -> "Trial":
        return self._replace(encounter=self.encounter._replace(strength=strength))


class Outcome(NamedTuple):
    won: bool
    score: float | None = None


Tick = Callable[[int], None]  # hears how many trials are done, several times a second
Play = Callable[[str, Sequence[Trial], Tick], list[Outcome]]  # has the named bot play them


def short_name(bot: str) -> str:
    return bot.rpartition("/")[2]
