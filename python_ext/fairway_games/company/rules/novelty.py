"""What a visit would find on a lawn, and how much of that is new to the owner."""

from fairway_games.company.state.company import Company
from fairway_games.company.state.memory import LawnMemory
from fairway_games.company.tuning.lawns import Lawn
from fairway_games.company.tuning.things import Scene

_NOTICEABLY_MISSED = 0.02


def scene(company: Company, lawn: Lawn) -> Scene | None:
    """What the story has put on the lawn for the next visit."""
    if lawn.showpiece:
        return None
    return company.rules.households[lawn.id].scene_at(company.client(lawn.id).chapter + 1)


def remembered(company: Company, lawn: Lawn) -> LawnMemory:
    """Once someone else has mown, only the boards are left of the owner's last visit."""
    if lawn.showpiece:
        return LawnMemory()
    client = company.client(lawn.id)
    if client.memory.day == client.last_day:
        return client.memory
    return LawnMemory(scene=client.memory.scene, panes=client.memory.panes)


def what_is_new(company: Company, lawn: Lawn) -> list[str]:
    """Why mowing it now would be no plain repeat. Faded stripes and the weather do not count."""
    if lawn.showpiece:
        return [] if f"showpiece/{lawn.id}" in company.state.milestones else ["garden"]
    client, memory = company.client(lawn.id), remembered(company, lawn)
    now, before = scene(company, lawn), company.rules.households[lawn.id].scene_at(memory.scene)
    changes = {
        "garden": client.jobs == 0,
        "story": client.chapter < lawn.chapters and not client.asked,
        "things": _things(now) != _things(before),
        "request": client.chapter == lawn.request_after and not client.asked,
        "boards": bool(memory.panes),
        "rank": bool(memory.marks) and memory.missed >= _NOTICEABLY_MISSED,
    }
    return [change for change, holds in changes.items() if holds]


def _things(scene: Scene | None) -> list[tuple[str, str, int]]:
    return list(scene.things()) if scene else []
