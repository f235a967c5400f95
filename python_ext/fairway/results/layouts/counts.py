"""A row of counts for a player and an encounter: `ana,wolf,5,2` for 2 wins in 5 attempts."""

from collections import defaultdict
from collections.abc import Sequence

from fairway.results.cells import OUTCOMES, CellError, Cells, ImpossibleRowError, share, whole
from fairway.results.headings import PASSED, WON, Tiers, spellings
from fairway.results.layouts.layout import Layout, Outcome

_COUNT = "n num nb no noof numof number numberof total count times level", "count total num"
HEADINGS: Tiers = [
    {
        "attempts": spellings(_COUNT[0], "attempts tries plays", _COUNT[1])
        | {"attemptcount", "trycount", "playcount"},
        "wins": spellings(_COUNT[0], "wins successes completes completions clears", _COUNT[1]),
        "losses": spellings(_COUNT[0], "losses fails failures defeats", _COUNT[1]),
    },
    {
        "attempts": spellings(_COUNT[0], "starts started played runs games", _COUNT[1]),
        "wins": spellings(_COUNT[0], "passes solves victories", _COUNT[1])
        | spellings(_COUNT[0], "win won success passed solved cleared completed", _COUNT[1])
        - (WON | PASSED),
        "losses": spellings(_COUNT[0], "deaths lost loss failed fail", _COUNT[1]),
    },
    {"result": WON, "win_rate": spellings("", "winrate passrate clearrate successrate", "")},
    {"result": PASSED},
]


def are_counts(roles: Cells, rows: Sequence[Cells]) -> bool:
    if "result" not in roles:
        return len(roles.keys() & {"attempts", "wins" if "wins" in roles else "win_rate"}) == 2 or (
            "losses" in roles and bool(roles.keys() & {"attempts", "wins"})
        )
    # Beside a result, counts may be a running record, and deaths need not be losses.
    if any(row["result"].isdigit() and int(row["result"][:9]) > 1 for row in rows):
        return bool(roles.keys() & {"attempts", "losses"})
    return "attempts" in roles and "wins" not in roles and not _numbers_the_attempts(rows)


def outcome(cells: Cells) -> Outcome:
    counted = (role for role in ("attempts", "wins", "result", "losses") if role in cells)
    counts = {role: _count(cells, role) for role in counted}
    attempts, losses = counts.get("attempts"), counts.get("losses", 0)
    wins = counts.get("wins", counts.get("result"))
    if attempts is None:
        return Outcome(wins or 0, losses)
    if wins is None:
        wins = attempts - losses if "losses" in counts else round(attempts * _win_rate(cells))
    if not 0 <= wins <= attempts:
        raise ImpossibleRowError(f"more {'wins' if wins > 0 else 'losses'} than attempts")
    return Outcome(wins, attempts - wins)


def _count(cells: Cells, role: str) -> int:
    if role == "result" and (won := OUTCOMES.get(cells[role].lower())) is not None:
        return won
    if cells[role].lower() in ("", "-", "na", "n/a", "null"):
        raise ImpossibleRowError("a count missing")
    if (count := whole(cells, role)) < 0:
        raise ImpossibleRowError("a count below 0")
    return count


def _win_rate(cells: Cells) -> float:
    if not (rate := share(cells["win_rate"])) >= 0:
        raise CellError("win_rate", "a share such as 0.7 or 70%")
    return rate


def _numbers_the_attempts(rows: Sequence[Cells]) -> bool:
    """Whether `attempts` goes 1, 2, 3 over a player's rows, each of which is then one attempt."""
    at_each, in_all = defaultdict(set), defaultdict(set)
    for row in rows:
        if row["attempts"].isdigit():
            number, player = int(row["attempts"][:9]), row.get("player")
            at_each[player, row.get("group"), row.get("encounter")].add(number)
            in_all[player].add(number)
    if sum(map(len, in_all.values())) == len(rows) > 3 * len(in_all):
        return all(max(own) - min(own) == len(own) - 1 for own in in_all.values())
    retried = [own for own in at_each.values() if max(own) > 1]
    in_steps = sum(len(own) > 1 and max(own) - min(own) == len(own) - 1 for own in retried)
    return 2 * in_steps >= len(retried)


LAYOUT = Layout(
    "one player's counts of attempts and wins",
    HEADINGS,
    lambda roles, rows: "player" in roles and are_counts(roles, rows),
    outcome,
    is_summed=True,
)
