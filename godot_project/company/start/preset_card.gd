extends CardButton
## A preset's picture, name and what to expect of it.


## Without its picture and level, to make room for the dials.
func set_compact(compact: bool) -> void:
	%Picture.visible = not compact
	%Level.visible = not compact


func _show() -> void:
	%Picture.texture = CompanyArt.picture("presets/" + item.id)
	%Label.text = tr(item.label)
	%Description.text = tr(item.description)
	%Level.text = item.level
