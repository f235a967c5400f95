extends Overlay
## The clicker as a stall at a company's fête, over whatever screen opened it.

## A go was played to its end. `result` is a [StallViews.Go]'s dictionary.
signal played(result: Dictionary)

const FeteRecords := preload("fete_records.gd")

const _CLICKER := preload("clicker.tscn")

## The ids of the prizes that are already in the kitchen.
var owned: Array = []
## A co-op guest plays for their own shelf of prizes instead.
var is_visitor := false


func _ready() -> void:
	Sounds.play_music_until(closed, "summer")
	var clicker := _CLICKER.instantiate()
	clicker.records = FeteRecords.new(owned, is_visitor)
	clicker.leave = close
	clicker.process_mode = PROCESS_MODE_PAUSABLE
	clicker.completed.connect(_on_completed)
	add_child(clicker)
	first_focus = clicker.get_node("%Start")


func _on_completed(scorecard: ClickerScorecard) -> void:
	var go := StallViews.Go.new()
	go.hits = scorecard.hits
	go.misses = scorecard.misses
	go.strays = scorecard.strays
	go.best_streak = scorecard.best_streak
	played.emit(go.to_dictionary())
