"""What the stall's screens are told."""

from typing import TypedDict

from fairway_games.clicker.stall import Go, judge


class VerdictView(TypedDict):
    """`percent` is of hits among hits, missed targets and stray clicks. `medal` may be empty."""

    percent: int
    medal: str
    prizes: list[str]


def verdict_view(go: Go) -> VerdictView:
    verdict = judge(go)
    return {"percent": go.percent, "medal": verdict.medal, "prizes": list(verdict.prizes)}
