from godot import Array, Node, exposed, signal


@exposed
class Bell(Node):
    heard: Array
    rang = signal(times=int)

    def hear(self, first=0, second=0):
        self.heard.append([first, second])

    def wire(self):
        self.rang.connect(self.hear.bind("bound"))
        self.rang.connect(self.set_name.bind("Rung").unbind(1))
        self.hear.call_deferred("later")
        self.hear.bindv(["last"]).call_deferred("later")
        self.add_child.call_deferred(Node())

    def unwire(self) -> int:
        self.rang.disconnect(self.hear.bind("bound"))
        return len(self.rang.get_connections())
