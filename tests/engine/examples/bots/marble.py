"""Rolls to the gems of one ring and part of the next, then off the island."""

import json
import random

from godot import Input, Node, Vector3, exposed, load
from hunt import Gem


def steer(direction):
    for less, more, amount in (("left", "right", direction.x), ("up", "down", direction.z)):
        Input.action_press(f"ui_{less}", max(0, -amount))
        Input.action_press(f"ui_{more}", max(0, amount))


@exposed
class Bot(Node):
    async def _ready(self):
        random.seed(1)
        hunt = load("res://hunt.tscn").instantiate()
        self.add_child(hunt)
        marble, camera = hunt.get_node("Marble"), hunt.get_node("Camera")
        while hunt.found < 10:
            await self.get_tree().physics_frame
            if gems := [child for child in hunt.get_children() if isinstance(child, Gem)]:
                way = gems[0].position - marble.position
                steer((way - 0.4 * marble.linear_velocity).normalized())
        seen = {
            "label": hunt.label.text,
            "on_screen": [*camera.unproject_position(marble.position)],
        }
        steer(Vector3.RIGHT)
        for inside in (True, False):
            while (marble.position.x < 13) == inside:
                await self.get_tree().physics_frame
        seen["back_at"] = [*marble.position.round()]
        print("@@seen", json.dumps(seen))
        self.get_tree().quit()
