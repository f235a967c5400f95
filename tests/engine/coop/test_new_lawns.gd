extends "shared_job_test.gd"
## Tools, patterns, weather, looks, stories, showpieces and the held lawn, shared over ENet.

const _DRESSED := {
	"area_m2": 90,
	"pattern": "rings",
	"season": "autumn",
	"weather": "windy",
	"wet": 0.6,
	"leaves": 200,
	"edges": true,
	"paint": "8e4f9e",
	"hat": "crown",
}
const _THINGS := [
	{"id": "marquee", "kind": "solid", "width_cm": 210, "depth_cm": 130},
	{"id": "molehill", "kind": "loose", "place": "about", "count": 8, "words": "Tread it flat"},
	{"id": "kitten", "kind": "animal", "place": "about", "count": 5, "words": "It runs off."},
]


func test_a_guest_on_a_gamepad_uses_every_tool_on_the_hosts_own_lawn() -> void:
	await start_a_job(_DRESSED.merged({"tools": Array(JobOrder.tool_ids())}))
	var order := guest.shift.scene.sim.order
	check_eq(order.to_dictionary(), true_sim().order.to_dictionary())
	check_eq([order.paint, order.hat, order.pattern], ["8e4f9e", "crown", "rings"])
	for tool: int in range(1, JobOrder.tool_ids().size() + 1):
		await _hold(JOY_BUTTON_RIGHT_SHOULDER, 3)
		check_eq(own().tool, tool, "it is in hand before the host has heard")
		await _work(45)
		await eventually(func() -> bool: return true_sim().mowers[1].tool == tool)
	await _check_in_step()
	for tool in JobOrder.tool_ids():
		check(true_sim().result().tool_seconds[tool] > 0.0, tool)


func test_every_showpiece_stays_in_step_and_can_be_joined_under_way() -> void:
	for id: String in GardenPlans.showpieces():
		await start_a_job({"garden": id, "showpiece": id, "area_m2": 140, "pulls": 1})
		check_eq(guest.shift.scene.sim.order.garden, id)
		await _work(60)
		await _check_in_step()
		var late := MowSim.new(guest.shift.scene.job)
		check(late.restore(true_sim().snapshot()), id)
		check_eq(late.state_hash(), true_sim().state_hash(), id)
		crew.scene.abandon()
		await eventually(func() -> bool: return day.is_home() and not guest.shift.scene)


func test_a_guest_sees_the_same_things_stripes_and_boards_and_stays_in_step() -> void:
	var plain := JobViews.Thing.new().to_dictionary()
	var things := _THINGS.map(func(it: Dictionary) -> Dictionary: return plain.merged(it, true))
	var memory := {"marks": "VaqqVf//".repeat(160), "panes": [0], "days": 3}
	await start_a_job({"things": things, "memory": memory, "pulls": 1})
	var theirs := guest.shift.scene
	check_eq(theirs.sim.order.to_dictionary(), true_sim().order.to_dictionary())
	check(GrassGrid.RANK in theirs.sim.grass.growth)
	check_eq(theirs.sim.grass.growth, true_sim().grass.growth)
	check_eq(theirs.view.get_node("Things").get_child_count(), 15)
	await _work(90)
	await _check_in_step()


func test_the_finished_lawn_is_held_until_the_host_moves_on() -> void:
	await _finish_a_job()
	await press_pad(JOY_BUTTON_A)
	await frames(240)
	check(guest.shift.scene != null and not day.is_home(), "no key or clock of the guest's ends it")
	crew.scene.move_on()
	await eventually_sees("Invoice")


func test_a_guest_can_leave_a_held_lawn() -> void:
	await _finish_a_job()
	await press_pad(JOY_BUTTON_START)
	await choose("Back to the lobby")
	await choose("Back to the lobby")
	await eventually_sees("Suggest a job")
	check(not day.is_home())


func _finish_a_job() -> void:
	await start_a_job({"area_m2": 50, "finish_from": 0.0})
	crew.driver.advance(true_sim(), MowInput.FINISH)
	# The host's scene shares this process's input, so it is kept from hearing the guest's.
	crew.scene.set_process_unhandled_input(false)
	await eventually(func() -> bool: return guest.shift.scene.sim.finished)
	await frames(90)


func _hold(button: JoyButton, for_frames: int) -> void:
	for down: bool in [true, false]:
		var event := InputEventJoypadButton.new()
		event.button_index = button
		event.pressed = down
		send(event)
		await _play(for_frames)


## Holds the bar, pulls the cord and walks ahead.
func _work(for_frames: int) -> void:
	tilt(JOY_AXIS_TRIGGER_RIGHT, 1.0)
	tilt(JOY_AXIS_LEFT_Y, -1.0)
	await _hold(JOY_BUTTON_X, for_frames)
	tilt(JOY_AXIS_LEFT_Y, 0.0)
	tilt(JOY_AXIS_TRIGGER_RIGHT, 0.0)


## Frames in real time, which is what the network's limits go by.
func _play(count: int) -> void:
	var last := true_sim().tick + count
	await eventually(func() -> bool: return true_sim().tick >= last)


## The host sends its hash every 120 ticks.
func _check_in_step() -> void:
	var next_hash := (true_sim().tick / 120 + 1) * 120
	await eventually(func() -> bool: return guest.shift.scene.sim.tick >= next_hash)
	check(true_sim().mowers[1].walked > 0)
	check_eq(guest.shift.driver.times_astray, 0)
