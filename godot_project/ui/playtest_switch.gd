class_name PlaytestSwitch
extends Node
## Keeps its parent's `record_playtest` in step with the player's setting.

const SETTING := "record_playtests"


func _ready() -> void:
	Settings.changed.connect(_apply.unbind(2))
	_apply()


static func attach(difficulty: FairwayDifficulty) -> void:
	difficulty.add_child(new())


func _apply() -> void:
	(get_parent() as FairwayDifficulty).record_playtest = Settings.get_value(SETTING)
