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
		return "item" in control and str(control.item.get("id")) == str(id)
	return find(stands_for_it)


## Whether a label or button in front shows `text`.
func sees(text: String) -> bool:
	return (
		find(func(it: Control) -> bool: return it.get("text") is String and text in it.text) != null
	)


func press_named(node_name: String) -> void:
	await press(named(node_name), node_name)


func press_card(id: Variant) -> void:
	await press(card(id), str(id))


func press_text(text: String) -> void:
	await press(find(func(button: Button) -> bool: return button.text == text, "Button"), text)
