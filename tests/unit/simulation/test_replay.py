import math
from pathlib import Path
from random import Random

import pytest

from fairway import DirectorSettings, UsageError, load_tuning
from fairway.kit import Game
from fairway.simulation.replay import (
    MAX_BYTES,
    MAX_RESULTS,
    Played,
    read_recording,
    replay,
    write_results,
)

SAMPLE = Path(__file__).parents[2] / "samples/results/format-1.csv"


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def read(text):
    Path("r.csv").write_bytes(text if isinstance(text, bytes) else text.encode())
    return read_recording(Path("r.csv"))


def test_the_stored_sample_of_format_1_replays():
    played = read(SAMPLE.read_bytes()).games[0]
    after = list(replay(played, DirectorSettings(policy="band"), load_tuning()))
    # It starts at step 1, skips the unfair third result, and counts afresh after the return.
    assert [(n, a.step) for n, a in enumerate(after, 1) if a.change] == [(7, 0), (15, 1)]


def test_the_stored_sample_of_format_2_reads_and_writes():
    text = SAMPLE.with_name("format-2.csv").read_text()
    assert write_results(read(text).games[0]) == text


@pytest.mark.parametrize("names", [[""], ["", "wolf", "boss"], ["lap"]])
def test_a_game_on_hard_replays_to_the_very_steps_that_it_took(load, names):
    tuning = load("""format = 2
[encounters]
wolf = { rating = -1 }
boss = { rating = 2, target = 0.3 }
lap = { par = 90, best = "low" }
""")
    game, random, played, steps = Game(tuning, {}, seed=1, preset="hard"), Random(1), [], []
    for number in range(120):
        began, is_sharp = game.begin_encounter(random.choice(names)), number > 40
        if began.par:
            ended = game.end_scored_encounter(random.randint(70, 100) + 30 * (not is_sharp))
        else:
            ended = game.end_encounter(random.random() < 0.2 + 0.6 * is_sharp, margin=0.25)
        measures = (each or math.nan for each in (ended.margin, ended.score, began.par))
        played.append(
            Played(ended.won, True, False, began.step, began.name, began.target, *measures)
        )
        steps.append(ended.step)
    again = replay(read(write_results(played)).games[0], DirectorSettings(), tuning)
    assert [after.step for after in again] == steps
    assert min(steps) < 0 < max(steps)


@pytest.mark.parametrize(
    "text",
    [
        "won\n1\n0\n1\n",
        "\ufeffResult\r\nWin\r\nLOSS\r\nwin",
        "result\rW\rL\rW\r",
        "W\nL\nW\n",
        "win\nloss\nwin\n",
        "1\n0\n1\n",
        "sep=;\nfight;Won?\n1;TRUE\n2;FALSE\n3;TRUE\n",
        "Playtest, day 2\n\nname\toutcome\t\n\t\t\nÉ\twon\t\nb\tlost\t\nc\twon\t\n",
        'result, note\nyes, "a, b\nc"\n no ,\nyes\n',
        "Win (1/0)\n1.0\n0.0\n1.0\n",
        # A heading holds another separator.
        "Outcome;Foe (kind, level, place)\nW;bat\nL;\nW;rat, big\n",
        "Where; when; why,Result\na,win\nb,loss\nc,win\n",
        "Win|Loss\tBoss, or mob\nw\ta\nl\tb\nw\tc\n",
        "Notes (luck, result, mood);Result\nfine;1\nmeh;0\n;1\n",
        # A note reads like a result.
        "won,remark\n1,won\n0,lose\n1,win\n",
        "remark;Win\nloss;y\nlost;n\n;y\n",
        # A title stands above the header.
        "Result (day 2)\nwin,note\nyes,a\nno,b\nyes,c\n",
        "Outcome,,\n,,\nfight,result,note\n1,W,\n2,L,\n3,W,\n",
        "Boss rush, result\nresult;note\nW;a\nL;b\nW;c\n",
        '"Hard" mode, 5" screen\nresult\nW\nL\nW\n',
        '"Unclosed title\nresult\nW\nL\nW\n',
        # A heading wraps.
        '"Result\n(win/loss)",note\nwin,\nloss,\nwin,\n',
        '"Enemy\r\nname";Result\r\nbat;win\r\nrat;loss\r\ncat;win\r\n',
        # Two files pasted into one, and a sheet padded to its last column.
        "result,note\nwin,a\n\ufeffresult,note\nloss,b\nwin,c\n",
        pytest.param("".join(c + "," * 16_383 + "\n" for c in ["result", *"WLW"]), id="padded"),
    ],
)
def test_files_as_people_save_them(text):
    assert read(text).games == [[Played(True), Played(False), Played(True)]]


def test_unfair_results_and_returns_and_unused_columns():
    results = read("result,unfair,returned,Boss\nL,yes,,a\nW,,1,b\n")
    assert results.games[0] == [Played(False, fair=False), Played(True, returned=True)]
    assert results.notes == ["Columns not used: Boss."]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "needs a header"),
        ("wins,losses\n3,4\n", "needs a header"),
        ("boss,verdict\nogre,win\nwolf,loss\n", "needs a header"),
        ("ogre,won\nwolf,lost\n", "needs a header"),
        ("result\n", "no results"),
        ("result\nwin\ndraw\n", "line 3: result must be win or loss.*'draw'"),
        ("result,fair\nwin,\n", "line 2: fair must be"),
        ("result\nwin,loss\n", "line 2: has more cells"),
        ("won,result\n1,0\n", "mean the same"),
        ("won\nlost\nwon\n", "a heading or a result"),
        ('result,note\nwin,"open\nloss,x\n', "check its quotes"),
        ("won,director_step\n1,hard\n", "line 2: director_step"),
        # A bad first row must not turn the lines above a later "win" into a title.
        ("result\ndraw\nwin\n1\n0\n", "line 2: result must be"),
        ("result\ndraw\nwin\nresult\nloss\n", "line 2: result must be"),
        pytest.param("result" + ",a" * 1000 + "\nwin\n", "at most 1,000 columns", id="wide"),
        pytest.param("result" + ",a" * 10**6 + "\nwin\n", "at most 100,000 char", id="wider"),
        ("result\nwin\n".encode("utf-16"), "not UTF-8"),
        pytest.param("won\n" + "1\n" * (MAX_RESULTS + 1), "at most 100,000", id="too-many"),
        pytest.param(b"1" * (MAX_BYTES + 1), "at most 4 MB", id="too-big"),
    ],
)
def test_a_file_that_cannot_be_trusted_is_refused_with_the_cause(text, message):
    with pytest.raises(UsageError, match=f"^r.csv: .*{message}"):
        read(text)
