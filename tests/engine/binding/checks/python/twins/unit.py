from godot import Array, Node, exposed


@exposed
class Unit(Node):
    heard: Array
    rank: int = 1
    _armour = 1

    def _notification(self, what):
        if what in (Node.NOTIFICATION_PARENTED, Node.NOTIFICATION_PREDELETE):
            self.heard.append(f"unit {what}")

    def _get(self, name):
        return {"armour": self._armour, "both": "unit", "rank": -1}.get(name)

    def _set(self, name, value):
        if name == "armour":
            self._armour = value
        return name in ("armour", "rank")

    def _get_property_list(self):
        return [{"name": "armour", "type": 2}]

    def _property_can_revert(self, name):
        return name == "armour"

    def _property_get_revert(self, name):
        return 1 if name == "armour" else None
