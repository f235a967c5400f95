extends CardButton
## A part of a mower, or an part of its care, and how much life it has left.


func _show() -> void:
	var part: CompanyViews.Item = item
	%Icon.texture = CompanyArt.icon(part.id)
	%Label.text = tr(part.label)
	%Life.value = part.condition
	%Life.theme_type_variation = CompanyArt.BARS.get(part.state, &"")
	%Note.text = part.note.said()
	%Alert.visible = part.needs_work
	accessibility_name = "%s %s" % [%Label.text, %Note.text]
