"""A project's own Python node, which exercises the binding."""

import sys

from godot import Node, export, exposed, signal


@exposed
class Probe(Node):
    greeting: str = export("héllo")
    heard = signal(text=str)
    calls = 0

    def _ready(self):
        print("probe is ready")

    def _notification(self, what):
        self.last_notification = what

    def get_last_notification(self) -> int:
        return self.last_notification

    def echo(self, value):
        return value

    def shout(self, text: str, times: int = 2) -> str:
        print("python says", text)
        self.heard.emit(text)
        return text * times

    def length(self, text: str) -> int:
        return len(text)

    def count(self, items: list) -> int:
        return len(items)

    def name_of(self, node: Node) -> str:
        return node.name

    def fail(self) -> int:
        return 1 // 0

    def leave(self) -> None:
        sys.exit(3)

    def unsendable(self) -> dict:
        return {"fine": 1, "not": object()}

    def count_calls(self) -> None:
        def count(frame, event, argument):
            if event == "call" and frame.f_back is None:
                Probe.calls += 1

        sys.setprofile(count)

    def calls_counted(self) -> int:
        return Probe.calls
