"""Real keys and real pixels: what a headless run cannot see."""

FREE_MOW = "res://godot_project/mower/free_mow.tscn"


def share(desktop, matches):
    pixels = desktop.screenshot().convert("RGB").resize((320, 180), 0).tobytes()
    return sum(map(matches, pixels[0::3], pixels[1::3], pixels[2::3])) / (320 * 180)


def long_grass(red, green, blue):
    return red < 80 and 70 < green < 150 and blue < 75


def gold(red, green, blue):
    return red > 190 and green > 160 and blue < 110


def cream(red, green, blue):
    return red > 240 and green > 230 and blue > 200


def test_keys_cut_the_lawn_and_the_highlight_shows_what_is_left(godot, desktop):
    game = godot.start("--max-fps", "20", FREE_MOW, desktop=desktop)
    desktop.wait_until(lambda: share(desktop, cream) > 0.15, "the gardens")
    desktop.key("Return")
    desktop.wait_until(lambda: share(desktop, long_grass) > 0.3, "the lawn")

    def left_standing():
        desktop.xdotool("keydown", "h")
        readings = [0.0]

        def settled():
            readings.append(share(desktop, gold))
            return readings[-1] > 0.1 and max(readings[-6:]) - min(readings[-6:]) < 0.002

        desktop.wait_until(settled, "the highlight")
        desktop.xdotool("keyup", "h")
        desktop.wait_until(lambda: share(desktop, gold) < 0.05, "the highlight to fade")
        return readings[-1]

    before = left_standing()
    desktop.xdotool("keydown", "space", "keydown", "r", "keydown", "w")
    desktop.wait_until(lambda: left_standing() < before - 0.004, "a cut lane")
    desktop.xdotool("keyup", "space", "keyup", "r", "keyup", "w")
    desktop.close_window()
    game.finish()
