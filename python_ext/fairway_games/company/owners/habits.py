"""What sets one modelled owner apart from another."""

from typing import NamedTuple


class Habits(NamedTuple):
    repairs_below: float  # a part's condition
    care_at: float  # the share of an interval used
    does_it_themselves: bool
    haggles_above: float  # the chance of success
    bold_when_offers: int  # how many must be on the phone before risking a hang-up
    muscle_margin: float  # trains to this far past the last mark
    defenders_at: float  # the ears gauge
    upgrade_step: float  # the least gain in reach worth buying
    buys_used: bool
    looks_over: bool
    delivers_flyers: bool
    picks_best_offer: bool


HABITS = {
    "careful": Habits(0.33, 0.9, True, 0.5, 4, 0.05, 0.15, 1.3, True, True, True, True),
    "typical": Habits(0.28, 1.0, True, 0.55, 99, 0.03, 0.4, 1.15, False, False, True, True),
    "careless": Habits(0.1, 1.8, False, 1.0, 3, -0.3, 0.9, 1.15, True, False, False, False),
}
