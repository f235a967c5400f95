extends Control
## What has come home to the kitchen: goals' rewards, clients' keepsakes and the fête's prizes.
## A reward has a place of its own here, named after its id.

## A keepsake's place on the dresser is marked by its shadow.
const _TO_COME := Color(0, 0, 0, 0.1)


func show_things(view: CompanyView) -> void:
	for reward in view.rewards:
		var place: Control = get_node_or_null(reward.id.to_pascal_case())
		if place:
			place.visible = reward.owned
	var keepsakes: Array[Texture2D] = []
	for household in view.households:
		if household.keepsake and keepsakes.size() < $Keepsakes.get_child_count():
			var place: Control = $Keepsakes.get_child(keepsakes.size())
			place.self_modulate = Color.WHITE if household.keepsake.owned else _TO_COME
			keepsakes.append(CompanyArt.keepsake(household.keepsake.id))
	_stand($Keepsakes, keepsakes)
	var prizes: Array[Texture2D] = []
	for prize in view.fete.prizes:
		if prize.owned:
			prizes.append(CompanyArt.prize(prize.id))
	_stand($Prizes, prizes)


func _stand(shelves: Control, pictures: Array[Texture2D]) -> void:
	for place: TextureRect in shelves.get_children():
		place.texture = pictures[place.get_index()] if place.get_index() < pictures.size() else null
