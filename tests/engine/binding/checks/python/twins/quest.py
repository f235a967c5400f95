from godot import Array, Engine, RefCounted, exposed, load, signal


@exposed
class Quest(RefCounted):
    finished = signal()

    async def follow(self, log: Array):
        await self.finished
        log.append("followed")

    async def follow_in_steps(self, log: Array):
        await self.follow(log)

    async def follow_after_a_closure(self, log: Array):
        log.append(all(self.is_class(name) for name in ["Object"]))
        await self.finished

    async def follow_a_bell(self, bell, log: Array):
        bell.connect(lambda: self.finished.emit(), self.CONNECT_ONE_SHOT)
        await self.follow(log)

    async def wait_for(self, awaited, log: Array):
        await awaited
        log.append("waited")

    async def answer(self) -> int:
        for _ in range(3):
            await Engine.get_main_loop().process_frame
        return 42

    def roll(self) -> int:
        return load("res://twins/dice.gd").new().sides()

    async def roll_slowly(self) -> int:
        return await load("res://twins/dice.gd").new().sides_later()
