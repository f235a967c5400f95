extends CardButton
## A household and its last review. One that has not heard of the company is a silhouette.


func _show() -> void:
	var household: CompanyViews.Household = item
	%Portrait.show_person(household.id, CompanyArt.mood(household))
	%Portrait.modulate = Color.WHITE if household.open else Color(0.35, 0.4, 0.35, 0.35)
	%Client.text = tr(household.client) if household.open else "?"
	%Stars.show_stars(household.stars, 16.0)
	%Medal.texture = CompanyArt.medal(household.medal)
	%Request.visible = household.request != null and not household.request.done
	disabled = not household.open
	accessibility_name = %Client.text
