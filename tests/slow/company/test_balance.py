"""What the presets promise, on seeds that were not used for tuning (those start at 100,000)."""

from dataclasses import replace
from functools import cache
from itertools import pairwise, product
from statistics import fmean, median

import pytest

from fairway import DirectorSettings, load_tuning
from fairway_games.company.owners.campaign import Plan, play
from fairway_games.company.owners.habits import HABITS
from fairway_games.company.owners.modelled import HANDS
from fairway_games.company.owners.summary import Summary
from fairway_games.company.rules import depot
from fairway_games.company.tuning.kinds import TOOLS
from tests.unit.company.companies import AXES, LEVELS, MIXES, found, tuning_of

FIRST_SEED = 5000


def runs(short, full):
    return pytest.mark.parametrize("count", [short, pytest.param(full, marks=pytest.mark.soak)])


@cache
def campaign(levels, seed, **options):
    dials = dict(zip(AXES, levels, strict=True))
    return play(load_tuning(), Plan(dials, seed, **options))


def campaigns(levels, count, **options):
    levels = (levels,) * 3 if isinstance(levels, str) else tuple(levels)
    return [campaign(levels, FIRST_SEED + run, **options) for run in range(count)]


def depot_days(levels, count, **options):
    days = [each.depot_day for each in campaigns(levels, count, **options)]
    assert None not in days
    return days


def win_rate(count, level="normal", **options):
    played = campaigns(level, count, **options)
    return sum(each.wins for each in played) / sum(each.jobs for each in played)


@runs(15, 200)
@pytest.mark.parametrize("director", [{}, {"adaptive": False}], ids=["on", "off"])
def test_the_presets_reach_the_depot_when_they_should(count, director):
    relaxed, normal, hard = (median(depot_days(level, count, **director)) for level in LEVELS)
    assert 52 <= relaxed <= 58
    assert 85 <= hard <= 95
    assert relaxed < normal < hard


def figures_of(level, count, **options):
    summary = Summary()
    for each in campaigns(level, count, **options):
        summary.add(each)
    return summary.figures()


@runs(15, 200)
@pytest.mark.parametrize(("level", "most_hours"), [("relaxed", 9), ("normal", 14), ("hard", 14)])
def test_the_hours_are_few_and_go_to_what_is_new(count, level, most_hours):
    figures = figures_of(level, count)
    assert 6 <= figures["hours"]["median"] <= most_hours
    assert figures["plain_repeats"] <= 0.15


@runs(3, 40)
def test_mowing_the_routine_yourself_pays_and_is_counted_as_repeats(count):
    usual, keen = (
        figures_of("hard", count, **it) for it in ({}, with_habits(mows_routine="always"))
    )
    for figures in (usual, keen):
        print(figures["depot_day"]["mean"], figures["hours"]["mean"], figures["plain_repeats"])
    assert keen["depot_day"]["mean"] < usual["depot_day"]["mean"]
    assert keen["plain_repeats"] > 0.25


@runs(15, 200)
@pytest.mark.parametrize("level", LEVELS)
def test_the_ride_on_comes_by_the_middle(count, level):
    ride_on = median(each.milestones["tool/ride_on"] for each in campaigns(level, count))
    assert ride_on <= median(depot_days(level, count)) / 2


@runs(15, 200)
@pytest.mark.parametrize(("level", "least"), [("relaxed", 0.9), ("normal", 0.85), ("hard", 0.8)])
def test_money_forces_a_choice_in_most_weeks(count, level, least):
    assert figures_of(level, count)["weeks_with_a_choice"] >= least


@runs(3, 40)
def test_an_owner_who_leaves_60_percent_in_tufts_is_far_behind_a_careful_one(count):
    careful = with_habits("careful", takes_care_when_asked=False)
    days = [
        fmean(
            play(load_tuning(), Plan({}, FIRST_SEED + run, hands=hands, **careful)).days
            for run in range(count)
        )
        for hands in (HANDS["careful"], replace(HANDS["careful"], tufts=0.6))
    ]
    print(f"careful: day {days[0]:.0f}; the same owner, leaving 60% in tufts: day {days[1]:.0f}")
    assert days[1] > days[0] * 1.5


@runs(2, 40)
def test_all_27_mixes_reach_the_depot(count):
    assert max(max(depot_days(mix.values(), count)) for mix in MIXES) < 120


def one_dial_harder(axis, count):
    """For each step up on this dial, the mean delay at every setting of the other two."""
    for easier, harder in pairwise(LEVELS):
        yield [
            fmean(depot_days((mix | {axis: harder}).values(), count))
            - fmean(depot_days(mix.values(), count))
            for mix in MIXES
            if mix[axis] == easier
        ]


