class_name CutSound
extends Node
## The blade as it meets the lawn. Each kind of growth has a loop, as loud as that is being cut.

const _LOOPS: Dictionary[String, AudioStream] = {
	"fine": preload("cut_fine.wav"),
	"thick": preload("cut_thick.wav"),
	"wet": preload("cut_wet.wav"),
	"stalks": preload("cut_stalks.wav"),
	"leaves": preload("cut_leaves.wav"),
}
## Grass is all fine up to the first of these heights, and all thick from the second.
const _FINE_HEIGHT := 150.0
const _THICK_HEIGHT := 225.0
## The share of each tick that is this tick's cutting, and not what came before.
const _RESPONSE := 0.2
## A few leaves a second keep up a crackle.
const _LEAF_BURST := 4.0

## How hard each kind of growth is being cut, where 1 is as much as a push mower can take.
var amounts: Dictionary[String, float] = {}

var _players: Dictionary[String, AudioStreamPlayer] = {}
var _sim: MowSim
var _driver: MowDriver
var _leaves_lying := 0


func begin(sim: MowSim, driver: MowDriver) -> void:
	_sim = sim
	_driver = driver
	_leaves_lying = sim.leaves.states.count(Leaves.State.LYING)
	for kind in _LOOPS:
		amounts[kind] = 0.0
		_players[kind] = AudioStreamPlayer.new()
		_players[kind].stream = _LOOPS[kind]
		_players[kind].bus = &"Effects"
		_players[kind].volume_linear = 0.0
		add_child(_players[kind])
		_players[kind].play()
	sim.ticked.connect(_on_ticked)


func _physics_process(_delta: float) -> void:
	for kind in _players:
		# The root keeps the power level while one kind gives way to another.
		_players[kind].volume_linear = 0.0 if _sim.finished else sqrt(minf(amounts[kind], 1.0))


func _on_ticked() -> void:
	for kind in amounts:
		amounts[kind] *= 1.0 - _RESPONSE
	for event in _sim.events:
		if event.seat != _driver.seat:
			continue
		if event.kind == MowEvent.Kind.CUT:
			_hear_cut(_RESPONSE * event.value / _sim.push_mower.appetite)
		elif event.kind == MowEvent.Kind.FLOWERS_CUT:
			amounts.stalks += _RESPONSE * 2.0
	var lying := _sim.leaves.states.count(Leaves.State.LYING)
	var own := _sim.mowers[_driver.seat]
	if lying < _leaves_lying and own and own.is_revved():
		amounts.leaves += _RESPONSE * _LEAF_BURST
	_leaves_lying = lying


## Shares [param amount] among the kinds of growth that fell in this tick.
func _hear_cut(amount: float) -> void:
	var grass := _sim.grass
	var stalks := 0
	var height := 0
	for cell in grass.changed:
		stalks += int(grass.cells[cell] == GrassGrid.Cell.STUBBLE)
		height += grass.growth[cell]
	var count := float(maxi(grass.changed.size(), 1))
	var thick := smoothstep(_FINE_HEIGHT, _THICK_HEIGHT, height / count)
	var blades := amount * (1.0 - stalks / count)
	amounts.stalks += amount - blades
	amounts.wet += blades * _sim.order.wet
	amounts.thick += blades * (1.0 - _sim.order.wet) * thick
	amounts.fine += blades * (1.0 - _sim.order.wet) * (1.0 - thick)
