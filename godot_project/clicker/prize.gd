class_name ClickerPrize
extends RefCounted
## One of FeteStall's prizes, and what wins it.

const _PICTURE := "res://godot_project/clicker/art/%s/%s.svg"

var id: String
var label: String
## "" if it comes without a medal.
var medal: String
var percent: int
var streak: int


func _init(prize: Dictionary) -> void:
	id = prize.id
	label = prize.label
	medal = prize.medal
	percent = prize.percent
	streak = prize.streak


static func medal_picture(of_medal: String) -> Texture2D:
	return load(_PICTURE % ["medals", of_medal]) if of_medal else null


func picture() -> Texture2D:
	return load(_PICTURE % ["prizes", id])


func terms() -> String:
	var words := (
		tr("Hit {percent}%, with {streak} in a row") if percent else tr("Hit {streak} in a row")
	)
	return words.format({"percent": percent, "streak": streak})
