extends ClickerRecords
## The game at a company's fête. It is the same for everyone, and the company keeps the prizes.

var _owned: Array[String] = []


func _init(owned: Array) -> void:
	super()
	curve = "classic"
	policy = "off"
	minutes = 1
	_owned.assign(owned)


func get_prizes() -> Array[String]:
	return _owned.duplicate()


func keep_prizes(ids: Array[String]) -> void:
	_owned.append_array(ids.filter(func(id: String) -> bool: return id not in _owned))


## The player did not choose this game, so the title's stall stays as they left it.
func _write_choices(_stored: Dictionary) -> void:
	pass
