extends SceneTree


func _initialize() -> void:
	var probe := Probe.new()
	print("fail gave ", probe.fail())
	probe.leave()
	print("unsendable gave ", probe.unsendable().size())
	var loop := []
	loop.append(loop)
	probe.count(loop)
	loop.clear()
	print("still running ", probe.length("abc"))
	probe.free()
	quit()
