class_name CardList
## Keeps a container's cards in step with a list in the view.

const _LAYOUT_SECONDS := 0.03


## Gives `holder` one `card` for each item, through the card's `show_item`. Cards are reused, so the
## focus stays put. `on_chosen` receives what a card's `chosen` signal carries.
static func fill(holder: Node, card: PackedScene, items: Array, on_chosen := Callable()) -> void:
	for spare: Node in holder.get_children().slice(items.size()):
		holder.remove_child(spare)
		spare.queue_free()
	while holder.get_child_count() < items.size():
		var added := card.instantiate()
		holder.add_child(added)
		if on_chosen.is_valid():
			added.chosen.connect(on_chosen)
	for index in items.size():
		holder.get_child(index).show_item(items[index])


## The first button under `holder` that can be pressed, or null.
static func first_button(holder: Node) -> Button:
	for button: Button in holder.find_children("*", "Button", true, false):
		if button.is_visible_in_tree() and not button.disabled:
			return button
	return null


## Moves the focus, showing its ring unless the player is using the mouse.
static func focus(control: Control) -> void:
	var scroll := FocusGuide.scroll_around(control)
	if not scroll:
		control.grab_focus(Controls.device == "mouse")
		return
	# A new list is not laid out yet, so following the focus now would scroll to the wrong place.
	scroll.follow_focus = false
	control.grab_focus(Controls.device == "mouse")
	scroll.follow_focus = true
	var follow := scroll.ensure_control_visible.bind(control)
	control.create_tween().tween_callback(follow).set_delay(_LAYOUT_SECONDS)
