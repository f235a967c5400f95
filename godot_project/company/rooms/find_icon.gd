extends TextureRect
## Something lost in a lawn: a shadow until it is found.


func show_item(find: WorkRecords.Find) -> void:
	texture = CompanyArt.find(find.id)
	modulate = Color.WHITE if find.found else Color(0, 0, 0, 0.18)
	tooltip_text = find.label if find.found else ""
