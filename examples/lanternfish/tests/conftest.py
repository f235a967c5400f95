import random

import pytest

from godot import InputEventAction, load


@pytest.fixture(autouse=True)
def same_dice():
    random.seed(1)


@pytest.fixture
def press(tree):
    """`press("dash")` sends the action to the game, as its key would."""

    def press(action):
        event = InputEventAction()
        event.action, event.pressed = action, True
        tree.root.push_input(event)

    return press


@pytest.fixture
def add(tree):
    """`add("fish", position=...)` puts that scene in the tree, with those properties."""

    def add(scene, **properties):
        node = load(f"res://{scene}.tscn").instantiate()
        for name, value in properties.items():
            setattr(node, name, value)
        tree.root.add_child(node)
        return node

    return add
