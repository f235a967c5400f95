"""Goals, what they have won, and the album."""

from typing import Literal, TypedDict

from fairway_games.company.limits import Count, Id, Stars
from fairway_games.company.rules import goals
from fairway_games.company.state.company import Company
from fairway_games.company.state.saved import MEDALS, AlbumPage, GoalUnderWay
from fairway_games.company.tuning.lawns import Lawn
from fairway_games.company.views.shapes import ActionView, action
from fairway_games.company.words import Nothing, TextView


class RewardView(TypedDict):
    id: Id
    kind: Id
    label: str
    colour: Id


class OwnedRewardView(RewardView):
    owned: bool
    worn: bool
    wear: ActionView | Nothing


class MetGoalView(TypedDict):
    text: TextView
    reward: RewardView


class AmbitionView(TypedDict):
    id: Id
    text: TextView
    done: Count
    needed: Count


class GoalView(AmbitionView):
    reward: RewardView


class AlbumPageView(TypedDict):
    id: Id
    kind: Literal["garden", "showpiece"]
    label: str
    garden: Id
    household: Id
    medal: Id
    stars: Stars
    day: Count
    mown: bool


def met_goal_view(company: Company, goal: GoalUnderWay) -> MetGoalView:
    rules = company.rules.goals[goal.key]
    cash: RewardView = {"id": "cash", "kind": "cash", "label": f"${goal.cash}", "colour": ""}
    reward = _reward_view(company, rules.reward) if rules.reward else cash
    return {"text": goals.text(rules).shown(), "reward": reward}


def goal_view(company: Company, goal: GoalUnderWay) -> GoalView:
    needed = company.rules.goals[goal.key].count
    done = min(goal.done, needed - 1)  # the tuning may ask for fewer than when it was set
    return {**met_goal_view(company, goal), "id": goal.key, "done": done, "needed": needed}


def rewards_view(company: Company) -> list[OwnedRewardView]:
    return [
        {
            **_reward_view(company, key),
            "owned": key in company.state.rewards,
            "worn": goals.is_worn(company, key),
            "wear": {} if reward.kind == "kitchen" else action(company, "wear", key),
        }
        for key, reward in company.rules.rewards.items()
    ]


def album_view(company: Company) -> list[AlbumPageView]:
    lawns = (*company.gardens.values(), *company.showpieces.values())
    return [_page_view(lawn, company.state.album.get(lawn.id)) for lawn in lawns]


def _reward_view(company: Company, key: str) -> RewardView:
    reward = company.rules.rewards[key]
    return {"id": key, "kind": reward.kind, "label": reward.label, "colour": reward.colour}


def _page_view(lawn: Lawn, page: AlbumPage | None) -> AlbumPageView:
    return {
        "id": lawn.id,
        "kind": "showpiece" if lawn.showpiece else "garden",
        "label": lawn.showpiece.label if lawn.showpiece else lawn.client,
        "garden": lawn.garden,
        "household": lawn.household,
        "medal": MEDALS[page.medal] if page else "",
        "stars": page.stars if page else 0,
        "day": page.day if page else 0,
        "mown": page is not None,
    }
