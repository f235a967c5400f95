"""`simulate people`, on files of modelled players."""

import json
from random import Random

import pytest

from fairway.odds import logistic
from fairway_tools.simulate import main


@pytest.fixture
def people(tmp_path, capsys):
    def run(heading, rows, *flags):
        (file := tmp_path / "people.csv").write_text("\n".join([heading, *rows]))
        code = main(["people", str(file), "--json", "--jobs", "1", *flags])
        printed = capsys.readouterr()
        return printed.err if code else json.loads(printed.out)

    return run


def test_both_ratings_predict_better_than_the_win_rate(people):
    random = Random(1)
    pairs = [(random.randrange(5), random.randrange(5)) for _ in range(500)]
    rows = [f"p{p},e{e},{int(random.random() < logistic(p - e))}" for p, e in pairs]
    loss = people("player,encounter,won", rows)["log_loss"]
    assert loss["ratings"] == pytest.approx(loss["elo"], abs=0.03)
    assert loss["ratings"] < loss["win_rate"] - 0.15


def test_scores_get_near_the_aim_sooner_than_wins_and_losses(people):
    random = Random(1)
    rows = [f"p{p},{1.4**p * random.uniform(80, 120):.1f}" for p in range(7) for _ in range(90)]
    found = people("player,score", rows, "--max-ease", "20", "--max-toughen", "20")["directors"]
    assert (
        found["learning, by score"]["runs_to_get_near"] < found["learning"]["runs_to_get_near"] / 2
    )
    assert found["learning, by score"]["off_target"] < 0.1


def test_too_few_results_are_refused(people):
    assert "has 2 results; this takes 100" in people("player,encounter,won", ["a,b,1", "a,b,0"])
