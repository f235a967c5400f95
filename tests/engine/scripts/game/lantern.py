from torch import Torch

from godot import exposed


@exposed
class Lantern(Torch):
    def __init__(self):
        super().__init__()
        self.calls.append("lantern init")

    def _ready(self):
        super()._ready()
        self.calls.append("lantern")
