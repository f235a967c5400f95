extends Node2D

signal counted(sheep: int)


func one_more(number: int) -> int:
	return number + 1


func call_script(times: int) -> int:
	var dog := get_node("Dog")
	var total := 0
	for turn in times:
		total = dog.one_more(turn)
	return total


func find_node(times: int) -> Node:
	var found: Node
	for turn in times:
		found = get_node("Dog")
	return found


func list_children(times: int) -> Node:
	var last: Node
	for turn in times:
		for child in get_children():
			last = child
	return last


func pass_object(times: int) -> bool:
	var dog := get_node("Dog")
	var is_ours := false
	for turn in times:
		is_ours = is_ancestor_of(dog)
	return is_ours


func steer(times: int) -> Vector2:
	var place := Vector2(-40, 10)
	var gate := Vector2(900, 700)
	for turn in times:
		place += (gate - place).normalized() * 0.25
	return place


func index_packed(times: int) -> float:
	var grass := PackedFloat32Array()
	grass.resize(128)
	for turn in times:
		grass[turn & 127] = grass[3] + 0.5
	return grass[0]


func make_node(times: int) -> void:
	for turn in times:
		Node.new().free()


func emit(times: int) -> void:
	for turn in times:
		counted.emit(turn)


func set_field(times: int) -> Vector2:
	for turn in times:
		position.y += 0.5
	return position
