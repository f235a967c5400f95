class_name CrewMember
extends FairwayRecord
## A player in one of the crew's seats.

var seat: int
var name: String
var ready: bool
## Whether their game has stopped answering.
var quiet: bool


static func list_of(seats: Array) -> Array[CrewMember]:
	var members: Array[CrewMember] = []
	for fields: Dictionary in seats:
		members.append(new().read(fields))
	return members
