@tool
extends HFlowContainer
## A list of a table's headings for each thing that a column can hold.

const FairwayLook := preload("../look.gd")
const FairwayRecords := preload("../records.gd")

var _choices: Array[FairwayRecords.FairwayColumnChoice] = []


func show_columns(view: FairwayRecords.FairwayColumnsView) -> void:
	for child: Node in get_children():
		if child != %Read:
			remove_child(child)
			child.queue_free()
	_choices = view.choices
	for choice in _choices:
		add_child(_pair(choice, view.headings))
	move_child(%Read, -1)


## The headings for each role that was chosen. The other roles go by their headings.
func chosen() -> Dictionary:
	var columns: Dictionary = {}
	for choice in _choices:
		if choice.is_chosen:
			columns[choice.role] = []
	for choice in _choices:
		if choice.role in columns and choice.heading:
			columns[choice.role].append(choice.heading)
	return columns


func _pair(choice: FairwayRecords.FairwayColumnChoice, headings: Array) -> Control:
	var label := Label.new()
	label.text = choice.label
	var list := OptionButton.new()
	list.name = choice.label
	list.fit_to_longest_item = false
	list.text_overrun_behavior = TextServer.OVERRUN_TRIM_ELLIPSIS
	list.custom_minimum_size.x = FairwayLook.scaled(110)
	for heading: String in ["–"] + headings:
		list.add_item(heading)
	list.select(headings.find(choice.heading) + 1)
	list.item_selected.connect(
		func(index: int) -> void:
			choice.heading = headings[index - 1] if index > 0 else ""
			choice.is_chosen = true
	)
	var pair := HBoxContainer.new()
	pair.add_child(label)
	pair.add_child(list)
	return pair
