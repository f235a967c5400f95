from godot import Node, exposed

from .unit import Unit


@exposed
class Archer(Unit):
    _arrows = 2

    def _notification(self, what):
        if what in (Node.NOTIFICATION_PARENTED, Node.NOTIFICATION_PREDELETE):
            self.heard.append(f"archer {what}")

    def _get(self, name):
        return {"arrows": self._arrows, "both": "archer"}.get(name)

    def _set(self, name, value):
        if name == "arrows":
            self._arrows = value
        return name == "arrows"

    def _get_property_list(self):
        return [{"name": "arrows", "type": 2}]

    def _validate_property(self, described):
        if described["name"] == "armour":
            described["hint_string"] = "checked"

    def _property_can_revert(self, name):
        return name == "arrows"

    def _property_get_revert(self, name):
        return 2 if name == "arrows" else None
