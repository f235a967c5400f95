extends CardButton
## A part of a mower, or an item of its care, and how much life it has left.

const _BARS := {"worn": &"WarningBar", "bad": &"DangerBar", "broken": &"DangerBar"}


func _show() -> void:
	%Icon.texture = CompanyArt.icon(item.id)
	%Label.text = tr(item.label)
	%Life.value = item.condition
	%Life.theme_type_variation = _BARS.get(item.state, &"")
	%Note.text = CompanyWords.say(item.note)
	%Alert.visible = item.state in ["bad", "broken"]
	accessibility_name = "%s %s" % [%Label.text, %Note.text]
