"""Plays through the input map: straight into creatures, then to the ending while dashing."""

import json
import random

from creature import Creature
from godot import Input, InputEventAction, Node, exposed, load
from pearl import Pearl


def press(action):
    for pressed in (True, False):
        event = InputEventAction()
        event.action, event.pressed = action, pressed
        Input.parse_input_event(event)


def steer(direction):
    for less, more, amount in (("left", "right", direction.x), ("up", "down", direction.y)):
        Input.action_press(less, max(0, -amount))
        Input.action_press(more, max(0, amount))


def is_there(swimmer):
    return swimmer.stings if isinstance(swimmer, Creature) else swimmer.get_node("Shell").visible


@exposed
class Bot(Node):
    async def _ready(self):
        random.seed(1)
        self.reef = reef = load("res://reef.tscn").instantiate()
        self.add_child(reef)
        self.seen = seen = {"cards": [], "phases": [], "knocks": []}
        self.species = set()
        reef.pacer.phase_changed.connect(seen["phases"].append)
        reef.fish.knocked.connect(lambda: seen["knocks"].append(reef.dive))
        await self.play_until(lambda: reef.difficulty.get_status()["step"] < 0, Creature)
        seen["notice"] = reef.hud.get_node("%Waters").text
        seen["eased_pace"] = reef._stage["pace"]
        await self.play_until(lambda: "The trench is lit" in seen["cards"], Pearl)
        seen["species"] = sorted(self.species)
        print("@@seen", json.dumps(seen))
        self.get_tree().quit()

    async def play_until(self, done, wanted):
        fish, tree = self.reef.fish, self.get_tree()
        while not done() or tree.paused:
            await tree.process_frame
            if tree.paused:
                self.seen["cards"].append(self.reef.hud.get_node("%Title").text)
                press("confirm")
                await tree.process_frame
            near = self.reef.swimmers.get_children()
            near = sorted(near, key=lambda each: each.position.distance_to(fish.position))
            creatures = [each for each in near if isinstance(each, Creature)]
            self.species.update(each.species.resource_path for each in creatures)
            if goals := [each for each in near if isinstance(each, wanted) and is_there(each)]:
                steer(fish.position.direction_to(goals[0].position))
            in_danger = creatures and creatures[0].position.distance_to(fish.position) < 90
            if in_danger and wanted is Pearl:
                press("dash")
