from tests.engine.coop.players import LABEL, MIX, Player

NORMAL = dict.fromkeys(MIX, "normal")


def household_bill(state):
    return state["books"]["upcoming"]["household"]["amount"]


def test_a_custom_mix_shows_on_the_slot_the_join_page_and_the_lobby(godot):
    """Check D1, with the guest on a gamepad."""
    host, guest = Player(godot, "Hana"), Player(godot, "Ada")
    guest.order("found_company", "Plain", "normal", 7)
    host.do("found_company", "[b]Mixed[/b] {day}", MIX, 7)
    assert guest.do("state")["books"]["dials"] == NORMAL
    assert household_bill(host.do("state")) == round(1.3 * household_bill(guest.do("state")))
    guest.do("quit_to_title")
    host.do("quit_to_title")
    host.do("open_slots")
    assert LABEL in host.do("texts")
    host.do("tap", "back")
    port, code = host.host()

    guest.do("set", "device", "gamepad")
    looking = guest.find(port, code.replace("-", ""))
    assert LABEL in looking["texts"]
    assert "[b]Mixed[/b] {day}" in looking["texts"]
    assert len(host.do("state")["seats"]) == 1, "looking takes no seat"
    lobby = guest.join()
    assert LABEL in lobby["texts"]
    assert lobby["company"]["dials"] == MIX
    guest.do("press_text", "What it changes")
    assert "×1.3" in guest.do("texts")

    host.do("end_the_day")
    guest.until(lambda state: state["books"]["day"] == 2, "saw the next day")
    assert host.saved()["game"]["dials"] == MIX
    guest.quit()
    host.quit()
