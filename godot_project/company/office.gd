class_name CompanyOffice
extends Node
## The two Python nodes that every company screen works through, and the latest view of them.

signal changed
## An action was done or refused, and these notices tell of it.
signal noticed(notices: Array)

## What MowingCompany.get_view() holds; empty until a company is open.
var view: Dictionary = {}

@onready var difficulty: FairwayDifficulty = $Difficulty
@onready var company: MowingCompany = $Company


func _ready() -> void:
	company.attach(difficulty)
	company.changed.connect(_on_changed)


## Does one of the view's actions, with `sound` if it goes through.
func act(action: Dictionary, sound := "coin") -> bool:
	var reply: Dictionary = company.act(action.id)
	Sounds.play(sound if reply.ok else "error")
	noticed.emit(reply.notices)
	return reply.ok


func _on_changed(latest: Dictionary) -> void:
	view = latest
	changed.emit()
