extends EngineTest
## What the mowing tests share: a plain job, and ways to drive a simulation by hand.

const GO := MowInput.BAR | MowInput.FULL
const DEBRIS := {"stones": 6, "slabs": 1, "roots": 1, "hoses": 1, "sprinklers": 2}

var seen: Array[MowEvent] = []


## Grandma's garden, whose lower half is open lawn.
func job_with(changes: Dictionary = {}) -> Dictionary:
	var mower := {"deck_m": 0.46, "pace_mps": 1.8, "power": 1.0, "bag_l": 200}
	var job := {"garden": "grandma", "seed": 1, "area_m2": 70, "grass": 0.3, "mower": mower}
	return JobOrder.plain(job.merged(changes, true))


## A simulation with one mower, running, at the left of an open lane.
func running(changes: Dictionary = {}) -> MowSim:
	var sim := MowSim.new(job_with(changes))
	place(sim.add_mower(0), Vector2i(50, sim.garden.size.y * 68 / 100))
	hold(sim, MowInput.BAR | MowInput.CORD, 90)
	return sim


func place(mower: MowerState, at: Vector2i, heading: int = 0) -> void:
	mower.position = at * MowMath.FINE_PER_CM
	mower.heading = heading
	mower.speed = 0


func hold(sim: MowSim, input: int, ticks: int) -> void:
	for tick in ticks:
		sim.step([input])
		seen.append_array(sim.events)


func count(kind: MowEvent.Kind) -> int:
	return seen.filter(func(event: MowEvent) -> bool: return event.kind == kind).size()


## Seeded nonsense from four players, who mostly keep their engines going.
func mashing(random: RandomNumberGenerator) -> PackedInt32Array:
	var inputs := PackedInt32Array()
	for seat in MowSim.SEATS:
		var buttons := random.randi() | (MowInput.BAR if random.randf() < 0.9 else 0)
		inputs.append(MowInput.pack(random.randi_range(-6, 30), random.randi_range(-9, 9), buttons))
	return inputs
