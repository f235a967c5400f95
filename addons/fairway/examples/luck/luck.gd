extends "res://addons/fairway/examples/duel/arena.gd"
## Bad-luck protection. Each win may drop a gem, and every miss makes the next more likely.

var gems := 0

@onready var luck: FairwayLuck = $FairwayLuck


func _ready() -> void:
	fight_over.connect(_on_fight_over)
	next_fight_wanted.connect(start_fight.bind(40.0, 14.0))
	start_fight(40.0, 14.0)
	_show_gems("")


func _on_fight_over(won: bool) -> void:
	if won:
		var dropped := luck.roll()
		gems += int(dropped)
		_show_gems("A gem! " if dropped else "Nothing this time. ")


func _show_gems(news: String) -> void:
	$Note.text = news + "Gems: %d. Next chance: %.0f%%." % [gems, 100 * luck.get_next_chance()]
