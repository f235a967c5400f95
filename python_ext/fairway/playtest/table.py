"""The table of encounters, worded once for the terminal, the page and the editor."""

from fairway.playtest.report import EncounterReport
from fairway.playtest.words import percent

HEADINGS = ("Encounter", "Players", "Attempts", "Won", "Retries", "Stopped", "Rating", "Flags")
LEGEND = (
    "Won has its 95% interval. Retries are the losses before a first win. Stopped counts players "
    "whose last encounter it was. A higher rating is harder: at 0 an average player wins 7 in 10."
)
NOTHING_TO_CHANGE = "Nothing stands out: no spike, no wall, and no encounter that nobody loses."


def cells(each: EncounterReport) -> list[str]:
    interval = f"{each.win_rate_low * 100:.0f}–{each.win_rate_high * 100:.0f}"
    return [
        each.label,
        f"{each.players:,}",
        f"{each.attempts:,}",
        f"{percent(each.win_rate)} ({interval})" if each.attempts else "–",
        "–" if each.retries is None else f"{each.retries:.1f}",
        f"{each.stopped:,}",
        f"{each.rating:+z.1f} ± {each.rating_high - each.rating:.1f}" if each.attempts else "–",
        ", ".join(flag.title for flag in each.flags),
    ]
