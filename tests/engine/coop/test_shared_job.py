import time
from contextlib import ExitStack

import pytest

from tests.engine.coop.players import Player, sample_company
from tests.engine.coop.relay import Relay


def gather(godot):
    host, *guests = (Player(godot, name) for name in ("Hana", "Ada", "Ben", "Cleo"))
    host.give_save(sample_company())
    return host, guests, *host.host()


def mow_together(host, guests, ports, code, small_lawn=True):
    """The last guest connects once the lawn is part cut. Returns when the job began and ended."""
    *early, late = guests
    for guest, port in zip(early, ports, strict=False):
        guest.find(port, code)
        guest.join()
        guest.get_ready()
    late.do("open_join_page")
    before = host.until_sees("3 of 3 ready")
    began = time.monotonic()
    # However slow the machine, there is grass left for the last guest.
    for player in (host, *early):
        player.do("set", "rests_from", 0.4)
    host.do("take_first_job", small_lawn)
    host.until(lambda state: state["lawn"]["result"]["coverage"] > 0.02, "saw grass cut")
    late.do("find_game", late.name, ports[-1], code)
    late.until_sees("What it changes")
    late.join()
    late.do("press_text", "Join the job")
    host.until_mowing(3)
    for player in (host, *early):
        player.do("set", "rests_from", 2)
    truth = host.until_sees("Invoice", timeout=400)
    ended = time.monotonic()

    assert truth["lawn"]["finished"]
    assert truth["lawn"]["result"]["coverage"] >= 0.95
    assert all(mower["walked"] > 0 for mower in truth["lawn"]["mowers"])
    assert truth["lawn"]["job"]["crew"] == 3
    assert truth["lawn"]["job"]["strength"] == pytest.approx(1.1)
    assert truth["books"]["stats"]["jobs"] == before["books"]["stats"]["jobs"] + 1
    assert len(truth["books"]["bills"]) >= 10
    for guest in guests:
        seen = guest.until_sees("Invoice")
        for key in ("grass", "tick", "result", "mowers"):
            assert seen["lawn"][key] == truth["lawn"][key], (guest.name, key)
        assert seen["lawn"]["job"]["strength"] == truth["lawn"]["job"]["strength"]
        assert seen["lawn"]["times_astray"] == 0
        assert (seen["lawn"]["first_tick"] > 0) == (guest is late)
        assert seen["books"]["cash"] == truth["books"]["cash"]
        for shown, bill in zip(seen["books"]["bills"], truth["books"]["bills"], strict=True):
            assert shown == {key: bill[key] for key in ("id", "kind", "title", "status", "owed")}
        assert seen["texts"] == truth["texts"], "the review reads the same"
    return began, ended


def test_four_finish_one_lawn_alike_and_the_host_leaves(godot):
    host, guests, port, code = gather(godot)
    mow_together(host, guests, [port] * 3, code)
    assert host.saved()["game"]["director"]["results"] == 1
    host.quit()
    for guest in guests:
        assert guest.until_sees("The host has closed the game.")["screen"] == "Title"
        guest.quit()


@pytest.mark.parametrize("small_lawn", [True, pytest.param(False, marks=pytest.mark.soak)])
def test_the_same_over_a_slow_lossy_connection(godot, small_lawn):
    host, guests, port, code = gather(godot)
    with ExitStack() as stack:
        relays = [stack.enter_context(Relay(port, seed=seed)) for seed in range(3)]
        began, ended = mow_together(
            host, guests, [relay.port for relay in relays], code, small_lawn
        )
        for guest, relay in zip(guests, relays, strict=True):
            # 200 ms is 12 ticks, all of which the guest's own mower was ahead by.
            assert guest.do("state")["lawn"]["most_unconfirmed"] >= 12
            lost = sum(lost for *_, lost in relay.packets) / len(relay.packets)
            rate = relay.bytes_a_second(max(began, relay.packets[0][0]), ended)
            print(f"{guest.name}: {rate:.0f} B/s, peak {relay.busiest_second()}, lost {lost:.1%}")
            assert 0.02 < lost < 0.08
            assert rate < 30_000
            guest.quit()
    host.quit()
