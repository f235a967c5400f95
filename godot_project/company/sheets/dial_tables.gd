extends Overlay
## Every row of the dials, at the settings that the player is about to choose.

## What MowingCompany.describe_dials() gave.
var described: Dictionary


func _ready() -> void:
	%Heading.text = tr(described.label)
	%Close.pressed.connect(close)
	for table: Dictionary in described.tables:
		var section: Control = %Section.duplicate()
		section.unique_name_in_owner = false
		section.show()
		var shorter := %Left if _rows_in(%Left) <= _rows_in(%Right) else %Right
		shorter.add_child(section)
		section.get_node("Name").text = tr(table.label)
		section.get_node("Rows").show_lines(table.rows.map(_row))


func _rows_in(column: Node) -> int:
	return column.find_children("Figure", "Label", true, false).size()


func _row(row: Dictionary) -> Dictionary:
	var value := CompanyWords.say(row.value)
	var place := "note" if value.length() > 12 else "figure"
	return {"text": tr(row.label), place: value}
