extends HBoxContainer
## The stall's prizes, side by side.

const _TILE := preload("prize_tile.tscn")


func show_prizes(stall: FeteStall, won: Array[String]) -> void:
	var prizes := stall.get_prizes()
	while get_child_count() < prizes.size():
		add_child(_TILE.instantiate())
	for index in prizes.size():
		var prize: ClickerPrize = ClickerPrize.new().read(prizes[index])
		get_child(index).show_prize(prize, prize.id in won)
