extends "hands.gd"
## Finds things on the screen in front, and presses them.


## The top overlay, or else the current scene.
func front() -> Node:
	for overlay: Overlay in get_tree().get_nodes_in_group("overlays"):
		if overlay.is_on_top():
			return overlay
	return get_tree().current_scene


## The first visible node in front for which `matches` is true, or null.
func find(matches: Callable, type_name := "Control") -> Control:
	for control: Control in front().find_children("*", type_name, true, false):
		if control.is_visible_in_tree() and matches.call(control):
			return control
	return null


func named(node_name: String) -> Control:
	return find(func(control: Control) -> bool: return control.name == node_name)


## The card that stands for the item or action with this id.
func card(id: Variant) -> Control:
	var stands_for_it := func(control: Control) -> bool:
		return control.get("item") != null and str(control.item.get("id")) == str(id)
	return find(stands_for_it)


## What the labels and buttons in front say.
func texts() -> Array[String]:
	var said: Array[String] = []
	for control: Control in front().find_children("*", "Control", true, false):
		if (control is Label or control is Button) and control.is_visible_in_tree():
			said.append(control.text)
	return said


func sees(text: String) -> bool:
	return texts().any(func(said: String) -> bool: return text in said)


func press_named(node_name: String) -> void:
	await press(named(node_name), node_name)


func press_card(id: Variant) -> void:
	await press(card(id), str(id))


func press_text(text: String) -> void:
	await press(find(func(button: Button) -> bool: return button.text == text, "Button"), text)


## Picks from a drop-down list, by keyboard or gamepad.
func choose(list: OptionButton, option: String) -> void:
	await press(list)
	var menu := list.get_popup()
	for step in menu.item_count + 1:
		if menu.get_focused_item() < 0 or menu.get_item_text(menu.get_focused_item()) != option:
			await tap(SIDE_BOTTOM)
	await tap("accept")
