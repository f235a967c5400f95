from godot import Node, exposed, signal


@exposed
class Lamp(Node):
    lit = signal(brightness=int)

    def __init__(self):
        self.frames = 0

    def _process(self, delta):
        self.frames += 1

    async def light_in(self, seconds):
        await self.get_tree().create_timer(seconds).timeout
        self.lit.emit(5)

    def blow(self):
        raise ValueError("the bulb blew")
