extends RefCounted

signal finished

const Dice := preload("res://twins/dice.gd")


func follow(log: Array) -> void:
	await finished
	log.append("followed")


func follow_in_steps(log: Array) -> void:
	await follow(log)


func follow_after_a_closure(log: Array) -> void:
	log.append(is_class("Object"))
	await finished


func follow_a_bell(bell: Signal, log: Array) -> void:
	bell.connect(func() -> void: finished.emit(), CONNECT_ONE_SHOT)
	await follow(log)


func wait_for(awaited: Signal, log: Array) -> void:
	await awaited
	log.append("waited")


func answer() -> int:
	for frame in 3:
		await Engine.get_main_loop().process_frame
	return 42


func roll() -> int:
	return Dice.new().sides()


func roll_slowly() -> int:
	return await Dice.new().sides_later()
