@tool
class_name FairwayChoice
extends RefCounted
## What a player has chosen in a [FairwayPicker].

## The preset's name, or "" for Custom.
var preset := ""
## Each dial's level, as [method FairwayDifficulty.new_game] takes them.
var dials: Dictionary = {}
## Whether the director is on. A preset's own setting wins over the player's.
var adaptive := true
## The director's policy. A preset's own setting wins over the player's.
var policy := ""
## The win rate that the director aims for on this preset or mix.
var target := 0.0
