class_name MowResult
extends MowRecord
## What happened on a job, as the company takes it. Prices, wear and stars are the company's.


class ToolSeconds:
	extends MowRecord
	var strimmer: float
	var blower: float
	var roller: float
	var ride_on: float


var seconds: float
## These two and [member hits] are the push mower's alone.
var engine_seconds: float
var load: float
## Each has a `kind` and a `force`.
var hits: Array
var cut_m2: float
var distance_m: float
var pulls: int
var bags: int
var mishaps: PackedStringArray
var found: bool
## False if the job was abandoned.
var fair: bool
var tool_seconds := ToolSeconds.new()

# Shares from 0 to 1; 0 where the job has no such thing.
var coverage: float
var tufts: float
var stripes: float
var pattern: float
var edges: float
var leaves: float
var rolled: float
var feat: float
