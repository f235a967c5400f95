extends GridContainer
## Every row of every dial at each level, with the chosen level marked.

const _LEVELS := {"relaxed": "Relaxed", "normal": "Normal", "hard": "Hard"}
const _PERCENT_ROWS: Array[String] = ["late_invoices", "tax"]
const _COUNT_ROWS: Array[String] = ["start_pulls"]
const _CHOICES := {
	"each_household": "First mishap at each house",
	"one_window": "One window, once",
	"none": "None",
}
const _COLUMN_WIDTH := 150.0


## `chosen` is a game's get_dials(), or {} to mark nothing. `scratch` has its game replaced.
func fill(scratch: FairwayDifficulty, chosen: Dictionary) -> void:
	var axes: Array = scratch.get_dials().axes
	var by_level := {}
	for level: String in _LEVELS:
		var dials := {}
		for axis: Dictionary in axes:
			if axis.follows.is_empty():
				dials[axis.name] = level
		scratch.new_game(dials)
		by_level[level] = scratch.get_dials().axes
	for index in axes.size():
		var marked: String = chosen.axes[index].level if chosen else ""
		_add_cell(tr(axes[index].label), &"Heading")
		for level: String in _LEVELS:
			var yours := tr("{level} (yours)").format({"level": tr(_LEVELS[level])})
			_add_cell(
				yours if level == marked else tr(_LEVELS[level]), &"Subheading", level == marked
			)
		for row: int in axes[index].rows.size():
			_add_cell(tr(axes[index].rows[row].label), &"")
			for level: String in _LEVELS:
				_add_cell(_describe(by_level[level][index].rows[row]), &"", level == marked)


func _describe(row: Dictionary) -> String:
	if row.value is bool:
		return tr("Yes") if row.value else tr("No")
	if row.value is String:
		return tr(_CHOICES.get(row.value, row.value))
	if row.value == 0:
		return tr("Never")
	if row.name in _PERCENT_ROWS:
		return tr("{percent}%").format({"percent": roundi(row.value * 100.0)})
	var number := String.num(row.value, 2).trim_suffix(".0")
	return number if row.name in _COUNT_ROWS else "×" + number


func _add_cell(text: String, variation: StringName, marked := false) -> void:
	var cell := Label.new()
	cell.text = text
	cell.theme_type_variation = &"Badge" if marked else variation
	cell.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	if get_child_count() % columns == 0:
		cell.size_flags_horizontal = SIZE_EXPAND_FILL
	else:
		cell.custom_minimum_size.x = _COLUMN_WIDTH
		cell.horizontal_alignment = HORIZONTAL_ALIGNMENT_CENTER
	add_child(cell)
