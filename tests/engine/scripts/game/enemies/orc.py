from enemies.enemy import Enemy

from godot import export, exposed


@exposed
class Orc(Enemy):
    rage = export(1)

    def __init__(self, nickname=""):
        self.nickname = nickname

    def cry(self):
        return f"{super().cry()} {self.nickname}".strip()