@pytest.mark.parametrize("axis", AXES)
def test_a_harder_dial_delays_the_depot_over_all_mixes(axis):
    assert min(map(fmean, one_dial_harder(axis, 2))) >= 1


@pytest.mark.soak
@pytest.mark.parametrize("axis", AXES)
def test_a_harder_dial_delays_the_depot_from_every_mix(axis):
    delays = [delay for step in one_dial_harder(axis, 40) for delay in step]
    print(f"{axis}, one step harder: {min(delays):.1f} to {max(delays):.1f} days later")
    assert min(delays) >= 1


@runs(5, 100)
@pytest.mark.parametrize(("easier", "harder"), [("relaxed", "normal"), ("normal", "hard")])
def test_the_director_never_crosses_a_preset(count, easier, harder):
    toughened = depot_days(easier, count, held_step=2)
    eased = depot_days(harder, count, held_step=-3)
    assert fmean(toughened) < fmean(eased)


@runs(5, 100)
def test_a_better_mower_raises_income_with_the_director_on(count):
    def pay_per_job(**options):
        played = campaigns("normal", count, days=50, **options)
        return sum(each.totals["jobs"] for each in played) / sum(each.jobs for each in played)

    upgraded, kept = pay_per_job(), pay_per_job(upgrades=False)
    print(f"pay for a job: ${upgraded:.0f} with upgrades, ${kept:.0f} without")
    assert upgraded > kept * 1.2


SHORT_CUTS = {
    "never trains": {"muscle_margin": -1},
    "keeps grandma's mower": {"upgrade_step": 99},
    "always names a bold price": {"bold_when_offers": 1},
    "skips all care": {"care_at": 999},
    "repairs only what breaks": {"repairs_below": 0},
    "buys no ear defenders": {"defenders_at": 2},
    "never haggles": {"haggles_above": 2},
    "buys no tools": {"tools": ()},
    "ignores patterns": {"mows_patterns": False},
    "turns down showpieces": {"mows_showpieces": False},
    "signs no contracts": {"signs_contracts": False},
    "lets routine calls go, with no apprentice": {"hires": False, "mows_routine": "never"},
}


def with_habits(owner="typical", **changes):
    return {"owner": owner, "habits": replace(HABITS[owner], **changes)}


@pytest.mark.parametrize(
    ("count", "short_cut"),
    [
        # Only these cost enough to show on a few seeds.
        *((5, it) for it in ("never trains", "keeps grandma's mower", "buys no tools")),
        *(pytest.param(*it, marks=pytest.mark.soak) for it in product((40, 200), SHORT_CUTS)),
    ],
)
def test_no_short_cut_pays(count, short_cut):
    days = depot_days("normal", count, **with_habits(**SHORT_CUTS[short_cut]))
    delay = fmean(days) - fmean(depot_days("normal", count))
    print(f"{short_cut}: {delay:.1f} days later")
    assert delay >= 0.5


@pytest.mark.soak
@pytest.mark.parametrize("count", [40, 200])
@pytest.mark.parametrize("tool", TOOLS)
def test_each_tool_brings_the_depot_nearer(count, tool):
    # Two stories ask for a tool. Without it they never end, and the owner mows on there for pay.
    tuning = tuning_of(
        "[company.households]\nvilla.request.deed = 'job'\nmanor.request.deed = 'job'"
    )

    def days(**options):
        plans = (
            Plan(dict.fromkeys(AXES, "hard"), FIRST_SEED + run, **options) for run in range(count)
        )
        return fmean(play(tuning, plan).days for plan in plans)

    sooner = days(**with_habits(tools=tuple(other for other in TOOLS if other != tool))) - days()
    print(f"{tool}: {sooner:.1f} days sooner")
    assert sooner >= 0.5


def worth(tuning, count, level="normal", days=200, **options):
    """Cash on a day by when every stage has long been bought."""
    dials = dict.fromkeys(AXES, level)
    plans = (
        Plan(dials, FIRST_SEED + run, days=days, plays_on=True, **options) for run in range(count)
    )
    return fmean(sum(play(tuning, plan).totals.values()) for plan in plans)


