class_name CompanyBackend
extends Node
## The two Python nodes that every company screen works through, and the latest view of them.

signal changed
## An action was done or refused, and these notices, as the company sends them, tell of it.
signal noticed(notices: Array)

## What MowingCompany.get_view() holds, as guests are sent it; empty until a company is open.
var view: Dictionary = {}
## The same as typed records, which are what the screens read; null until a company is open.
var shown: CompanyView

@onready var difficulty: FairwayDifficulty = $Difficulty
@onready var company: MowingCompany = $Company


func _ready() -> void:
	PlaytestSwitch.attach(difficulty)
	company.attach(difficulty)
	company.changed.connect(_on_changed)


## Every save, the last played first.
func slots() -> Array[CompanyViews.Slot]:
	var found: Array[CompanyViews.Slot] = []
	for slot: Dictionary in company.list_slots():
		found.append(CompanyViews.Slot.new().read(slot))
	return found


## Does one of the view's actions, with `sound` if it goes through.
func act(action: CompanyViews.Action, sound := "coin") -> bool:
	return announce(company.act(action.id), sound)


## Tells the player what came of a command, and returns whether it went through.
func announce(reply: Dictionary, sound: String) -> bool:
	var ok := CompanyReply.of(reply).ok
	Sounds.play(sound if ok else "error")
	noticed.emit(reply.notices)
	return ok


func _on_changed(latest: Dictionary) -> void:
	view = latest
	shown = CompanyView.new().read(latest)
	changed.emit()
