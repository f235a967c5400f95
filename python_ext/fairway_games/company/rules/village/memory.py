"""What a job leaves behind in a household's garden."""

from fairway_games.company.rules import novelty
from fairway_games.company.rules.work.outcome import Outcome
from fairway_games.company.state.company import Company
from fairway_games.company.state.memory import LawnMemory


def keep(company: Company, outcome: Outcome) -> None:
    """Before the story moves on. A job left with no review starts afresh, but for its damage."""
    lawn, result = outcome.job.lawn, outcome.result
    if lawn.showpiece:
        return
    client, scene = company.state.clients[lawn.id], novelty.scene(company, lawn)
    if not outcome.stars:
        client.memory.panes = sorted({*client.memory.panes, *result.panes})
        return
    client.memory = LawnMemory(
        day=company.state.day,
        scene=scene.at if scene else 0,
        marks=result.marks,
        missed=1.0 - result.coverage,
        panes=sorted(set(result.panes)),
    )
