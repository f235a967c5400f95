extends ClickerRecords
## The game at a company's fête. It is the same for everyone. The company keeps the prizes, but for
## a visitor's, which go on the shelf at the title's stall.

var _owned: Array[String] = []
var _is_visitor: bool


func _init(owned: Array, is_visitor: bool) -> void:
	super()
	curve = "classic"
	policy = "off"
	minutes = 1
	_owned.assign(super.get_prizes() if is_visitor else owned)
	_is_visitor = is_visitor


func get_prizes() -> Array[String]:
	return _owned.duplicate()


func keep_prizes(ids: Array[String]) -> void:
	_owned.append_array(ids.filter(func(id: String) -> bool: return id not in _owned))
	if _is_visitor:
		super(ids)


## The player did not choose this game, so the title's stall stays as they left it.
func _write_choices(_stored: Dictionary) -> void:
	pass
