"""Godot processes that play co-op through the real screens, all on 127.0.0.1."""

import json
import socket
import time
from pathlib import Path

MIX = {"money": "hard", "machine": "relaxed", "mishaps": "normal"}
LABEL = "Custom: Money Hard · Machine Relaxed · Mishaps Normal"
_SAMPLE = Path(__file__).parents[2] / "samples/companies/format-1.json"


def loopback_socket():
    opened = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
    opened.bind(("127.0.0.1", 0))
    return opened


def free_port():
    with loopback_socket() as opened:
        return opened.getsockname()[1]


def sample_company():
    """Day 16, with bills to pay and the director a step up, as a Custom game."""
    save = json.loads(_SAMPLE.read_text("utf-8"))
    save["game"]["dials"] = MIX
    return json.dumps(save)


class Player:
    """`do` calls a method of puppet/coop_player.gd."""

    def __init__(self, godot, name, desktop=None):
        self.name = name
        self._saves = godot.user_dir(name) / "companies"
        self._orders = godot.user_dir(name) / f"orders-{time.monotonic_ns()}"
        self._orders.mkdir(parents=True)
        self._count = 0
        scene = "res://tests/engine/coop/puppet/puppet.tscn"
        self.process = godot.start(
            "--max-fps", 30, scene, "--", self._orders, player=name, desktop=desktop
        )

    def order(self, method, *arguments):
        draft = self._orders / "draft"
        draft.write_text(json.dumps([method, *arguments]))
        draft.rename(self._orders / f"{self._count}.json")
        self._count += 1

    def do(self, method, *arguments):
        self.order(method, *arguments)
        answer = json.loads(self.process.wait_for(rf"^@@answer {self._count - 1} (.*)\n")[1])
        self.process.check_log()
        assert not answer["problems"], f"{self.name}: {answer}"
        return answer["value"]

    def until(self, condition, what, timeout=120):
        """Returns the first state for which the condition holds."""
        deadline = time.monotonic() + timeout
        while not condition(state := self.do("state")):
            assert time.monotonic() < deadline, f"{self.name} never {what}: {state['texts']}"
            time.sleep(0.2)
        return state

    def until_sees(self, text, timeout=120):
        return self.until(lambda state: text in "\n".join(state["texts"]), f"saw {text}", timeout)

    def until_mowing(self, seat):
        def is_moving(state):
            mower = state["in_job"] and state["lawn"]["mowers"][seat]
            return mower and mower["walked"] > 0

        return self.until(is_moving, f"saw seat {seat} move")

    def give_save(self, text):
        self._saves.mkdir(exist_ok=True)
        (self._saves / "1.json").write_text(text, "utf-8")

    @property
    def save(self):
        (only,) = (path for path in self._saves.glob("*.json") if "." not in path.stem)
        return only

    def saved(self):
        return json.loads(self.save.read_text("utf-8"))

    def host(self):
        """Opens the last company to friends. Returns the port and the code."""
        port = free_port()
        self.do("offer_company")
        code = self.do("start_hosting", self.name, port)
        self.do("press_text", "Back to work")
        return port, code

    def find(self, port, code):
        self.do("open_join_page")
        self.do("find_game", self.name, port, code)
        return self.until_sees("What it changes")

    def join(self):
        self.do("press_text", "Join")
        return self.until_sees("Suggest a job")

    def get_ready(self):
        self.do("press_named", "Ready")

    def quit(self):
        """Quits the game, which must leave a clean log."""
        self.order("quit")
        self.process.finish()
