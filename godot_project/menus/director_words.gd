# gdlint: disable=max-line-length
class_name DirectorWords
extends RefCounted
## The director's status, from FairwayDifficulty.get_status(), in plain sentences.

const _POLICIES := {
	"learning":
	"It gets to know you: how well you play, how hard each lawn or wave is, and how much a step helps. It needs {results} results between steps, and remembers you from one sitting to the next.",
	"band":
	"It reacts quickly: after {results} results, it eases off if you have lately won under {low}%, and pushes you if you have won over {high}%.",
	"steady":
	"It waits to be sure: after {results} results, it moves only when another step would clearly suit you, so luck seldom sways it.",
}
const _STATES := {
	"settling": "It is waiting for {results} fresh results before it changes anything.",
	"watching": "It is watching. Lately you have won {average}%.",
	"easiest": "It has made the game as easy as it can. Lately you have won {average}%.",
	"hardest": "It has made the game as hard as it can. Lately you have won {average}%.",
}
## Why it last made the game easier, and why harder.
const _REASONS := {
	"learning":
	[
		"It last made the game easier, because you were losing more than these challenges intend.",
		"It last made the game harder, because you were winning more than these challenges intend.",
	],
	"band":
	[
		"It last made the game easier, because your wins fell under {low}%.",
		"It last made the game harder, because your wins rose over {high}%.",
	],
	"steady":
	[
		"It last made the game easier, because you lost more often than luck explains.",
		"It last made the game harder, because you won more often than luck explains.",
	],
}

var adaptive: bool
var step: int
## Every step that the game may take, the easiest first.
var steps: Array

var _policy: String
var _state: String
## "eased", "toughened", or "" before the first step.
var _last_change: String
var _figures: Dictionary[String, int]


func _init(status: Dictionary) -> void:
	adaptive = status.adaptive
	step = status.step
	steps = range(-status.max_ease, status.max_toughen + 1)
	_policy = status.policy
	_state = status.state
	_last_change = status.last_change.reason if status.last_change else ""
	_figures = {
		"target": roundi(status.target * 100.0),
		"low": roundi((status.target - status.tolerance) * 100.0),
		"high": roundi((status.target + status.tolerance) * 100.0),
		"average": roundi(status.average * 100.0),
		"results": status.min_results,
	}


func purpose() -> String:
	return _say(
		"The game can watch your results and make itself one small step easier or harder, so that you win about {target}% of the time. It never changes a wave or a job that has begun, and it ignores one that was interrupted."
	)


func policy() -> String:
	return _say(_POLICIES[_policy]) if adaptive else ""


func now() -> String:
	return _say(
		_STATES[_state] if adaptive else "Adapting is off in this game, so nothing changes."
	)


func last_change() -> String:
	if _last_change.is_empty():
		return _say("It has not changed anything yet.")
	return _say(_REASONS[_policy][int(_last_change == "toughened")])


func _say(words: String) -> String:
	return tr(words).format(_figures)
