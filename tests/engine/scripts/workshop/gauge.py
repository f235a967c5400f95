from jewel import Jewel

from godot import Node, export, exposed


@exposed(tool=True)
class Gauge(Node):
    """Godot would leave this line alone, and indent the others with tabs."""

    jewel: Jewel = export()

    def __init__(self):
        self.readied = "by __init__"

    def reading(self):
        return doubled(self.jewel.worth)


def doubled(worth):
    return worth * 2
