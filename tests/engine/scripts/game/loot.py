from godot import RefCounted, Resource, export, exposed

ended = []


@exposed
class Loot(Resource):
    gold = export(1)

    def worth(self):
        return self.gold * 2

    def remember(self, note):
        self.note = note

    def recall(self):
        return [self.note, ended]

    def _notification(self, what):
        if what == self.NOTIFICATION_PREDELETE and hasattr(self, "note"):
            ended.append(self.note)


@exposed
class Purse(RefCounted):
    def coins(self):
        return 3
