extends Node
## Flies a level for `fairway tune game`. Like a person, it misjudges each gap a little, and
## changes its mind only a few times a second.

const FairwayBalloon := preload("balloon.gd")
const FairwayFlight := preload("flight.gd")
const TICK := 1.0 / 60.0
const FORESIGHT := 0.22  # seconds

## The standard deviation of its aim, in pixels.
var slip := 30.0

var _game: FairwayBalloon = preload("balloon.tscn").instantiate()


func _ready() -> void:
	add_child(_game)


func play(encounter: Dictionary) -> bool:
	_game.difficulty.base_strength = encounter.strength
	_game.difficulty.new_game_on(encounter.preset)
	_game.difficulty.begin_encounter(encounter.name if encounter.name else "meadow")
	var flight := _game.flight
	while not flight.is_over:
		_fly_through(flight, flight.passed)
	return flight.is_won()


## It advances the game itself, which is far quicker than waiting for frames.
func _fly_through(flight: FairwayFlight, gate: int) -> void:
	var aim := randfn(flight.gaps[gate], slip)
	while flight.passed == gate:
		var is_burning := flight.place.y + flight.sinking * FORESIGHT > aim
		for tick in randi_range(5, 10):
			flight.advance(TICK, is_burning)
			if flight.is_over:
				return
