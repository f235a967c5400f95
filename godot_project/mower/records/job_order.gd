class_name JobOrder
extends MowRecord
## A job as the company gives it. Every key is required; the values here are for [method plain].

const PATTERNS: Array[String] = ["diagonals", "checks", "rings"]
const TOOLS: Array[String] = ["strimmer", "blower", "roller", "ride_on"]
const MOST_OF_A_KIND := 40


class Pieces:
	extends MowRecord
	@export_range(0, MOST_OF_A_KIND) var stones := 0
	@export_range(0, MOST_OF_A_KIND) var slabs := 0
	@export_range(0, MOST_OF_A_KIND) var roots := 0
	@export_range(0, MOST_OF_A_KIND) var hoses := 0
	@export_range(0, MOST_OF_A_KIND) var sprinklers := 0


class Machine:
	extends MowRecord
	@export var model := ""
	@export_range(0.2, 2) var deck_m := 0.46
	@export_range(0.5, 4) var pace_mps := 1.9
	@export_range(0.1, 10) var power := 1.0
	@export_range(1, 10000) var bag_l := 50.0


class Standards:
	extends MowRecord
	## 0 when nobody is judging.
	@export_range(0, 1) var coverage := 0.0
	@export_range(0, 1) var tufts := 1.0
	## 0 when the job is untimed.
	@export_range(0, 1e9) var seconds := 0.0


# What the simulation reads.
@export var garden := "grandma"
@export var seed := 0
@export_range(50, 2500) var area_m2 := 70.0
@export_range(0, 1) var grass := 0.5
@export_range(0, 1) var wet := 0.0
@export_range(0, 300) var leaves := 0
@export var edges := false
@export var pattern := ""
@export var find := ""
@export var tools: PackedStringArray = []
@export_range(1, 1000) var pulls := 1
@export_range(0, 1) var finish_from := 0.95
@export_enum("sunny", "cloudy", "rain", "windy", "heat", "frost") var weather := "sunny"

# What is only shown or heard.
@export_enum("spring", "summer", "autumn", "winter") var season := "summer"
@export var client := ""
@export var household := ""
@export var find_name := ""
@export var paint := ""
@export var hat := "straw"
## What the client says, and what they have asked for: Texts of the company's, or empty.
@export var greeting := {}
@export var request := {}
## The work that pays on top of the mowing, such as `edges`, `leaves` and `roller`.
@export var extras: PackedStringArray = []
@export var adaptive := false
@export var step := 0
@export_range(0, 1) var ears_ringing := 0.0
@export var tutorial := false

var debris := Pieces.new()
var mower := Machine.new()
var standards := Standards.new()


## A whole job on an ordinary summer lawn, with [param changes] laid over it, nested ones too.
static func plain(changes: Dictionary = {}) -> Dictionary:
	var job: Dictionary = new().to_dictionary()
	for key: String in changes:
		var nested := job.get(key) is Dictionary and changes[key] is Dictionary
		job[key] = job[key].merged(changes[key], true) if nested else changes[key]
	return job


## Why [param job] cannot be mown, or "".
static func problem_with(job: Dictionary) -> String:
	return new().read(job)


func read(source: Dictionary, path := "") -> String:
	var problem := super(source, path)
	if problem:
		return problem
	if garden not in GardenPlans.all():
		return "Unknown garden '%s'. Use one of %s" % [garden, GardenPlans.all().keys()]
	if pattern and pattern not in PATTERNS:
		return "Unknown pattern '%s'. Use one of %s" % [pattern, PATTERNS]
	for id in tools:
		if id not in TOOLS:
			return "Unknown tool '%s'. Use one of %s" % [id, TOOLS]
	if paint and not paint.is_valid_html_color():
		return "'paint' must be a colour such as 3d8fe0, not '%s'" % paint
	return ""
