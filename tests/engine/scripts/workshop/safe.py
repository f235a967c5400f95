from jewel import Jewel

from godot import Node, Node2D, export, exposed, signal


@exposed
class Safe(Node2D):
    gold = export(10, on_change=lambda self: print("code ran: on_change"))
    jewels: list[Jewel] = export()
    door: Node = export()
    guards: list[Node] = export()
    opened = signal()

    def __init__(self):
        print("code ran: __init__")

    def _ready(self):
        print("code ran: _ready")

    def _on_door_hidden(self, guards):
        print("code ran: handler")

    def _notification(self, what):
        print("code ran: _notification")

    def _get_configuration_warnings(self):
        print("code ran: warnings")

    @export(int)
    @property
    def code(self):
        print("code ran: getter")

    @code.setter
    def code(self, value):
        print("code ran: setter")
