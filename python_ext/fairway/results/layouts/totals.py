"""A row of totals for an encounter, over all players: `wolf,460,437`."""

from fairway.results.cells import Cells, ImpossibleRowError, whole
from fairway.results.headings import Tiers, spellings
from fairway.results.layouts import counts
from fairway.results.layouts.layout import Layout, Outcome

_PEOPLE = "players users testers"
_HEADINGS: Tiers = [
    *counts.HEADINGS,
    {
        "players": spellings("n num total unique", _PEOPLE, "started reached count"),
        "winners": spellings(_PEOPLE, "won completed passed cleared", "") - {"won", "completed"}
        | {"winners"},
    },
]


def _outcome(cells: Cells) -> Outcome:
    outcome = counts.outcome(cells)
    players, winners = (
        whole(cells, role) if cells.get(role) else None for role in ("players", "winners")
    )
    if players is not None and not 0 <= (winners or 0) <= players:
        raise ImpossibleRowError("more winners than players")
    return outcome._replace(players=players, winners=winners)


LAYOUT = Layout(
    "an encounter's totals over all players",
    _HEADINGS,
    lambda roles, rows: "encounter" in roles and counts.are_counts(roles, rows),
    _outcome,
    is_summed=True,
    has_players=False,
)
