"""The classes that are reloaded. Each version has another shape, default or behaviour."""

import asyncio
import sys
from contextlib import suppress

from godot import Node, Node2D, Object, Resource, Vector2, export, exposed, signal

VERSION = getattr(sys.modules[__name__], "VERSION", -1) + 1


@exposed
class Trinket(Resource):
    serial = export(0)
    inner: Resource = export()

    def __init__(self):
        self.notes = []

    def note(self, *arguments):
        self.notes = [*self.notes[-3:], arguments]

    async def watch(self, awaited):
        self.note(await awaited)


class Habits:
    """What an engine class and an attached script both do."""

    def note(self, *arguments):
        self.last = arguments

    def listen(self, to):
        to.connect(lambda *arguments: self.note(*arguments))

    async def nap(self):
        await self.get_tree().process_frame
        return self.trinket

    async def watch(self, awaited):
        try:
            self.note(await awaited)
            await self.nap()
        finally:
            self.rang.emit()

    async def chat(self, address):
        """It may be cancelled or freed at any point, and must leave no socket open."""
        reader, writer = await asyncio.open_connection(*address)
        try:
            writer.write(b"hello\n")
            async with asyncio.timeout(60):
                self.note(await reader.readline(), await asyncio.to_thread(int, "4"))
        finally:
            writer.close()

    async def race(self, first, second):
        async with asyncio.TaskGroup() as group:
            group.create_task(self.watch(first))
            with suppress(TimeoutError):
                self.note(await asyncio.wait_for(asyncio.gather(second, self.nap()), 0.002))


@exposed
class Critter(Habits, Node2D):
    trinket: Resource = export()
    pace = export(Vector2(VERSION % 2, 1))
    rang = signal()
    if VERSION % 3 == 0:
        extra: list[int] = export()

        def _process(self, delta):
            self.position += self.pace * delta

    def version(self) -> int:
        return VERSION


@exposed
class BigCritter(Critter):
    def _notification(self, what):
        self.notified = what


@exposed(guarded=True)
class GuardedCritter(Node):
    rang = signal()

    def keep(self, thing: Object) -> None:
        self.thing = thing
        self.rang.emit()
