import sys
from fractions import Fraction
from pathlib import Path

from godot import EngineDebugger, Node, Vector2, export, exposed

TAX = 2


def taxed(price):
    total = price + TAX  # in taxed
    return round(total)


@exposed
class Till(Node):
    rate = export(3)
    frames = 0

    def _ready(self):
        print("watchers", [sys.monitoring.get_tool(tool) for tool in range(6)])
        self.takings = self.sell(4)  # selling
        self.get_node("Nowhere")  # refused

    def sell(self, count):
        where, share = Vector2(1, 2), Fraction(1, 3)
        prices = [self.rate * each for each in range(count)]  # listing
        first = taxed(prices[1])  # first
        second = taxed(prices[2])  # second
        return first + second, where, share  # summing

    def _process(self, delta):
        self.frames += 1  # counting
        if self.frames == 2 and EngineDebugger.is_active():
            lines = Path(__file__).read_text().splitlines()
            EngineDebugger.insert_breakpoint(
                next(n for n, line in enumerate(lines, 1) if line.endswith("# counting")),
                "res://till.py",
            )
        elif self.frames > 2 and not EngineDebugger.is_active():
            self.get_tree().quit()

    def finish(self):
        self.set_process(False)
        self.call_deferred("close")

    def close(self):
        self.get_tree().quit()
        breakpoint()  # asking
        taxed("a word")  # failing
