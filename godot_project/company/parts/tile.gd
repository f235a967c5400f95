class_name Tile
extends CardButton
## Something to collect, with its name under it. It is a shadow until it is owned.

const _SHADOW := Color(0, 0, 0, 0.18)


class Item:
	var id: String
	var picture: Texture2D
	var tint := Color.WHITE
	var label: String
	## How it is come by.
	var how: String
	var owned: bool
	var in_use := false
	## What pressing it does, if anything.
	var action: CompanyViews.Action

	func _init(key: String, art: Texture2D, words: String, is_owned: bool, way: String) -> void:
		id = key
		picture = art
		label = words
		owned = is_owned
		how = way


## The goals' rewards of one kind.
static func of_rewards(view: CompanyView, kind: String) -> Array[Item]:
	var items: Array[Item] = []
	for reward in view.rewards:
		if reward.kind == kind:
			var how := view.tr("The reward for a goal in your diary.")
			var label := view.tr(reward.label)
			var made := Item.new(reward.id, CompanyArt.reward(reward), label, reward.owned, how)
			made.tint = CompanyArt.tint(reward)
			made.in_use = reward.worn
			made.action = reward.wear if reward.owned else null
			items.append(made)
	return items


func _show() -> void:
	var thing: Item = item
	%Picture.texture = thing.picture
	%Picture.modulate = thing.tint if thing.owned else _SHADOW
	%Label.text = thing.label if thing.owned else "?"
	%Tick.visible = thing.in_use
	accessibility_name = thing.label if thing.owned else thing.how
