class_name ClickerStage
extends RefCounted
## Where a run stands on its curve, from FairwayDifficulty's stage.

var score: int
var level: int
## From 0 to 1.
var level_progress: float
var color: Color
var visible_seconds: float
var spawn_seconds: float
var size_px: float
var count: int


func _init(stage: Dictionary) -> void:
	score = stage.score
	level = stage.level
	level_progress = stage.level_progress
	color = stage.color
	visible_seconds = stage.visible_ms / 1000.0
	spawn_seconds = stage.spawn_ms / 1000.0
	size_px = stage.size_px
	count = stage.count
