class_name StallViews
## Generated from the declarations in Python by `python3 run.py records`. Do not edit.

# Godot 4.6 leaks scripts at exit if this one is freed before its inner subclasses.
const _SELF := StallViews


class Prize:
	extends FairwayRecord
	var id: String
	var label: String
	var medal: String
	var percent: int
	var streak: int
	var how: String


## A run that was played to its end.
class Go:
	extends FairwayRecord
	var hits: int
	var misses: int
	var strays: int
	var best_streak: int


## `percent` is of hits among hits, missed targets and stray clicks. `medal` may be empty.
class Verdict:
	extends FairwayRecord
	var percent: int
	var medal: String
	var prizes: Array[String]
