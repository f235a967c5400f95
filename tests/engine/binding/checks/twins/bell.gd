extends Node

signal rang(times: int)

var heard: Array


func hear(first: Variant = 0, second: Variant = 0) -> void:
	heard.append([first, second])


func wire() -> void:
	rang.connect(hear.bind("bound"))
	rang.connect(set_name.bind("Rung").unbind(1))
	hear.call_deferred("later")
	hear.bindv(["last"]).call_deferred("later")
	add_child.call_deferred(Node.new())


func unwire() -> int:
	rang.disconnect(hear.bind("bound"))
	return rang.get_connections().size()
