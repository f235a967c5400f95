@tool
extends RefCounted
## What a running game sends. fairway/editor/debugger_records.py is the other side.

const FairwayRecord := preload("../record.gd")


class FairwayGameRecord:
	extends FairwayRecord
	var key: int
	var arrival: String
	var node: String
	var label: String
	var adaptive: bool
	var policy: String
	var judges_average: bool
	var target: float
	var band_low: float
	var band_high: float
	var max_ease: int
	var max_toughen: int


class FairwaySkillRecord:
	extends FairwayRecord
	var name: String
	var label: String
	var step: int
	var strength: float
	var state: String
	var average: float
	var estimate: float
	var uncertainty: float
	var step_worth: float


class FairwayResultRecord:
	extends FairwayRecord
	var key: int
	var id: int
	var label: String
	var won: bool
	var counted: bool
	var win_chance: float
	var aim: float
	var judged_average: float
	var change: int
	var why: String
	var warning: String


class FairwayPaceRecord:
	extends FairwayRecord
	var key: int
	var node: String
	var seconds: float
	var phase: String
	var intensity: float
	var stress: float
