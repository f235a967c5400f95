from godot import Area2D, CPUParticles2D, Node2D, Tween, Vector2, exposed, signal


@exposed
class Pearl(Area2D):
    """Waits for the fish, which is the only body on the layer that it watches."""

    taken = signal()

    async def _ready(self) -> None:
        shell: Node2D = self.get_node("Shell")
        sparks: CPUParticles2D = self.get_node("Sparks")
        appear = self.create_tween().set_trans(Tween.TRANS_BACK).set_ease(Tween.EASE_OUT)
        appear.tween_property(shell, "scale", Vector2.ONE, 0.4).from_(Vector2.ZERO)
        await self.body_entered
        shell.hide()
        sparks.restart()
        self.taken.emit()
        await sparks.finished
        self.queue_free()
