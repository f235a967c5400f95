class_name JobViews
## Generated from the declarations in Python by `python3 run.py records`. Do not edit.

# Godot 4.6 leaks scripts at exit if this one is freed before its inner subclasses.
const _SELF := JobViews


class Pieces:
	extends FairwayRecord
	@export_range(0, 40) var stones: int
	@export_range(0, 40) var slabs: int
	@export_range(0, 40) var roots: int
	@export_range(0, 40) var hoses: int
	@export_range(0, 40) var sprinklers: int


## What a story has put in the garden. things.toml explains the keys.
class Thing:
	extends FairwayRecord
	@export_enum("solid", "flat", "rank", "hung", "loose", "animal") var kind: String = "solid"
	@export_enum("lawn", "side", "far", "nook", "door", "house", "about") var place: String = "lawn"
	@export_range(1, 12) var count: int = 1
	@export_range(0, 240) var width_cm: int
	@export_range(0, 240) var depth_cm: int
	@export_range(0, 240) var corner_cm: int
	var id: String
	var words: String


## The last visit's `marks` and broken `panes`, and how many `days` ago it was.
class Memory:
	extends FairwayRecord
	@export_range(0, 1e+15) var days: int
	var marks: String
	var panes: Array[int]


## All that the physics knows of a mower.
class MowerSpecification:
	extends FairwayRecord
	@export_range(0.2, 2) var deck_m: float = 0.2
	@export_range(0.5, 4) var pace_mps: float = 0.5
	@export_range(0.1, 10) var power: float = 0.1
	@export_range(1, 10000) var bag_l: float = 1.0
	var model: String
	var name: String


## `coverage` is 0 when nobody is judging, and `seconds` on every job but a rush.
class Standards:
	extends FairwayRecord
	@export_range(0, 1) var coverage: float
	@export_range(0, 1) var tufts: float
	@export_range(0, 1e+15) var seconds: int


## A job as the mowing scene is given it. `extras` is the work that pays on top.
class Job:
	extends FairwayRecord
	@export_range(0, 1e+15) var id: int
	@export_range(0, 2147483647) var seed: int
	@export_range(50, 2500) var area_m2: int = 50
	@export_range(0, 1) var grass: float
	@export_enum("spring", "summer", "autumn", "winter") var season: String = "spring"
	@export_enum("sunny", "cloudy", "rain", "windy", "heat", "frost") var weather: String = "sunny"
	@export_range(0, 1) var wet: float
	@export_range(0, 300) var leaves: int
	@export_range(1, 1000) var pulls: int = 1
	@export_range(0, 1) var finish_from: float
	@export_range(-1000, 1000) var step: int
	@export_range(0, 1) var ears_ringing: float
	@export_range(1, 4) var crew: int = 1
	var garden: String
	var lawn: String
	var showpiece: String
	var household: String
	var client: String
	var street: String
	var greeting := CompanyText.new()
	var request := CompanyText.new()
	var edges: bool
	var pattern: String
	var debris := Pieces.new()
	var things: Array[Thing]
	var memory := Memory.new()
	var find: String
	var find_name: String
	var mower := MowerSpecification.new()
	var tools: Array[String]
	var extras: Array[String]
	var paint: String
	var hat: String
	var standards := Standards.new()
	var adaptive: bool
	var strength: float
	var tutorial: bool
	var price: int

	func _may_be_empty() -> Array:
		return ["greeting", "request"]


class Hit:
	extends FairwayRecord
	@export_enum("slab", "root", "pebble") var kind: String = "slab"
	@export_range(0, 1) var force: float


## What happened on a job. `engine_seconds`, `load` and `hits` are the push mower's alone.
## `tool_seconds` is by each tool's id, and `scores` by the extra that its work earns. `fair` is
## false after quitting, and `disrupted` true after something outside the player's control. `marks`
## and `panes` are what the garden will remember.
class JobResult:
	extends FairwayRecord
	@export_range(0, 10000000) var seconds: float
	@export_range(0, 1) var coverage: float
	@export_range(0, 10000000) var engine_seconds: float
	@export_range(0, 1) var tufts: float
	@export_range(0, 1) var stripes: float
	@export_range(0, 10000000) var cut_m2: float
	@export_range(0, 10000000) var distance_m: float
	@export_range(0, 1) var load: float = 0.5
	@export_range(0, 10000000) var pulls: int
	@export_range(0, 10000000) var bags: int
	@export_range(0, 1) var pattern: float
	@export_range(0, 1) var feat: float
	var hits: Array[Hit]
	var mishaps: Array[String]
	var tool_seconds: Dictionary
	var scores: Dictionary
	var marks: String
	var panes: Array[int]
	var found: bool
	var fair: bool = true
	var disrupted: bool


## A showpiece as Free mow offers it. It is `met` once any saved company has mown it.
class FreeShowpiece:
	extends FairwayRecord
	@export_range(0, 1) var grass: float
	var id: String
	var garden: String
	var label: String
	var blurb: String
	var area_m2: int
	var wide_gate: bool
	var met: bool
