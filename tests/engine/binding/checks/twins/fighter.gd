extends Node


func damage(bonus := 0) -> int:
	return 1 + bonus


func loot() -> Array[String]:
	return []


func attack() -> Array:
	return [damage() * 2, damage(1), loot() + ["coin"]]


func size_up(other: Node) -> int:
	return other.damage()


func rest() -> Variant:
	return 1


func recover() -> int:
	return await rest() + 10
