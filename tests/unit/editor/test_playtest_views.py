from fairway.editor import playtest_views as views
from fairway.playtest.reporting import report_on
from tests.unit.playtest.playtesters import LEVEL, play, results_of


def report(**options):
    return report_on(results_of(play(1, LEVEL | {"level-11": 2.8}, players=60, **options)))


def test_a_long_list_is_cut_but_keeps_its_flags_and_its_order(monkeypatch):
    monkeypatch.setattr(views, "MOST_ROWS", 4)
    view = views.report_view(report())
    names = [row[0]["text"] for row in view["encounters"]["rows"]]
    assert names == ["level-1", "level-2", "level-3", "level-11"]
    assert "Only 4 are listed" in view["legend"]
    assert len(view["curve"]["x_names"]) == 12


def test_the_charts_ring_a_spike_and_a_wall():
    view = views.report_view(report(quits={"level-4": 0.9, "level-11": 0}))
    assert [note["text"] for note in view["curve"]["notes"]] == ["Wall: level-4", "Spike: level-11"]
    assert [note["x"] for note in view["funnel"]["notes"]] == [3]


def test_the_diff_holds_only_what_changes_in_a_file_as_windows_saves_it():
    before = b"\xef\xbb\xbf# Mine\r\nformat = 2\r\n[encounters]\r\nlevel-1 = { rating = 9 }\r\n"
    view = views.balance_view(report(), before, "a.toml")
    assert view["summary"].startswith("12 ratings will change. No strength can be advised yet.")
    removed = [line["text"] for line in view["diff"] if line["style"] == "removed"]
    assert removed == ["- level-1 = { rating = 9 }"]
    assert sum(line["style"] == "added" for line in view["diff"]) == 12
    again = views.balance_view(report(), view["after"], "a.toml")
    assert (again["diff"], again["after"]) == ([], view["after"])
