import csv
import json
import re
import subprocess
import sys

import pytest


def simulate(*arguments, runs=2):
    command = [sys.executable, "-m", "fairway_tools", "simulate", "campaign", "--runs", str(runs)]
    return subprocess.run([*command, *map(str, arguments)], capture_output=True, text=True)


def figures(*arguments):
    done = simulate("--json", *arguments)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_a_preset_by_either_name_and_its_three_dials_agree():
    by_name = figures("--preset", "SUNDAY mower")
    assert by_name == figures("--money", "relaxed", "--machine", "Relaxed", "--mishaps", "relaxed")
    days = by_name["depot_day"]
    assert 45 < days["p10"] <= days["median"] <= days["p90"] < 65


def test_the_hours_and_the_plain_repeats_are_given():
    found = figures("--preset", "relaxed")
    assert 0 < found["hours"]["p10"] <= found["hours"]["median"] <= found["hours"]["p90"] < 24
    assert 0 <= found["plain_repeats"] < 1


def test_milestones_are_listed_in_order_with_their_kind_and_day():
    milestones = figures("--preset", "relaxed")["milestones"]
    days = {(it["kind"], it["name"]): it["day"] for it in milestones}
    assert list(days.values()) == sorted(days.values())
    assert days["household", "grandma"] == 1 < days["stage", "yard"] < days["stage", "sign"]


def test_a_tuning_without_a_dial_that_the_company_needs_is_refused_plainly(tmp_path):
    tuning = tmp_path / "mine.toml"
    tuning.write_text("dials.work.enabled = false")
    done = simulate("--tuning", tuning)
    assert (done.returncode != 0, "needs the dial work" in done.stderr) == (True, True)
    assert "Traceback" not in done.stderr


def test_a_depot_out_of_reach_is_not_given_a_day(tmp_path):
    tuning = tmp_path / "dear.toml"
    tuning.write_text("company.money.depot_price = 10_000_000")
    found = figures("--tuning", tuning)
    assert (found["reached_depot"], found["depot_day"]["median"]) == (0, None)


def test_a_comparison_as_csv_and_report(tmp_path):
    report = tmp_path / "report.html"
    done = simulate("--compare", "presets", "--report", report, "--csv", runs=1)
    settings = [row["setting"] for row in csv.DictReader(done.stdout.splitlines())]
    assert settings == ["Sunday Mower", "Weekend Pro", "Groundskeeper"]
    assert "Cash in hand" in report.read_text("utf-8")


def test_the_chart_of_mixes_names_each(tmp_path):
    report = tmp_path / "report.html"
    assert len(figures("--compare", "mixes", "--runs", 1, "--report", report)["settings"]) == 27
    (image,) = re.findall(r"<svg viewBox.*?</svg>", report.read_text("utf-8"), re.DOTALL)
    assert len(set(re.findall(r">([RNH]{3})<", image))) == 27


@pytest.mark.parametrize(
    ("arguments", "problem"),
    [(["--preset", "nightmare"], "Groundskeeper"), (["--money", "free"], "relaxed")],
)
def test_a_bad_flag_says_what_is_allowed(arguments, problem):
    done = simulate(*arguments)
    assert done.returncode != 0
    assert problem in done.stderr
    assert "Traceback" not in done.stderr
