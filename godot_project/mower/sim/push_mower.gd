class_name PushMower
extends BladedTool
## The mower that every job has. It starts with a cord, and fills a bag.

const CORD_TICKS := 32
## The summed height of the cells whose clippings fill a litre.
const _VOLUME_PER_LITRE := 96000
const _LEAF_VOLUME := _VOLUME_PER_LITRE / 4
const _FULL_BAG_RAGGEDNESS := 300

var bag_volume: int


func stop_engine(mower: MowerState) -> void:
	if mower.running:
		mower.pulls_left = 1  # A warm engine starts at once.
	super(mower)


func _begin() -> void:
	id = "mower"
	label = "Mower"
	set_figures(_order.mower.deck_m, _order.mower.pace_mps, _order.mower.power)
	bag_volume = roundi(_order.mower.bag_l) * _VOLUME_PER_LITRE


func _try_to_start(mower: MowerState, input: int, news: Array[MowEvent.Kind]) -> void:
	if mower.cord_ticks > 0:
		mower.cord_ticks -= 1
		if mower.cord_ticks == CORD_TICKS / 2 and input & MowInput.BAR:
			mower.pulls_left -= 1
			if mower.pulls_left <= 0:
				mower.running = true
				news.append(MowEvent.Kind.STARTED)
	elif input & MowInput.CORD and not mower.running:
		mower.cord_ticks = CORD_TICKS
		news.append(MowEvent.Kind.PULL)


func _raggedness(mower: MowerState) -> int:
	return super(mower) + (_FULL_BAG_RAGGEDNESS if mower.bag >= bag_volume else 0)


func _collect(mower: MowerState, volume: int, shredded: int, events: Array[MowEvent]) -> void:
	var swollen := volume * (1000 + roundi(_order.wet * 1000.0) / 2) / 1000
	var filled := mower.bag + swollen + shredded * _LEAF_VOLUME
	if mower.bag < bag_volume and filled >= bag_volume:
		events.append(MowEvent.new(MowEvent.Kind.BAG_FULL, mower.seat, mower.spot()))
	mower.bag = mini(filled, bag_volume)
