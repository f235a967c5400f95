from godot import Node, exposed


@exposed
class Fighter(Node):
    def damage(self, bonus: int = 0) -> int:
        return 1 + bonus

    def loot(self) -> list[str]:
        return []

    def attack(self) -> list:
        return [self.damage() * 2, self.damage(bonus=1), self.loot() + ["coin"]]  # noqa: RUF005

    def size_up(self, other: Node) -> int:
        return other.damage()

    async def rest(self) -> int:
        return 1

    async def recover(self) -> int:
        return await self.rest() + 10
