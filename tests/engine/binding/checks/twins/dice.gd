extends RefCounted


func sides() -> int:
	return 6


func sides_later() -> int:
	for frame in 3:
		await Engine.get_main_loop().process_frame
	return sides()
