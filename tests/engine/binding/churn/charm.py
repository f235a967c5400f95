"""A script on a resource."""

from godot import Resource, export, exposed


@exposed
class Charm(Resource):
    serial = export(0)
    inner: Resource = export()

    def note(self, *arguments):
        self.last = arguments

    async def watch(self, awaited):
        self.note(await awaited)
