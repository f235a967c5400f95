extends SceneTree
## Opens the title, prints the text on it, and quits with sounds still playing.


func _initialize() -> void:
	await process_frame
	root.get_node("Screens").go_to_title()
	await scene_changed
	for label: Label in current_scene.find_children("*", "Label", true, false):
		print(label.text)
	root.get_node("Sounds").play("success")
	await create_timer(0.2).timeout
	quit()
