@tool
extends TabContainer
## The charts, the tables and the change to the tuning that the bots brought back, a tab each.

const FairwayChart := preload("../chart.gd")
const FairwayGrid := preload("../panel/grid.gd")
const FairwayReading := preload("reading.gd")
const FairwayRecords := preload("../records.gd")


func show_tuned(tuned: FairwayRecords.FairwayTunedView) -> void:
	for old: Node in get_children():
		remove_child(old)
		old.queue_free()
	for chart in tuned.charts:
		(_add(FairwayChart.new(), chart.title) as FairwayChart).show_chart(chart)
	for index in tuned.tables.size():
		var grid: FairwayGrid = _add(FairwayGrid.new(), tuned.table_titles[index])
		grid.hide_root = true
		grid.hide_folding = true
		grid.column_titles_visible = true
		grid.show_grid(tuned.tables[index])
		_widen_columns(grid)
	if tuned.diff:
		var reading: FairwayReading = _add(FairwayReading.new(), "The change")
		reading.is_code = true
		reading.show_paragraphs(tuned.diff)


## An interval that was cut short would mislead, so the table scrolls instead.
func _widen_columns(grid: Tree) -> void:
	for row: TreeItem in grid.get_root().get_children():
		for column: int in grid.columns:
			row.set_text_overrun_behavior(column, TextServer.OVERRUN_NO_TRIMMING)


func _add(view: Control, title: String) -> Control:
	add_child(view)
	set_tab_title(get_tab_count() - 1, title)
	return view
