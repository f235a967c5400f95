"""A row for each attempt: `ana,wolf,win`."""

from fairway.results.cells import OUTCOMES, QUITS, YES_NO, CellError, Cells
from fairway.results.headings import RESULT
from fairway.results.layouts.layout import Layout, Outcome
from fairway.results.results import UNFINISHED

_OUTCOMES = {word: Outcome(won, not won) for word, won in OUTCOMES.items()}
_OUTCOMES |= dict.fromkeys(QUITS, Outcome(0, 0, UNFINISHED))
# Under a heading such as `died`, a yes is a loss.
_OUTCOMES_IF_LOST = _OUTCOMES | {word: Outcome(not lost, lost) for word, lost in YES_NO.items()}


def outcome(cells: Cells) -> Outcome:
    role, outcomes = ("result", _OUTCOMES) if "result" in cells else ("lost", _OUTCOMES_IF_LOST)
    if (found := outcomes.get(cells[role].lower())) is None:
        raise CellError(role, "win or loss, or 1 or 0")
    return found


LAYOUT = Layout(
    "one attempt", RESULT, lambda roles, _: "result" in roles or "lost" in roles, outcome
)
