from math import sin
from random import choice, uniform

from godot import (
    CircleShape2D,
    CollisionShape2D,
    Rect2,
    RigidBody2D,
    Sprite2D,
    Vector2,
    export,
    exposed,
)
from species import Habit, Species

LIFETIME_S = 12
OFF_SCREEN = 90


@exposed
class Creature(RigidBody2D):
    """Stings the fish, unless a dash has knocked it away."""

    species: Species = export()
    stings = True
    _age = 0.0
    _heading = Vector2()

    def enter(self, sea: Rect2, prey: Vector2, pace: float) -> None:
        """Start just outside `sea`, on a line that passes near `prey`."""
        x = min(max(prey.x + uniform(-380, 380), 40), sea.end.x - 40)
        if self.species.habit is Habit.CROSSES:
            side = choice((-1, 1))
            x = sea.get_center().x - side * (sea.size.x / 2 + OFF_SCREEN)
            self.position, direction = Vector2(x, prey.y + uniform(-60, 60)), Vector2(side, 0)
        elif self.species.habit is Habit.RISES:
            self.position, direction = Vector2(x, sea.end.y + OFF_SCREEN), Vector2.UP
        else:
            self.position, direction = Vector2(x, -OFF_SCREEN), Vector2(uniform(-0.4, 0.4), 1)
            self.gravity_scale, self.angular_velocity = 0.06 * pace, uniform(-2, 2)
            self.set_collision_mask_value(1, True)
        self.linear_velocity = self._heading = direction * self.species.speed * pace

    async def _ready(self) -> None:
        body: Sprite2D = self.get_node("Body")
        glow: Sprite2D = self.get_node("Glow")
        collider: CollisionShape2D = self.get_node("Shape")
        body.texture, body.flip_h = self.species.texture, self._heading.x < 0
        glow.modulate = self.species.glow
        circle = collider.shape = CircleShape2D()
        circle.radius = self.species.radius
        await self.get_tree().create_timer(LIFETIME_S, process_always=False).timeout
        await self.leave()

    def _physics_process(self, delta: float) -> None:
        self._age += delta
        if not self.stings:
            return
        if self.species.habit is Habit.RISES:
            self.linear_velocity = self._heading * (1 + 0.8 * sin(4 * self._age))
        elif self.species.habit is Habit.CROSSES:
            self.linear_velocity = self._heading + Vector2.DOWN * 70 * sin(5 * self._age)

    async def knock(self, push: Vector2) -> None:
        self.linear_velocity, self.angular_velocity = push, uniform(-9, 9)
        await self.leave()

    async def leave(self) -> None:
        self.stings = False
        fade = self.create_tween()
        fade.tween_property(self, "modulate:a", 0.0, 0.7)
        await fade.finished
        self.queue_free()
