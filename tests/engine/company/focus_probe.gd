extends Node
## Opens the slots, and prints the name and centre of each control that takes the focus.


func _ready() -> void:
	get_viewport().gui_focus_changed.connect(_report)
	await get_tree().process_frame
	get_tree().current_scene = null
	Screens.go(CompanyDay.SLOTS)


func _report(control: Control) -> void:
	for frame in 3:
		await get_tree().process_frame
	if is_instance_valid(control) and control.is_inside_tree():
		var centre := control.get_global_rect().get_center()
		print("focus: %s %d %d" % [control.name, centre.x, centre.y])
