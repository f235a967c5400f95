"""What sets one modelled owner apart from another."""

from dataclasses import dataclass
from typing import Literal

from fairway_games.company.tuning.kinds import TOOLS


@dataclass(slots=True, frozen=True)
class Habits:
    """The defaults are the typical owner's."""

    repairs_below: float = 0.28  # a part's condition
    care_at: float = 1.0  # the share of an interval used
    does_it_themselves: bool = True
    haggles_above: float = 0.55  # the chance of success
    bold_when_offers: int = 99  # how many must be on the phone before risking a hang-up
    muscle_margin: float = 0.03  # trains to this far past the last mark
    defenders_at: float = 0.4  # the ears gauge
    upgrade_step: float = 1.15  # the least gain in reach worth buying
    buys_used: bool = False
    looks_over: bool = False
    delivers_flyers: bool = True
    picks_best_offer: bool = True
    tools: tuple[str, ...] = TOOLS
    mows_patterns: bool = True  # other than one that a story asks for
    mows_showpieces: bool = True
    visits_grandma: bool = True
    signs_contracts: bool = True
    books_ahead: bool = True
    hires: bool = True
    mows_routine: Literal["never", "if nobody will", "always"] = "if nobody will"
    takes_rush: bool = True
    takes_care_when_asked: bool = True  # for a request; everyone does at the second try
    prefers: tuple[str, ...] = ()  # stages to build as soon as they are open, before the others
    stall_skill: float = 0.6


HABITS = {
    "careful": Habits(
        repairs_below=0.33,
        care_at=0.9,
        haggles_above=0.5,
        bold_when_offers=4,
        muscle_margin=0.05,
        defenders_at=0.15,
        upgrade_step=1.3,
        buys_used=True,
        looks_over=True,
        takes_rush=False,
        stall_skill=0.9,
    ),
    "typical": Habits(),
    "careless": Habits(
        repairs_below=0.1,
        care_at=1.8,
        does_it_themselves=False,
        haggles_above=1.0,
        bold_when_offers=3,
        muscle_margin=-0.3,
        defenders_at=0.9,
        buys_used=True,
        delivers_flyers=False,
        picks_best_offer=False,
        tools=("strimmer", "ride_on"),
        takes_care_when_asked=False,
        books_ahead=False,
        stall_skill=0.2,
    ),
}
