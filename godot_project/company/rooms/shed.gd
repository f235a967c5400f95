extends CompanyRoom
## The mower on the bench: its five parts, its care, and what can be done with the whole of it.

const _PART := preload("part_card.tscn")

## The id of the mower on the bench; until the player picks another, the one in use.
var _on_bench := -1
var _mower: Dictionary


func _ready() -> void:
	%Other.pressed.connect(_bench_the_next)


func first_focus() -> Control:
	for card: CardButton in %Parts.get_children():
		if card.item.state in ["bad", "broken"]:
			return card
	return %Parts.get_child(0)


func _show(view: Dictionary) -> void:
	var mowers: Array = view.mowers
	var index := mowers.find_custom(func(mower: Dictionary) -> bool: return mower.id == _on_bench)
	if index < 0:
		index = mowers.find_custom(func(mower: Dictionary) -> bool: return mower.in_use)
	_mower = mowers[index]
	%Mower.texture = CompanyArt.mower(_mower.model)
	%Name.text = tr(_mower.name)
	%InUse.visible = _mower.in_use and mowers.size() > 1
	%Other.visible = mowers.size() > 1
	%Other.text = tr("Next mower ({at} of {count})").format(
		{"at": index + 1, "count": mowers.size()}
	)
	%Status.text = CompanyWords.say(_mower.status)
	%Status.theme_type_variation = &"BadLabel" if _mower.broken else &""
	CompanyWords.put(%Fault, CompanyWords.say(_mower.fault))
	CardList.fill(%Parts, _PART, _mower.parts + _mower.care, _look_at)
	CardList.fill(%Actions, DEAL, _mower.actions, _do)


func _bench_the_next() -> void:
	var mowers: Array = day.office.view.mowers
	_on_bench = mowers[(mowers.find(_mower) + 1) % mowers.size()].id
	refresh(day.office.view)
	CompanyMotion.pop(%Mower, 0.0, 0.85)


func _look_at(part: Dictionary) -> void:
	var properties := {
		"picture": CompanyArt.icon(part.id),
		"heading": tr(part.label),
		"text": CompanyWords.say(part.note),
		"deals": [part.diy, part.desk],
	}
	day.open_sheet("deals", properties).chosen.connect(_do)


func _do(action: Dictionary) -> void:
	if action.price.amount < 0:
		_sell(action)
	elif day.office.act(action, "wrench"):
		CompanyMotion.pop(%Mower, 0.0, 0.92)


func _sell(action: Dictionary) -> void:
	var terms := {"mower": tr(_mower.name), "price": CompanyWords.money(-action.price.amount)}
	var text := tr("The dealer will give you {price} for the {mower}.").format(terms)
	if await Screens.confirm(day, tr("Sell this mower?"), text, tr("Sell"), true):
		day.office.act(action)
