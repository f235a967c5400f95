"""A player with no plan of their own, who does whatever Grandma's hint says next."""

import pytest

from fairway_games.clicker.stall import Go
from fairway_games.company.owners import modelled
from fairway_games.company.owners.attempt import attempt
from fairway_games.company.owners.campaign import is_plain_repeat
from fairway_games.company.rules.actions import act
from fairway_games.company.rules.play import finish_job, finish_stall, start_job
from fairway_games.company.views.hints import hint
from fairway_games.company.views.phone import in_order
from fairway_games.company.views.whole import company_view
from tests.unit.company.companies import AXES, actions_in, found

# The buttons that a hint could mean, by its topic.
VERBS = {
    "shed": ("service", "patch", "use", "diy"),
    "tools": ("buy_tool", "desk_tool"),
    "self": ("defenders", "train"),
    "depot": ("hire", "depot"),
    "contract": ("sign",),
    "bills": ("pay", "split"),
}


def press_a_button(company, topic):
    view = company_view(company)
    if topic == "shop":
        for spare in company.state.mowers[1:]:
            act(company, f"sell/{spare.id}")
        assert any(attempt(company, it["actions"][0]["id"]) for it in view["shop"]["new"][::-1])
        return
    if topic == "shed":
        view = [mower for mower in view["mowers"] if mower["in_use"] or not mower["broken"]]
        view.sort(key=lambda mower: not mower["in_use"])
    ids = [action["id"] for action in actions_in(view) if action["available"]]
    act(company, next(it for verb in VERBS[topic] for it in ids if it.split("/")[0] == verb))


def follow(level, seed):
    """The company at the depot, its plain repeats, and its hours of mowing."""
    company = found(seed=seed, adaptive=True, **dict.fromkeys(AXES, level))
    random, repeats, seconds = company.game.random("hands"), 0, 0
    while not company.state.depot_day and company.state.day < 200:
        topic = hint(company).topic
        if topic == "day":
            act(company, "end_day")
        elif topic == "fete":
            finish_stall(company, Go(30, 5, 0, 8))
        elif topic != "phone":
            press_a_button(company, topic)
        elif not company.state.offers:
            act(company, "flyers")
        else:
            job = start_job(company, in_order(company)[0].id)
            repeats += is_plain_repeat(company, job.lawn)
            hands = modelled.HANDS["careful" if company.client(job.lawn.id).asked else "typical"]
            result = modelled.mow(company.rules, job, hands, random)
            seconds += result.seconds
            finish_job(company, result)
    return company.state, repeats, seconds / 3600


@pytest.mark.parametrize(
    ("level", "most_hours", "count"),
    [
        ("relaxed", 9, 2),
        pytest.param("relaxed", 9, 10, marks=pytest.mark.soak),
        pytest.param("hard", 14, 10, marks=pytest.mark.soak),
    ],
)
def test_the_hints_alone_lead_to_the_depot_and_away_from_routine(level, most_hours, count):
    states, repeats, hours = zip(*(follow(level, 5000 + run) for run in range(count)), strict=True)
    share = sum(repeats) / sum(state.stats.jobs for state in states)
    days = [state.depot_day for state in states]
    print(f"{level}: days {sorted(days)}, {sum(hours) / count:.1f} hours, {share:.0%} plain")
    assert all(days)
    assert all(state.delegated and state.books.totals["contracts"] > 0 for state in states)
    assert share <= 0.15
    assert sum(hours) / count <= most_hours
