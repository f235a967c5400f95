class_name BladedTool
extends LawnTool
## A tool that mows. Its blade also shreds leaves and strikes debris, and its wheels leave tracks.


func _work(mower: MowerState, events: Array[MowEvent]) -> int:
	if not mower.is_revved():
		if mower.speed != 0 and not mower.running:
			_grass.press(mower.position, radius())
		return 0
	_hazards.strike(mower, self, events)
	var flowers := _grass.counts[GrassGrid.Count.FLOWERS]
	var ragged := _raggedness(mower)
	var volume := _grass.cut(mower.position, radius(), mower.heading, ragged, _lays_stripes(mower))
	if _grass.counts[GrassGrid.Count.FLOWERS] < flowers:
		events.append(MowEvent.new(MowEvent.Kind.FLOWERS_CUT, mower.seat, mower.spot()))
	_collect(mower, volume, _leaves.shred(mower, deck_cm / 2), events)
	return volume


## The share of clumps that it is leaving as tufts, in thousandths.
func _raggedness(mower: MowerState) -> int:
	var clean := pace * (1000 - mower.sag()) / 1000
	return maxi(absi(mower.speed) * 1000 / clean - 1030, 0) * 6 / 10


## Override it to keep the clippings and the shredded leaves.
func _collect(_mower: MowerState, _volume: int, _shredded: int, _events: Array[MowEvent]) -> void:
	pass
