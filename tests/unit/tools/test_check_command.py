from fairway_tools.cli import main


def test_a_good_file_passes(samples, capsys):
    assert main(["check", str(samples / "tuning/format_1.toml")]) == 0
    assert "duel" in capsys.readouterr().out


def test_a_bad_file_gets_one_line_and_no_traceback(tmp_path, capsys):
    (path := tmp_path / "bad.toml").write_text("[dials.money]\nbills.hard = -1\n")
    assert main(["check", str(path)]) == 1
    expected = f"fairway: {path}: dials.money.bills.hard: must be a number from 0 to 10, not -1\n"
    assert capsys.readouterr().err == expected
