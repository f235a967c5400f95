extends RefCounted

signal finished

const Dice := preload("res://twins/dice.gd")


func follow(log: Array) -> void:
	await finished
	log.append("followed")


func follow_in_steps(log: Array) -> void:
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