@pytest.mark.soak
@pytest.mark.parametrize("stage", list(found().rules.stages))
def test_each_perk_earns_back_its_stages_price(stage, count=10):
    side = (stage,) if found().rules.stages[stage].instead_of else ()
    # Three perks pay mostly for work in person. The others are judged on an owner who does not
    # make up for them by mowing the routine.
    in_person = stage in ("store", "office", "tearoom")
    owner = with_habits(prefers=side, mows_routine="always" if in_person else "never")
    without = tuning_of(f"company.stages.{stage}.gives = ''")
    gain = worth(load_tuning(), count, **owner) - worth(without, count, **owner)
    price = depot.price(found(), stage)
    print(f"{stage}: costs ${price}, and earns ${gain:.0f} by day 200")
    assert gain > price


# A seed moves the difference by thousands of dollars, so a short run would be a toss of a coin.
@pytest.mark.soak
@pytest.mark.parametrize(("first", "second"), [("workshop", "store"), ("office", "tearoom")])
def test_each_side_of_a_fork_is_the_better_for_somebody(first, second, count=200):
    def gain(owner, level, days):
        one, other = (
            worth(load_tuning(), count, level, days, **with_habits(owner, prefers=(side,)))
            for side in (first, second)
        )
        print(f"{owner} on {level}: {first} leaves ${one - other:.0f} more than {second}")
        return one - other

    assert gain("typical", "hard", 150) > 0 > gain("careful", "relaxed", 100)


@pytest.mark.soak
def test_a_bold_price_pays_only_with_other_calls_waiting(count=200):
    def days(offers):
        return fmean(depot_days("normal", count, **with_habits(bold_when_offers=offers)))

    print(f"bold with three calls: day {days(3):.1f}; never: {days(99):.1f}; always: {days(1):.1f}")
    assert days(3) < days(99) < days(1)


@runs(15, 200)
@pytest.mark.parametrize(("level", "most"), [("relaxed", 4), ("hard", 6)])
def test_something_new_comes_every_few_days(count, level, most):
    figures = figures_of(level, count)
    end = figures["depot_day"]["median"]
    days = sorted({1, end, *(it["day"] for it in figures["milestones"] if it["day"] <= end)})
    late = {it["kind"] for it in figures["milestones"] if it["day"] > end / 2}
    print(f"{level}: {figures['longest_wait']}; in the second half: {sorted(late)}")
    assert max(later - day for day, later in pairwise(days)) <= most
    assert figures["longest_wait"]["median"] <= most
    assert {"household", "stage", "mower", "keepsake", "reward"} <= late


def test_an_owner_who_plays_on_meets_everything():
    met = set(
        campaign(("relaxed",) * 3, FIRST_SEED, owner="careful", days=150, plays_on=True).milestones
    )
    rules = found().rules
    tables = {
        "stage": depot.plots(found()),
        "tool": rules.tools,
        "showpiece": rules.showpieces,
        "pattern": rules.patterns,
        "keepsake": rules.households,
        "reward": rules.rewards,
    }
    assert {f"{kind}/{name}" for kind, table in tables.items() for name in table} - met == set()


@runs(5, 100)
def test_short_sittings_do_not_stop_the_learning_director_helping(count):
    careless = {"owner": "careless", "settings": DirectorSettings(policy="learning")}
    whole, short = (win_rate(count, sitting=jobs, **careless) for jobs in (0, 4))
    print(f"jobs won: {whole:.1%} in one sitting, {short:.1%} in sittings of four")
    assert abs(whole - short) <= 0.05
    assert short >= win_rate(count, owner="careless", adaptive=False) + 0.1


@runs(15, 200)
@pytest.mark.parametrize("level", LEVELS)
def test_typical_owners_win_60_to_80_percent(count, level):
    assert 0.6 <= win_rate(count, level) <= 0.8


@runs(5, 100)
@pytest.mark.parametrize("policy", ["band", "steady", "learning"])
def test_the_director_brings_a_careless_owner_5_points_nearer_to_70(count, policy):
    on = win_rate(count, owner="careless", settings=DirectorSettings(policy=policy))
    off = win_rate(count, owner="careless", adaptive=False)
    assert abs(off - 0.7) - abs(on - 0.7) >= 0.05


@runs(3, 100)
@pytest.mark.parametrize("policy", ["band", "steady", "learning"])
def test_a_careful_owner_meets_the_directors_hardest_step_and_with_no_clock_wins(count, policy):
    figures = figures_of("normal", count, owner="careful", settings=DirectorSettings(policy=policy))
    assert figures["mean_step"] > 1.5
    assert figures["win_rate"] > 0.9


@runs(3, 50)
def test_even_a_careless_owner_gets_there_on_hard(count):
    assert max(depot_days("hard", count, owner="careless")) < 300
