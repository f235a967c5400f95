"""Three short goals at a time, and wearing what they pay in."""

from fairway_games.company.business import Business, Deal, gone
from fairway_games.company.money import ledger
from fairway_games.company.state import GoalUnderWay
from fairway_games.company.tuning.village import Goal
from fairway_games.company.words import Text, say


def text(goal: Goal) -> Text:
    return say(goal.text, count=goal.count)


def count(business: Business, deed: str) -> None:
    rules = business.rules.goals
    for goal in business.state.goals:
        if rules[goal.key].deed == deed and advance(business, goal):
            set_new(business)
            return


def advance(business: Business, goal: GoalUnderWay) -> bool:
    """One step. A goal that is met pays and goes; `set_new` then fills its place."""
    state, rules = business.state, business.rules.goals[goal.key]
    goal.done, goal.moved_day = goal.done + 1, state.day
    if goal.done < rules.count:
        return False
    state.goals = [other for other in state.goals if other is not goal]
    if not rules.reward:
        ledger.post(state, "goals", text(rules), goal.cash)
        business.tell("goal", "good", say("Goal met: ${cash}.", cash=goal.cash))
    elif rules.reward not in state.rewards:
        state.rewards.append(rules.reward)
        business.goals_left.pop(goal.key, None)
        business.meet("reward", rules.reward)
        label = business.rules.rewards[rules.reward].label
        business.tell("goal", "good", say("Goal met. You have won: {reward}.", reward=label))
    return True


def each_morning(business: Business) -> None:
    """A goal that has stood still for long makes way, and can come back later."""
    state, rules = business.state, business.rules.goal_rules
    goals, state.goals = state.goals, []
    for goal in goals:
        if goal.moved_day >= state.day - rules.idle_days:
            state.goals.append(goal)
        else:  # one for cash must be free to fill a gap tomorrow
            has_prize = business.rules.goals[goal.key].reward
            state.goals_resting[goal.key] = state.day + (rules.rest_days if has_prize else 1)
    if len(state.goals) < rules.at_a_time:
        set_new(business)


def set_new(business: Business) -> None:
    """Goals with a reward come first, in order. Those that pay cash take turns."""
    state, goals, rules = business.state, business.rules.goals, business.rules.goal_rules
    while len(state.goals) < rules.at_a_time:
        deeds, for_cash, chosen = {goals[goal.key].deed for goal in state.goals}, [], ""
        demand, resting = state.demand, []
        for key, goal in business.goals_left.items():
            if goal.opens_at > demand or goal.deed in deeds:
                continue
            is_equipped = goal.needs in business.perks or goal.needs in state.tools
            if not is_equipped or ((reward := goal.reward) and reward in state.rewards):
                continue
            if state.goals_resting.get(key, 0) > state.day:
                resting += [] if reward else [key]
                continue
            if reward:
                chosen = key
                break
            for_cash.append(key)
        for_cash = for_cash or resting  # the same goal again is better than a gap
        if not (chosen or for_cash):
            return
        cash = 0 if chosen else round(rules.cash + rules.cash_per_point * state.demand)
        state.goals.append(
            GoalUnderWay(chosen or for_cash[state.goals_set % len(for_cash)], cash, state.day)
        )
        state.goals_set += 1


def is_worn(business: Business, key: str) -> bool:
    return key in (business.state.paint, business.state.hat)


def wear(business: Business, key: str) -> Deal:
    state, reward = business.state, business.rules.rewards.get(key)
    if reward is None or reward.kind == "kitchen":
        raise gone()
    worn, is_paint = is_worn(business, key), reward.kind == "paint"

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


def paint(business: Business) -> str:
    """The mower's colour as `rrggbb`, or nothing for the model's own."""
    reward = business.rules.rewards.get(business.state.paint)
    return reward.colour if reward else ""


def hat(business: Business) -> str:
    return business.state.hat if business.state.hat in business.rules.rewards else "straw"
