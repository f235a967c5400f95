from godot import Node2D, export, exposed

from .names import shout


@exposed
class Enemy(Node2D):
    health = export(10)

    def cry(self):
        return shout("grr")
