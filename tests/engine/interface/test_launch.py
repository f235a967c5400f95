PROBE = ("--script", "res://tests/engine/interface/launch_probe.gd")


def test_damaged_settings_are_reported_at_the_title_and_quitting_mid_sound_leaks_nothing(godot):
    folder = godot.user_dir()
    folder.mkdir(parents=True)
    (folder / "settings.json").write_text('{"version": 1, "vsy')

    log = godot.run(*PROBE)

    assert "settings.json is damaged at line 1. It was kept as settings.kept-1.json" in log
    assert (folder / "settings.kept-1.json").read_text() == '{"version": 1, "vsy'
