extends Control
## A timing duel that knows nothing of difficulty: duel.gd adds that.
##
## Strike while the marker is over the gold. The nearer the middle, the harder the blow; the
## enemy hits back after each one.

signal fight_over(won: bool)
signal next_fight_wanted

const HERO_HEALTH := 100.0
const WEAKEST_BLOW := 4.0
const STRONGEST_BLOW := 22.0
## With fixed damage, the win rate would fall off a cliff wherever one more hit becomes fatal.
const DAMAGE_SPREAD := 0.5
const SWEEPS_PER_SECOND := 1.3

var enemy_damage := 0.0

var _fighting := false
var _sweep := 0.0

@onready var hero_health: ProgressBar = %HeroHealth
@onready var enemy_health: ProgressBar = %EnemyHealth


func start_fight(health: float, damage: float) -> void:
	enemy_damage = damage
	hero_health.max_value = HERO_HEALTH
	hero_health.value = HERO_HEALTH
	enemy_health.max_value = health
	enemy_health.value = health
	%EnemyStats.text = tr("Enemy: %.0f health, %.1f damage") % [health, damage]
	%Prompt.text = "Click or press Space when the marker is on the gold"
	_fighting = true


## `aim` runs from 0 at the meter's ends to 1 in its middle.
func strike(aim: float) -> void:
	enemy_health.value -= lerpf(WEAKEST_BLOW, STRONGEST_BLOW, aim)
	_lunge(%Hero, 70.0, 0.0)
	if enemy_health.value > 0.0:
		hero_health.value -= enemy_damage * randf_range(1.0 - DAMAGE_SPREAD, 1.0 + DAMAGE_SPREAD)
		_lunge(%Enemy, -70.0, 0.2)
	if enemy_health.value <= 0.0 or hero_health.value <= 0.0:
		_fighting = false
		var won := enemy_health.value <= 0.0
		%Prompt.text = "You won! Press again to fight on" if won else "You lost. Press to try again"
		fight_over.emit(won)


func _process(delta: float) -> void:
	if _fighting:
		_sweep += delta * SWEEPS_PER_SECOND
		%Marker.position.x = pingpong(_sweep, 1.0) * %Meter.size.x


func _input(event: InputEvent) -> void:
	var click := event as InputEventMouseButton
	var clicked := click != null and click.pressed and click.button_index == MOUSE_BUTTON_LEFT
	if not (clicked or event.is_action_pressed("ui_accept")):
		return
	if _fighting:
		strike(1.0 - absf(pingpong(_sweep, 1.0) * 2.0 - 1.0))
	else:
		next_fight_wanted.emit()


func _lunge(fighter: Sprite2D, reach: float, delay: float) -> void:
	var tween := create_tween()
	tween.tween_property(fighter, "offset:x", reach, 0.08).set_delay(delay)
	tween.tween_property(fighter, "offset:x", 0.0, 0.15)
