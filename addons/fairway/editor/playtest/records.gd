@tool
extends RefCounted
## What Python's jobs bring back: playtest_views.py and bot_views.py in fairway/editor.

const FairwayRecord := preload("../record.gd")


class FairwayParagraph:
	extends FairwayRecord
	var style: String
	var text: String


class FairwayReportView:
	extends FairwayRecord
	var summary: String
	var presets: Array
	var reading: Array
	var curve: Dictionary
	var funnel: Dictionary
	var encounters: Dictionary
	var legend: String


class FairwayRatingsView:
	extends FairwayRecord
	var summary: String
	var changes: Dictionary
	var diff: Array
	var before: PackedByteArray
	var after: PackedByteArray


class FairwayTunedView:
	extends FairwayRecord
	var settings: Dictionary
	var reading: Array
	var curves: Dictionary
