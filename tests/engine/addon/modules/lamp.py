"""workshop.gd saves this as a project's module. Each kind of code says when it runs."""

from godot import Node2D, export, exposed


def ran(what, value=None):
    print("lamp ran", what)
    return value


@exposed
class Lamp(Node2D):
    watts = export(40, check=lambda watts: ran("check", watts), on_change=lambda _: ran("change"))
    _brightness = 1

    def __init__(self):
        self._height = 5
        self._half = ran("__init__", 7)

    @export(int)
    @property
    def brightness(self):
        return self._brightness

    @brightness.setter
    def brightness(self, value):
        self._brightness = ran("a setter", value)

    @export(int)
    @property
    def height(self):
        return self._height

    @height.setter
    def height(self, value):
        self._height = ran("a setter", value)

    @export(int)
    @property
    def doubled(self):
        return ran("a getter", self._half * 2)

    @doubled.setter
    def doubled(self, value):
        self._half = ran("a setter", value // 2)

    def worth(self) -> int:
        return ran("a method", 7)

    def flicker(self):
        ran("a handler")

    def _ready(self):
        ran("_ready")

    def _notification(self, what):
        ran("_notification")

    def _get_configuration_warnings(self):
        return ran("the warnings", [])
