class_name VillageRecords
## The year, its events, and what there is to win.


class Season:
	extends CompanyRecord
	var id: String
	var label: String
	var blurb: String
	var day: int
	var days: int


class Weather:
	extends CompanyRecord
	var id: String
	var label: String
	var blurb: String


class Forecast:
	extends Weather
	var day: int


class Event:
	extends CompanyRecord
	## "showpiece" or "fete".
	var kind: String
	var id: String
	var label: String
	var blurb: String
	var day: int
	var last_day: int
	var medal: String

	func when(today: int) -> String:
		var days := tr("On until day {last}") if day <= today else tr("Days {first} to {last}")
		return days.format({"first": day, "last": last_day}) if last_day else tr("Waiting for you")


class Prize:
	extends CompanyRecord
	var id: String
	var label: String
	var how: String
	var owned: bool


class Fete:
	extends CompanyRecord
	var open: bool
	var prizes: Array[Prize]


class Reward:
	extends CompanyRecord
	var id: String
	## "paint", "hat", "kitchen" or "cash".
	var kind: String
	var label: String
	var colour: String

	func tint() -> Color:
		return Color.from_string(colour, Color.WHITE)


class Belonging:
	extends Reward
	var owned: bool
	var worn: bool
	var wear := CompanyAction.new()


class Ambition:
	extends CompanyRecord
	var text := CompanyText.new()
	var done: int
	var needed: int


class Goal:
	extends Ambition
	var reward := Reward.new()


class AlbumPage:
	extends CompanyRecord
	var id: String
	var kind: String
	var label: String
	var garden: String
	var medal: String
	var stars: int
	var day: int
	var mown: bool


class Guest:
	extends CompanyRecord
	var household: String
	var client: String
	var line := CompanyText.new()


class Ending:
	extends CompanyRecord
	var reached: bool
	var day: int
	var guests: Array[Guest]
	var ambitions: Array[Ambition]
