extends CompanyRoom
## The mower on the bench, with its parts and its care; the tools; and the tins of paint.

enum Sheet { MOWER, TOOLS, PAINT }

const _PART := preload("part_card.tscn")
const _TOOL := preload("tool_card.tscn")

## The id of the mower on the bench; until the player picks another, the one in use.
var _on_bench := -1
var _mower: CompanyViews.Mower


func _ready() -> void:
	%Other.pressed.connect(_bench_the_next)
	if day.backend.shown.hint.topic == "tools":
		%Pages.turn_to(Sheet.TOOLS)
	%Pages.turned.connect(_write_heading)


func first_focus() -> Control:
	if %Pages.page != Sheet.MOWER:
		return super()
	for card: CardButton in %Parts.get_children():
		if card.item.needs_work:
			return card
	return %Parts.get_child(0)


func _show(view: CompanyView) -> void:
	var mowers := view.mowers
	_mower = view.mower_in_use()
	for mower in mowers:
		if mower.id == _on_bench:
			_mower = mower
	%Mower.texture = CompanyArt.mower(_mower.model)
	_write_heading()
	%InUse.visible = _mower.in_use and mowers.size() > 1
	%Other.visible = mowers.size() > 1
	%Other.text = tr("Next mower ({at} of {count})").format(
		{"at": mowers.find(_mower) + 1, "count": mowers.size()}
	)
	%Status.text = _mower.status.said()
	%Status.theme_type_variation = &"BadLabel" if _mower.broken else &""
	CompanyWords.put(%Fault, _mower.fault.said())
	CardList.fill(%Parts, _PART, _mower.parts + _mower.care, _look_at)
	CardList.fill(%Actions, DEAL, _mower.actions, _do)
	%Mower.material.set_shader_parameter("paint", Color.from_string(view.paint, Color.TRANSPARENT))
	CardList.fill(%Tools, _TOOL, view.tools, _look_at_tool)
	CardList.fill(%Paints, TILE, Tile.of_rewards(view, "paint"), _choose_tile)
	for hook: Control in %Hooks.get_children():
		hook.visible = hook.name.to_snake_case() in day.backend.shown.tools_owned


func _write_heading() -> void:
	%Name.text = tr("Tools") if %Pages.page == Sheet.TOOLS else tr(_mower.name)


func _bench_the_next() -> void:
	var mowers := day.backend.shown.mowers
	_on_bench = mowers[(mowers.find(_mower) + 1) % mowers.size()].id
	refresh(day.backend.shown)
	CompanyMotion.pop(%Mower, 0.0, 0.85)


func _look_at(part: CompanyViews.Item) -> void:
	var properties := {
		"picture": CompanyArt.icon(part.id),
		"heading": tr(part.label),
		"text": part.note.said(),
		"deals": [part.diy, part.desk],
	}
	day.open_sheet("deals", properties).chosen.connect(_do)


func _look_at_tool(kit: CompanyViews.Tool) -> void:
	var properties := {
		"picture": CompanyArt.tool(kit.id),
		"heading": tr(kit.label),
		"text": tr(kit.blurb),
		"deals": kit.actions,
	}
	var sound := "wrench" if kit.owned else "success"
	day.open_sheet("deals", properties).chosen.connect(day.backend.act.bind(sound))


func _do(action: CompanyViews.Action) -> void:
	if action.price.amount < 0:
		_sell(action)
	elif day.backend.act(action, "wrench"):
		CompanyMotion.pop(%Mower, 0.0, 0.92)


func _sell(action: CompanyViews.Action) -> void:
	var terms := {"mower": tr(_mower.name), "price": CompanyWords.money(-action.price.amount)}
	var text := tr("The dealer will give you {price} for the {mower}.").format(terms)
	if await Screens.confirm(day, tr("Sell this mower?"), text, tr("Sell"), true):
		day.backend.act(action)
