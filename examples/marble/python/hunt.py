from math import tau
from random import uniform

from godot import (
    Area3D,
    Label,
    Node3D,
    PackedScene,
    PhysicsRayQueryParameters3D,
    Vector3,
    export,
    exposed,
    signal,
)

GEMS = 8
GROUND_LAYER = 1


@exposed
class Hunt(Node3D):
    """Lays a ring of gems on the ground, and another once they are all taken."""

    gem_scene: PackedScene = export()
    label: Label = export()
    found = 0

    async def _ready(self) -> None:
        await self.get_tree().physics_frame  # rays see the island from here on
        self._lay_gems()

    def _lay_gems(self) -> None:
        for index in range(GEMS):
            place = Vector3.FORWARD.rotated(Vector3.UP, index * tau / GEMS) * uniform(4, 9)
            above = place + 20 * Vector3.UP
            ray = PhysicsRayQueryParameters3D.create(above, place + Vector3.DOWN, GROUND_LAYER)
            hit = self.get_world_3d().direct_space_state.intersect_ray(ray)
            gem: Gem = self.gem_scene.instantiate()
            gem.position = hit["position"] + 0.7 * Vector3.UP
            gem.taken.connect(self._on_gem_taken)
            self.add_child(gem)

    async def _on_gem_taken(self) -> None:
        self.found += 1
        self.label.text = f"Gems: {self.found}"
        if self.found % GEMS == 0:
            await self.get_tree().create_timer(1, process_in_physics=True).timeout
            self._lay_gems()


@exposed
class Gem(Area3D):
    taken = signal()

    async def _ready(self) -> None:
        await self.body_entered
        self.taken.emit()
        rise = self.create_tween()
        rise.tween_property(self, "position", Vector3.UP * 3, 0.25).as_relative()
        await rise.finished
        self.queue_free()

    def _process(self, delta: float) -> None:
        self.rotate_y(2 * delta)
