"""What the presets promise, on seeds that were not used for tuning (those start at 100,000)."""

from functools import cache
from itertools import pairwise
from statistics import fmean, median

import pytest

from fairway import DirectorSettings, load_tuning
from fairway_games.company.owners.campaign import Plan, play
from fairway_games.company.owners.habits import HABITS
from tests.unit.company.companies import AXES, LEVELS, MIXES

FIRST_SEED = 5000


def runs(short, full):
    return pytest.mark.parametrize("count", [short, pytest.param(full, marks=pytest.mark.soak)])


@cache
def campaign(levels, seed, **options):
    dials = dict(zip(AXES, levels, strict=True))
    return play(load_tuning(), Plan(dials, seed, **options))._replace(cash_by_day=[])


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


@runs(30, 200)
@pytest.mark.parametrize("director", [{}, {"adaptive": False}], ids=["on", "off"])
def test_the_presets_reach_the_depot_when_they_should(count, director):
    relaxed, normal, hard = (median(depot_days(level, count, **director)) for level in LEVELS)
    assert 52 <= relaxed <= 58
    assert 85 <= hard <= 95
    assert relaxed < normal < hard


@runs(4, 40)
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
    assert min(map(fmean, one_dial_harder(axis, 4))) >= 1


@pytest.mark.soak
@pytest.mark.parametrize("axis", AXES)
def test_a_harder_dial_delays_the_depot_from_every_mix(axis):
    delays = [delay for step in one_dial_harder(axis, 40) for delay in step]
    print(f"{axis}, one step harder: {min(delays):.1f} to {max(delays):.1f} days later")
    assert min(delays) >= 1


@runs(10, 100)
@pytest.mark.parametrize(("easier", "harder"), [("relaxed", "normal"), ("normal", "hard")])
def test_the_director_never_crosses_a_preset(count, easier, harder):
    toughened = depot_days(easier, count, held_step=2)
    eased = depot_days(harder, count, held_step=-3)
    assert fmean(toughened) < fmean(eased)


@runs(10, 100)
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
}


@runs(10, 100)
@pytest.mark.parametrize("short_cut", SHORT_CUTS)
def test_no_short_cut_pays(monkeypatch, count, short_cut):
    usual = fmean(depot_days("normal", count))
    monkeypatch.setitem(HABITS, "typical", HABITS["typical"]._replace(**SHORT_CUTS[short_cut]))
    plans = (Plan({}, FIRST_SEED + run) for run in range(count))
    delay = fmean(play(load_tuning(), plan).depot_day for plan in plans) - usual
    print(f"{short_cut}: {delay:.1f} days later")
    assert delay >= 0.5


@runs(30, 200)
@pytest.mark.parametrize("level", LEVELS)
def test_typical_owners_win_60_to_80_percent(count, level):
    assert 0.6 <= win_rate(count, level) <= 0.8


@runs(15, 100)
@pytest.mark.parametrize("owner", ["careful", "careless"])
@pytest.mark.parametrize("policy", ["band", "steady"])
def test_the_director_brings_other_owners_5_points_nearer_to_70(count, owner, policy):
    on = win_rate(count, owner=owner, settings=DirectorSettings(policy=policy))
    off = win_rate(count, owner=owner, adaptive=False)
    assert abs(off - 0.7) - abs(on - 0.7) >= 0.05


@runs(3, 50)
def test_even_a_careless_owner_gets_there_on_hard(count):
    assert max(depot_days("hard", count, owner="careless")) < 300
