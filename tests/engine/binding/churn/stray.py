"""An attached script. Only the editor reloads those, so it stays as it is."""

import critters

from godot import Node2D, Resource, export, exposed, signal


@exposed
class Stray(critters.Habits, Node2D):
    trinket: Resource = export()
    steps: list[int] = export()
    rang = signal()

    def _process(self, delta):
        self.position.x += delta

    def version(self) -> int:
        return critters.VERSION
