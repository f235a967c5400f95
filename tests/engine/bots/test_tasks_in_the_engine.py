"""Presets, sweeps and scores reach a real game, whose bot knows nothing of them."""

import pytest

from fairway import UsageError
from fairway.bots.stage import Venue, staged
from fairway.bots.subject import Subject
from fairway.bots.trials import Outcome, Override, Trial
from tests.engine.harness.scratch_project import write_project

TUNING = """format = 2
[dials.foes]
label = "Foes"
damage = { label = "Damage", relaxed = 2, normal = 3, hard = 5 }
[encounters]
lap = { par = 20, best = "low", strength = 2 }
"""
FILES = {
    "tuning.toml": TUNING,
    "project.godot": 'config_version=5\n[autoload]\nKept="*res://kept.tscn"\n',
    "kept.tscn": '[gd_scene format=3]\n[node name="Kept" type="FairwayDifficulty"]\n'
    'tuning_path = "res://tuning.toml"\n',
    "stats.gd": "extends Resource\n@export var armour := 1.0\n",
    "stats.tres": '[gd_resource type="Resource" format=3]\n'
    '[ext_resource type="Script" path="res://stats.gd" id="1"]\n'
    '[resource]\nscript = ExtResource("1")\n',
    "wolf.gd": "extends Node\n@export var teeth := 1\n@onready var bite := teeth\n",
    # Its score is the product of all that a trial may change.
    "bot.gd": """extends Node
func play(encounter: Dictionary) -> float:
	var node := FairwayDifficulty.new()
	node.tuning_path = "res://tuning.toml"
	node.base_strength = encounter.strength
	var wolf: Node = load("res://wolf.gd").new()
	wolf.name = "Wolf"
	var begun := []
	node.encounter_started.connect(begun.append)
	for each: Node in [node, wolf]:
		add_child(each)
		each.queue_free()
	node.begin_encounter(encounter.name)
	var damage: float = node.get_dial("foes", "damage")
	damage *= get_node("/root/Kept").get_dial("foes", "damage")
	return begun[0].strength * damage * wolf.bite * load("res://stats.tres").armour
""",
}
SUBJECT = Subject(TUNING.encode())


@pytest.fixture(scope="module")
def play(project, tmp_path_factory):
    game = write_project(project, tmp_path_factory.mktemp("my game"), FILES)

    def play(*changes):
        trials = [Trial(SUBJECT.encounter("lap"), *each) for each in changes]
        with staged(Venue(game.engine.path, game.root, jobs=1), SUBJECT) as stage:
            outcomes = stage.play("res://bot.gd", trials, lambda _: None)
        assert stage.logged() == {}
        return outcomes

    return play


def test_presets_dial_rows_and_properties_reach_the_game_and_scores_come_back(play):
    assert play(
        ("", None),
        ("hard", None),
        ("relaxed", None),
        ("normal", Override("foes", "damage", 0.5, True)),
        ("normal", Override("Wolf", "teeth", 7, False)),
        ("normal", Override("res://wolf.gd", "teeth", 2, False)),
        ("normal", Override("res://stats.tres", "armour", 0.25, False)),
    ) == [Outcome(score <= 20, score) for score in (18, 50, 8, 0.5, 126, 36, 4.5)]


@pytest.mark.parametrize(
    ("override", "message"),
    [
        (("Wolfe", "teeth", 2), "nothing called Wolfe"),
        (("Wolf", "teath", 2), "no property teath on Wolf"),
        (("Wolf", "teeth", 1.5), "list whole numbers"),
        (("Wolf", "teeth", "many"), "its type is int"),
        (("res://none.tres", "armour", 2), "nothing called res://none.tres"),
    ],
)
def test_a_property_that_cannot_be_set_is_named(play, override, message):
    with pytest.raises(UsageError, match=message):
        play(("normal", Override(*override, False)))
