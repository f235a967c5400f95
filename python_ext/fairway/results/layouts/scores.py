"""A row for each attempt, with a score or a time in place of a result: `ana,run,1250`."""

import math

from fairway.results.cells import CellError, Cells, amount
from fairway.results.layouts.layout import Layout, Outcome
from fairway.results.results import UNJUDGED


def _outcome(cells: Cells) -> Outcome:
    if math.isnan(amount(cells["score"])):
        raise CellError("score", "a number, or a time such as 1:23.4")
    return Outcome(0, 0, UNJUDGED)


LAYOUT = Layout("one attempt's score", [], lambda roles, _: "score" in roles, _outcome)
