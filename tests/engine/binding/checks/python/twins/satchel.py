from godot import Node, export, exposed, signal


@exposed
class Satchel(Node):
    items: list[str] = export()
    prices: dict[str, int] = export()
    pockets: dict = export({"left": []})
    rows: list = export()
    notes: list[str] = ["first"]  # noqa: RUF012
    stowed = signal()

    def __init__(self):
        self._coins = [1]

    @export()
    @property
    def coins(self) -> list[int]:
        return self._coins

    @coins.setter
    def coins(self, coins):
        self._coins = coins

    def stow(self, item: str):
        self.items.append(item)
        self.stowed.emit()

    def stow_and_count(self, item: str) -> int:
        self.stow(item)
        return len(self.items)

    def remember(self):
        self._kept, self._left = self.items, self.pockets["left"]

    def stow_by_memory(self, item: str):
        self._kept.append(item)
        self._left.append(item)

    def take_from(self, other: Node) -> str:
        return other.items.pop()

    def start_afresh(self):
        self.items = ["new"]

    def earn(self):
        self._coins.append(len(self._coins) + 1)

    def change_rows(self, step: int, place: int):
        if step == 0 or not self.rows:
            self.rows.append([place])
        elif step == 1:
            self.rows.pop(place % len(self.rows))
        elif step == 2:
            self.rows.reverse()
        else:
            self.rows[place % len(self.rows)].append(place)

    def contents(self) -> list:
        return [self.items, self.prices, self.pockets, self.rows, self.notes, self._coins]
