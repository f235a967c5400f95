from creature import Creature
from godot import (
    Area2D,
    CharacterBody2D,
    Color,
    CPUParticles2D,
    Input,
    InputEvent,
    Node2D,
    Timer,
    Vector2,
    export,
    exposed,
    signal,
    start,
)

DASH_S = 0.3
SAFE_S = 1.5  # after a sting


@exposed
class Fish(CharacterBody2D):
    """The player."""

    speed = export(330.0, range=(100, 800), doc="In pixels a second.")
    dash_speed = export(850.0, range=(100, 2000))
    stung = signal()
    dashed = signal()
    knocked = signal("A dash has hit a creature.")

    _aim = Vector2.RIGHT
    _dash_left = _safe_left = 0.0

    def _ready(self) -> None:
        self._body: Node2D = self.get_node("Body")
        self._lantern: Node2D = self.get_node("Body/Lantern")
        self._touch: Area2D = self.get_node("Touch")
        self._wake: CPUParticles2D = self.get_node("Wake")
        self._breath: Timer = self.get_node("Breath")

    def _unhandled_input(self, event: InputEvent) -> None:
        if event.is_action_pressed("dash") and self._breath.is_stopped():
            self.velocity, self._dash_left = self._aim * self.dash_speed, DASH_S
            self._breath.start()
            self._wake.restart()
            self.dashed.emit()

    def _physics_process(self, delta: float) -> None:
        self._dash_left -= delta
        self._safe_left -= delta
        if wish := Input.get_vector("left", "right", "up", "down"):
            self._aim = wish.normalized()
        if self._dash_left <= 0:
            self.velocity = self.velocity.lerp(wish * self.speed, min(1, 6 * delta))
        self.move_and_slide()
        self._pose(delta)
        for body in self._touch.get_overlapping_bodies():
            if isinstance(body, Creature) and body.stings:
                self._meet(body)

    def _pose(self, delta: float) -> None:
        if self._aim.x:
            facing = Vector2(1 if self._aim.x > 0 else -1, 1)
            self._body.scale = self._body.scale.lerp(facing, min(1, 18 * delta))
        self._body.rotation = self._body.scale.x * self.velocity.y / 1200
        # The lantern is dim until the next dash is ready.
        self._lantern.modulate.a = 1 if self._breath.is_stopped() else 0.25

    def _meet(self, creature: Creature) -> None:
        away = self.position.direction_to(creature.position)
        if self._dash_left > 0:
            start(creature.knock(away * self.dash_speed * 0.6))
            self.knocked.emit()
        elif self._safe_left <= 0:
            self.velocity, self._safe_left = -away * self.dash_speed * 0.7, SAFE_S
            blink = self.create_tween().set_loops(5)
            blink.tween_property(self._body, "modulate", Color(1, 0.3, 0.3, 0.4), SAFE_S / 10)
            blink.tween_property(self._body, "modulate", Color.WHITE, SAFE_S / 10)
            self.stung.emit()
