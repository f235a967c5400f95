"""A guarded class, and so each of Fairway's nodes, treats Python as it treats GDScript."""

import threading

from runner import expect_error

from godot import Dictionary, FairwayDifficulty, Node, export, exposed, signal


def _not_negative(coins):
    if coins < 0:
        raise ValueError("must be 0 or more")
    return coins


@exposed(guarded=True, plain_errors=ValueError)
class Till(Node):
    coins: int = export(
        0, check=_not_negative, on_change=lambda till: till.counted.append(till.coins)
    )
    paid = signal(coins=int)

    def __init__(self):
        self.counted = []

    def pay(self, coins: int = 1, times: int = 1) -> int:
        for _ in range(times):
            self.paid.emit(coins)
            self.coins += coins
        return self.coins

    def pay_or_not(self, coins: int) -> str:
        try:
            self.pay(coins)
        except ValueError:
            return "caught"
        return "paid"

    def _hidden(self) -> None: ...


@exposed
class DoubleTill(Till):
    def pay(self, coins: int = 1, times: int = 1) -> int:
        return super().pay(2 * coins, times)


def test_signals_come_after_the_change_and_before_the_call_returns(scene):
    scene.add_child(till := Till())
    heard = []
    till.paid.connect(lambda coins: heard.append((coins, till.coins)))
    assert till.pay(times=2) == 2
    assert heard == [(1, 2), (1, 2)]
    assert till.counted == [1, 2]
    assert not till.has_method("_hidden")


def test_an_override_runs_once(scene):
    scene.add_child(till := DoubleTill())
    assert (till.pay(3), till.call("pay", 1)) == (6, 8)


def test_misuse_is_logged_outside_and_raised_inside(scene):
    scene.add_child(till := Till())
    expect_error("Till.pay(): must be 0 or more")
    assert till.pay(-1) == 0
    expect_error("Till.coins: must be 0 or more")
    till.coins = -1
    assert (till.pay_or_not(-1), till.coins) == ("caught", 0)


def test_a_python_thread_is_refused(scene):
    scene.add_child(till := Till())
    expect_error("main thread only")
    worker = threading.Thread(target=till.pay)
    worker.start()
    worker.join()
    assert till.coins == 0


async def test_fairways_nodes_take_and_give_the_engines_values(scene):
    scene.add_child(difficulty := FairwayDifficulty())
    assert difficulty.new_game(Dictionary(money="hard"))
    assert isinstance(difficulty.get_stage(), Dictionary)
    expect_error("FairwayDifficulty.load_state()")
    assert difficulty.load_state("not a save") is False
    difficulty.call_deferred("begin_encounter")
    assert (await difficulty.encounter_started)["id"] == 1
