extends BladedTool


func _begin() -> void:
	label = "Ride-on"
	purpose = "Wide, fast and bagless, but slow to turn. Leave the corners to the mower."
	rank = 1
	set_figures(1.1, 2.8)
	body_cm = 46
	top_turn = 440
	is_ridden = true
