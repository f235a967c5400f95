extends Node
## The first scene of a test export. A release build takes no scene on its command line, so this
## opens the one that FAIRWAY_SCENE names.


func _ready() -> void:
	if OS.has_environment("FAIRWAY_SCENE"):
		get_tree().change_scene_to_file.call_deferred(OS.get_environment("FAIRWAY_SCENE"))
