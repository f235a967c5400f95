class_name GardenView
extends Node2D
## The job as it is seen. It only reads the simulation's state and events. One unit is 1 cm.

const _MOWER_VIEW := preload("res://godot_project/mower/view/mower_view.tscn")
const _TWIST_VIEW := "res://godot_project/mower/view/twists/%s.gd"
## A tree's crown fades when a mower is this near, to show the grass beneath.
const _CROWN_FADE_CM := 260.0
const _CAMERA_LEAD_CM := 45.0
## The camera pulls back for a moment to show this damage, which may be out of view.
const _DAMAGE := [MowEvent.Kind.WINDOW_BROKEN, MowEvent.Kind.CAR_DENTED]
const _AFTERMATH_SECONDS := 1.8

## Whether what is left glows, with the whole garden in view.
var highlighting := false

var _sim: MowSim
var _driver: MowDriver
var _grounds: Grounds
var _mowers: Dictionary[int, MowerView] = {}
var _glow := 0.0
var _calm := false
var _begun := false
var _aftermath := 0.0

@onready var lawn: LawnView = $Lawn
@onready var camera: JobCamera = $Camera
@onready var guides: Guides = $Guides
@onready var wipe: Wipe = $Wipe


func show_job(sim: MowSim, driver: MowDriver) -> void:
	_sim = sim
	_driver = driver
	_grounds = Grounds.around(sim.garden, sim.order)
	camera.yard = _grounds.yard
	lawn.show_job(sim, _grounds, camera)
	wipe.before = lawn.before
	wipe.material = lawn.material
	$Chalk.mark_out(sim)
	$Leaves.show_job(sim.leaves, _grounds.climate)
	$Debris.show_job(sim)
	$Things.show_job(sim)
	$Weather.show_climate(_grounds.climate)
	guides.sim = sim
	_plant_crowns()
	_show_twists()
	if sim.order.household:
		$Client.stand(sim.order.household, _grounds)
	if _grounds.climate.has_butterflies():
		$Butterflies.release(sim.garden)
	# People and their machines are dimmed less, to stay easy to see.
	for lit: Node2D in [$Leaves, $Debris, $Things, $Client, $Mowers]:
		lit.modulate = _grounds.climate.light.lerp(Color.WHITE, 0.5)
	$Crowns.modulate = _grounds.climate.light
	sim.ticked.connect(_on_ticked)
	sim.restored.connect(_on_restored)
	follow_mowers()


func apply_preferences(wheel_tracks: bool, calm: bool, stripe_contrast: float) -> void:
	_calm = calm
	lawn.windy = not calm
	lawn.set_markings(wheel_tracks, stripe_contrast)
	guides.show_lane = wheel_tracks
	camera.calm = calm
	$Butterflies.visible = not calm
	$Weather.visible = not calm
	$Client.calm = calm
	$Things.calm = calm


## Call after each physics frame's ticks.
func follow_mowers() -> void:
	for seat in MowSim.SEATS:
		var state := _driver.shown_mower(_sim, seat)
		if seat in _mowers and (not state or _sim.tool_of(state) != _mowers[seat].tool):
			_mowers[seat].free()
			_mowers.erase(seat)
		if state and seat not in _mowers:
			_mowers[seat] = _MOWER_VIEW.instantiate()
			$Mowers.add_child(_mowers[seat])
			_mowers[seat].show_mower(_sim, state)
		if state:
			_mowers[seat].follow(state)
			_mowers[seat].calm = _calm
			_mowers[seat].set_name_tag(_driver.seat_name(seat))
	guides.mower = _driver.shown_mower(_sim, _driver.seat)
	guides.view = _mowers.get(_driver.seat)


func _process(delta: float) -> void:
	if not _sim:
		return
	_glow = move_toward(_glow, float(highlighting and not _sim.finished), delta * 3.0)
	if _sim.finished:
		$Chalk.modulate.a = move_toward($Chalk.modulate.a, 0.0, delta * 3.0)
		$Twists.visible = not _sim.twists.any(func(it: Twist) -> bool: return it is Cue)
	lawn.match_screen(camera)
	lawn.set_highlight(_glow)
	$Things.see_through = highlighting
	if guides.mower and guides.view:
		_begun = _begun or guides.mower.running or guides.mower.walked > 0
		camera.target = guides.view.transform * Vector2(_CAMERA_LEAD_CM, 0)
	_aftermath -= delta
	camera.overview = highlighting or _sim.finished or not _begun or _aftermath > 0.0


func _physics_process(delta: float) -> void:
	for crown: Sprite2D in $Crowns.get_children():
		var in_the_way := highlighting
		for mower: MowerView in _mowers.values():
			in_the_way = in_the_way or mower.position.distance_to(crown.position) < _CROWN_FADE_CM
		var opacity := 0.2 if in_the_way and not _sim.finished else 1.0
		crown.modulate.a = move_toward(crown.modulate.a, opacity, delta * 2.5)


func _plant_crowns() -> void:
	var detail := Scenery.detail_for(_grounds.view, camera.pixels_per_cm())
	for shape in _sim.garden.features:
		if shape.kind in GardenKinds.TREES:
			$Crowns.add_child(TreeArt.crown(shape, _grounds, $Crowns.get_child_count() + 1, detail))


func _show_twists() -> void:
	for twist in _sim.twists:
		if ResourceLoader.exists(_TWIST_VIEW % twist.id):
			var shown: TwistView = load(_TWIST_VIEW % twist.id).new()
			shown.twist = twist
			shown.garden = _sim.garden
			$Twists.add_child(shown)
			guides.twists.append(shown)


func _on_ticked() -> void:
	lawn.painter.read_changes()
	$Debris.refresh()
	for seat in _mowers:
		var mower := _sim.mowers[seat]
		if mower and mower.speed != 0 and absi(mower.turn) < MowerMotion.TOP_TURN / 3:
			for wheel in _mowers[seat].wheels():
				lawn.painter.mark_track(wheel)
	for event in _sim.events:
		$Client.show_event(event)
		if event.kind == MowEvent.Kind.CUT and event.seat in _mowers:
			_mowers[event.seat].show_cut()
		elif not _calm:
			$Bursts.show_event(event)
		if event.kind == MowEvent.Kind.BLADE_HIT and event.seat == _driver.seat:
			camera.shake(5.0)
		if event.kind in _DAMAGE and event.seat == _driver.seat and not _calm:
			_aftermath = _AFTERMATH_SECONDS


func _on_restored() -> void:
	lawn.show_afresh(_sim.grass)
	$Debris.refresh()
	$Debris.queue_redraw()
