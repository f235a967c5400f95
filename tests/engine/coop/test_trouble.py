from tests.engine.coop.players import MIX, Player, loopback_socket, sample_company

SAMPLE_RESULTS = 23
MISDEEDS = (
    "changing_a_dial",
    "spending_money",
    "calling_a_method",
    "moving_another_mower",
    "sending_an_object",
    "sending_garbage",
    "sending_too_much",
    "claiming_the_future",
    "flooding_with_pulses",
    "flooding_with_requests",
)


def start_a_job_for_two(godot, rests_from):
    host, guest = Player(godot, "Hana"), Player(godot, "Ada")
    host.give_save(sample_company())
    port, code = host.host()
    guest.find(port, code)
    guest.join()
    guest.get_ready()
    host.until_sees("2 of 2 ready")
    for player in (host, guest):
        player.do("set", "rests_from", rests_from)
    host.do("take_first_job")
    host.until(lambda state: state["lawn"]["mowers"][1], "saw the guest's mower")
    return host, guest, port, code


def test_a_misbehaving_guest_changes_nothing_and_stalls_nobody(godot):
    host, guest, port, code = start_a_job_for_two(godot, rests_from=0)
    before, saved = host.do("state"), host.saved()

    outcome = guest.do("misbehave", port, code, "joining_without_the_code")
    assert outcome == {"dropped": True, "was_in_the_job": False}
    for misdeed in MISDEEDS:
        tick = host.do("state")["lawn"]["tick"]
        outcome = guest.do("misbehave", port, code, misdeed)
        assert outcome == {"dropped": True, "was_in_the_job": True}, misdeed
        assert host.do("state")["lawn"]["tick"] > tick, misdeed
    hurried = guest.do("misbehave", port, code, "driving_too_fast")
    assert hurried["ticks"] >= 120
    assert hurried["inputs"] <= hurried["ticks"] * 1.02 + 60

    after = host.until(lambda state: len(state["seats"]) == 2, "was left with the honest guest")
    assert after["books"] == before["books"]
    assert after["books"]["dials"] == MIX
    assert settled(host.saved()) == settled(saved)
    assert after["lawn"]["mowers"][:2] == before["lawn"]["mowers"][:2]
    assert after["lawn"]["grass"] == before["lawn"]["grass"]
    seen = guest.until(lambda state: state["lawn"]["tick"] > after["lawn"]["tick"], "kept up")
    assert seen["lawn"]["times_astray"] == 0
    assert all(line.startswith("@@") for line in host.process.log.splitlines()[2:])
    guest.quit()


def test_a_killed_guest_rejoins_and_the_job_is_paid_but_not_counted(godot):
    host, guest, _, _ = start_a_job_for_two(godot, rests_from=0.7)
    saved = host.saved()
    host.until_mowing(1)
    guest.process.kill()
    killed_at = host.do("state")["lawn"]["tick"]
    again = Player(godot, "Ada")
    host.until(lambda state: state["lawn"]["tick"] > killed_at + 8 * 60, "played on")
    assert settled(host.saved()) == settled(saved)

    again.do("open_join_page")
    again.do("press_text", "Find the game")
    again.until_sees("What it changes")
    assert [seat["name"] for seat in again.join()["seats"]] == ["Hana", "Ada"]
    again.do("press_text", "Join the job")
    again.until(lambda state: state["in_job"], "rejoined the job")
    host.do("set", "rests_from", 2)

    truth, seen = (player.until_sees("does not count") for player in (host, again))
    assert seen["lawn"]["grass"] == truth["lawn"]["grass"]
    after = host.saved()
    assert after["company"]["stats"]["jobs"] == saved["company"]["stats"]["jobs"] + 1
    assert after["game"]["director"]["results"] == 0
    assert after["game"]["director"]["step"] == saved["game"]["director"]["step"]
    again.quit()
    host.quit()


def test_a_killed_host_loses_nothing_and_then_cannot_be_reached(godot):
    host, guest, _, code = start_a_job_for_two(godot, rests_from=0.3)
    books, saved = host.until_mowing(1)["books"], host.saved()
    host.process.kill()
    assert settled(host.saved()) == settled(saved)

    again = Player(godot, "Hana")
    again.do("open_slots")
    again.do("press_named", "Open")
    reopened = again.do("state")["books"]
    for key in ("name", "dials", "day"):
        assert reopened[key] == books[key]
    assert reopened["cash"] == host.saved()["company"]["books"]["cash"]
    assert reopened["stats"]["jobs"] == books["stats"]["jobs"]
    for key in ("offers", "bills"):
        assert {item["id"] for item in reopened[key]} >= {item["id"] for item in books[key]}
    assert (reopened["kept_job"]["crew"], reopened["bills"]) == (2, books["bills"])
    again.do("press_named", "Leave")
    with loopback_socket() as silent:
        again.do("open_join_page")
        again.do("find_game", "Hana", silent.getsockname()[1], code)
        again.until_sees("Nobody answered at that address.")
    again.quit()

    assert guest.until_sees("The connection to the host was lost.")["screen"] == "Title"
    guest.quit()


def settled(save):
    """What only a finished job changes."""
    game, company = save["game"], save["company"]
    # Opening a company starts the director's count again, but the file shows that only once saved.
    counted = game["director"]["results"] not in (0, SAMPLE_RESULTS)
    director = game["director"]["step"], counted
    offers = [offer["id"] for offer in company["offers"]]
    return game["dials"], director, company["day"], company["stats"]["jobs"], offers
