# gdlint: disable=max-line-length
class_name DirectorWords
## The director's status, from FairwayDifficulty.get_status(), in plain sentences.


static func purpose(status: Dictionary) -> String:
	var words := _tr(
		"The director watches your results and moves the game one small step easier or harder, so that you win about {target}% of the time. It never changes a wave or a job that has begun, and it ignores one that was cut short."
	)
	return words.format(_figures(status))


static func policy(status: Dictionary) -> String:
	var words := _tr(
		"Quick: after {results} results, it eases if your recent win rate is under {low}% and toughens if it is over {high}%."
	)
	if status.policy == "steady":
		words = _tr(
			"Steady: after {results} results, it moves only on clear evidence that another step would suit you, so luck seldom sways it."
		)
	return words.format(_figures(status))


static func now(status: Dictionary) -> String:
	if not status.adaptive:
		return _tr("The director is off in this game, so it changes nothing.")
	var words: String = {
		"settling": "It is settling: it waits for {results} fresh results before it judges.",
		"watching": "It is watching. Your recent win rate is {average}%.",
		"easiest": "It has eased as far as it can. Your recent win rate is {average}%.",
		"hardest": "It has toughened as far as it can. Your recent win rate is {average}%.",
	}[status.state]
	return _tr(words).format(_figures(status))


static func last_change(status: Dictionary) -> String:
	if status.last_change.is_empty():
		return _tr("It has not changed anything yet.")
	var words: String
	match [status.last_change.reason, status.policy]:
		["eased", "band"]:
			words = _tr("It last eased the game, because your recent win rate fell under {low}%.")
		["toughened", "band"]:
			words = _tr(
				"It last toughened the game, because your recent win rate rose over {high}%."
			)
		["eased", _]:
			words = _tr("It last eased the game, because you lost more often than luck explains.")
		_:
			words = _tr(
				"It last toughened the game, because you won more often than luck explains."
			)
	return words.format(_figures(status))


static func step_name(step: int) -> String:
	if step == 0:
		return _tr("Normal")
	return (_tr("Eased {steps}") if step < 0 else _tr("Toughened {steps}")).format(
		{"steps": absi(step)}
	)


static func _figures(status: Dictionary) -> Dictionary:
	return {
		"target": roundi(status.target * 100.0),
		"low": roundi((status.target - status.tolerance) * 100.0),
		"high": roundi((status.target + status.tolerance) * 100.0),
		"average": roundi(status.average * 100.0),
		"results": status.min_results,
	}


static func _tr(text: String) -> String:
	return TranslationServer.translate(text)
