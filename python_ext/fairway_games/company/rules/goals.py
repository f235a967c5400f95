"""Three short goals at a time, and wearing what they pay in."""

from fairway_games.company.rules.deals import Deal, gone
from fairway_games.company.rules.money import ledger
from fairway_games.company.state.company import Company
from fairway_games.company.state.saved import GoalUnderWay
from fairway_games.company.tuning.village import Goal
from fairway_games.company.words import Text, say


def text(goal: Goal) -> Text:
    return say(goal.text, count=goal.count)


def count(company: Company, deed: str) -> None:
    rules = company.rules.goals
    for goal in company.state.goals:
        if rules[goal.key].deed == deed and advance(company, goal):
            set_new(company)
            return


def advance(company: Company, goal: GoalUnderWay) -> bool:
    """One step. A goal that is met pays and goes; `set_new` then fills its place."""
    state, rules = company.state, company.rules.goals[goal.key]
    goal.done, goal.moved_day = goal.done + 1, state.day
    if goal.done < rules.count:
        return False
    state.goals = [other for other in state.goals if other is not goal]
    if not rules.reward:
        ledger.post(state, "goals", text(rules), goal.cash)
        # The key keeps two goals that pay the same from being told as one.
        company.tell("goal", "good", say("Goal met: ${cash}.", cash=goal.cash, goal=goal.key))
    elif rules.reward not in state.rewards:
        state.rewards.append(rules.reward)
        company.meet("reward", rules.reward)
        label = company.rules.rewards[rules.reward].label
        company.tell("goal", "good", say("Goal met. You have won: {reward}.", reward=label))
    return True


def each_morning(company: Company) -> None:
    """A goal that has stood still for long makes way, and can come back later."""
    state, rules = company.state, company.rules.goal_rules
    goals, state.goals = state.goals, []
    for goal in goals:
        if goal.moved_day >= state.day - rules.idle_days:
            state.goals.append(goal)
        else:  # one for cash must be free to fill a gap tomorrow
            has_prize = company.rules.goals[goal.key].reward
            state.goals_resting[goal.key] = state.day + (rules.rest_days if has_prize else 1)
    set_new(company)


def set_new(company: Company) -> None:
    state = company.state
    while len(state.goals) < company.rules.goal_rules.at_a_time and (goal := _next(company)):
        state.goals.append(goal)
        state.goals_set += 1


def _next(company: Company) -> GoalUnderWay | None:
    """Goals with a reward come first, in order. Those that pay cash take turns."""
    state, goals, rules = company.state, company.rules.goals, company.rules.goal_rules
    under_way = {goals[goal.key].deed for goal in state.goals}
    possible = [
        key for key, goal in goals.items() if goal.deed not in under_way and _is_open(company, goal)
    ]
    rested = [key for key in possible if state.goals_resting.get(key, 0) <= state.day]
    for key in rested:
        if goals[key].reward:
            return GoalUnderWay(key, 0, state.day)
    # The same goal again is better than a gap.
    for_cash = rested or [key for key in possible if not goals[key].reward]
    if not for_cash:
        return None
    cash = round(rules.cash + rules.cash_per_point * state.demand)
    return GoalUnderWay(for_cash[state.goals_set % len(for_cash)], cash, state.day)


def _is_open(company: Company, goal: Goal) -> bool:
    state = company.state
    if goal.opens_at > state.demand or goal.reward in state.rewards:
        return False
    return goal.needs in state.tools or company.has_perk(goal.needs)


def is_worn(company: Company, key: str) -> bool:
    return key in (company.state.paint, company.state.hat)


def wear(company: Company, key: str) -> Deal:
    state, reward = company.state, company.rules.rewards.get(key)
    if reward is None or reward.kind == "kitchen":
        raise gone()
    worn, is_paint = is_worn(company, key), reward.kind == "paint"

    def do() -> None:
        if is_paint:
            state.paint = "" if worn else key
        else:
            state.hat = "" if worn else key

    if is_paint:
        label = say("Strip the paint") if worn else say("Paint the mower")
    else:
        label = say("Take it off") if worn else say("Wear it")
    why_not = None if key in state.rewards else say("Meet a goal to win it.")
    return Deal(label, say(reward.label), do, why_not=why_not)


def paint(company: Company) -> str:
    """The mower's colour as `rrggbb`, or nothing for the model's own."""
    reward = company.rules.rewards.get(company.state.paint)
    return reward.colour if reward else ""


def hat(company: Company) -> str:
    return company.state.hat if company.state.hat in company.rules.rewards else "straw"
