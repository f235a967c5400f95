extends Overlay
## Every row of the dials, at the settings that the player is about to choose.

const _LONGEST_FIGURE := 12

var mix: CompanyViews.Mix


func _ready() -> void:
	%Heading.text = tr(mix.label)
	%Close.pressed.connect(close)
	for table in mix.tables:
		var section: Control = %Section.duplicate()
		section.unique_name_in_owner = false
		section.show()
		var shorter := %Left if _rows_in(%Left) <= _rows_in(%Right) else %Right
		shorter.add_child(section)
		section.get_node("Name").text = tr(table.label)
		section.get_node("Rows").show_lines(table.rows.map(_row))


func _rows_in(column: Node) -> int:
	return column.find_children("Figure", "Label", true, false).size()


func _row(row: CompanyViews.Row) -> Lines.Line:
	var value := row.value.said()
	if value.length() > _LONGEST_FIGURE:
		return Lines.Line.new(null, tr(row.label)).noting(value)
	return Lines.Line.new(null, tr(row.label), value)
