"""The Python side of each chore. keeper.gd is the same in GDScript."""

from godot import Node, Node2D, PackedFloat32Array, Vector2, exposed, signal


@exposed
class Keeper(Node2D):
    counted = signal(sheep=int)

    def call_script(self, times: int) -> int:
        dog, total = self.get_node("Dog"), 0
        for turn in range(times):
            total = dog.one_more(turn)
        return total

    def find_node(self, times: int) -> Node | None:
        found = None
        for _ in range(times):
            found = self.get_node("Dog")
        return found

    def list_children(self, times: int) -> Node | None:
        last = None
        for _ in range(times):
            for child in self.get_children():
                last = child
        return last

    def pass_object(self, times: int) -> bool:
        dog, is_ours = self.get_node("Dog"), False
        for _ in range(times):
            is_ours = self.is_ancestor_of(dog)
        return is_ours

    def steer(self, times: int) -> Vector2:
        place, gate = Vector2(-40, 10), Vector2(900, 700)
        for _ in range(times):
            place += (gate - place).normalized() * 0.25
        return place

    def index_packed(self, times: int) -> float:
        grass = PackedFloat32Array([0.0] * 128)
        for turn in range(times):
            grass[turn & 127] = grass[3] + 0.5
        return grass[0]

    def make_node(self, times: int) -> None:
        for _ in range(times):
            Node().free()

    def emit(self, times: int) -> None:
        for turn in range(times):
            self.counted.emit(turn)

    def set_field(self, times: int) -> Vector2:
        for _ in range(times):
            self.position.y += 0.5
        return self.position
