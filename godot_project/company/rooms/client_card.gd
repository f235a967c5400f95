extends VBoxContainer
## A household and its last review. One that has not heard of the company is a silhouette.


func show_item(household: WorkRecords.Household) -> void:
	var stars := household.stars
	var mood := "pleased" if stars == 5 else "cross" if stars in [1, 2] else "calm"
	%Portrait.show_person(household.id, mood)
	%Portrait.modulate = Color.WHITE if household.open else Color(0.35, 0.4, 0.35, 0.35)
	%Client.text = tr(household.client)
	%Stars.show_stars(stars, 18.0)
	tooltip_text = tr(household.blurb) if household.open else ""
