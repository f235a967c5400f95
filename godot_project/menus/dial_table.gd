extends GridContainer
## Every row of every dial at each level, with the chosen level marked.

const _COLUMN_WIDTH := 150.0


## With `marks`, the levels of the game on `difficulty` are marked.
func fill(difficulty: FairwayDifficulty, marks: bool) -> void:
	var levels := difficulty.get_presets()
	var chosen: Dictionary[String, String] = {}
	for axis: Dictionary in difficulty.get_dials().axes if marks else []:
		chosen[axis.name] = axis.level
	columns = 1 + levels.size()
	for dial: Dictionary in difficulty.get_dial_table():
		var marked: String = chosen.get(dial.name, "")
		_add_cell(tr(dial.label), &"Heading")
		for level: Dictionary in levels:
			var words := tr("{level} (yours)") if level.name == marked else "{level}"
			var heading := words.format({"level": tr(level.level_label)})
			_add_cell(heading, &"Subheading", level.name == marked)
		for row: Dictionary in dial.rows:
			_add_cell(tr(row.label), &"")
			for level: Dictionary in levels:
				_add_cell(tr(row.texts[level.name]), &"", level.name == marked)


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
