"""The dials are locked, never reach the physics, and each moves only its own rows."""

import pytest

from fairway import DirectorSettings
from fairway_games.company.rules.play import drop_job
from fairway_games.company.state.result import Hit
from fairway_games.company.tuning.kinds import PARTS
from fairway_games.company.views.job import job_view
from fairway_games.company.views.whole import company_view
from tests.unit.company.companies import MIXES, found, mow, sleep, start, with_new_mower

OWN_ROWS = {
    "money": {"household", "tax", "tip", "haggle", "rival", "demand"},
    "machine": {"wear", "oil", "knock", "fault", "assists"},
    "mishaps": {"repair", "desk", "ears", "muscle"},
}


def experience(dials):
    """One figure for each thing a player can notice, from the same job."""
    company = with_new_mower(found(toml="company.used.fault_chance = 1", **dials))
    company.state.muscle = 0.5
    fault = company.state.listings[0].mower.fault_size
    start(company, "roses")
    offer = company_view(company)["offers"][0]
    drop_job(company)
    outcome = mow(company, "grandma", mishaps=["car"], hits=[Hit("root", 0.5)])
    view = company_view(company)
    sleep(company)
    return {
        "pay": (offer["price"], outcome.pay, outcome.stars, outcome.job.standards),
        "shop": [listing["actions"][0]["price"] for listing in view["shop"]["used"]],
        "diy": view["mowers"][1]["parts"][0]["diy"]["price"],
        "household": view["upcoming"]["household"],
        "tax": view["upcoming"]["tax"],
        "tip": outcome.tip,
        "haggle": offer["haggles"][0]["chance"],
        "rival": offer["rival_chance"],
        "demand": view["demand"]["points"],
        "wear": outcome.condition_after,
        "oil": view["mowers"][1]["care"][0]["condition"],
        "knock": company.mower.blade_strain,
        "fault": fault,
        "assists": view["assists"],
        "repair": outcome.damage[0].price,
        "desk": view["mowers"][1]["parts"][0]["desk"]["price"],
        "ears": view["body"]["ears"],
        "muscle": company.state.muscle,
    }


def test_each_dial_moves_its_own_rows_and_no_others():
    seen = [(mix, experience(mix)) for mix in MIXES]
    moved = {axis: set() for axis in OWN_ROWS}
    for mix, first in seen:
        for other_mix, second in seen:
            changed = [axis for axis in mix if mix[axis] != other_mix[axis]]
            if len(changed) == 1:
                moved[changed[0]] |= {key for key in first if first[key] != second[key]}
    assert moved == OWN_ROWS


def test_the_scene_gets_the_same_lawn_and_mower_at_all_27_mixes_however_worn():
    def handed_over(dials, condition):
        company = found(**dials)
        company.mower.condition.update(dict.fromkeys(PARTS, condition))
        job = job_view(company, start(company, "manor"))
        del job["pulls"]  # the engine is running by the time that the physics begin
        return job

    first = handed_over({}, 1.0)
    assert all(handed_over(mix, worn) == first for mix in MIXES for worn in (0.1, 1.0))


def test_a_custom_mix_has_its_label():
    view = company_view(found(money="hard", machine="relaxed", mishaps="normal"))
    assert view["label"] == "Custom: Money Hard · Machine Relaxed · Mishaps Normal"


def test_changing_a_view_changes_nothing():
    company = found(machine="relaxed")
    before, view = company_view(company), company_view(company)
    view["assists"]["gauges"] = False
    view["dials"]["money"] = "relaxed"
    assert company_view(company) == before


def test_the_dials_cannot_be_set():
    company = found()
    with pytest.raises(AttributeError, match="cannot assign"):
        company.difficulty.money.bills = 0.1


def test_strength_scales_standards_and_debris_and_nothing_else():
    def job_after(won):
        company = found(
            adaptive=True, settings=DirectorSettings(policy="band", min_results=1, alpha=1)
        )
        for _ in range(3):
            company.game.begin_encounter()
            company.game.end_encounter(won)
        return job_view(company, start(company, "manor", rush=True))

    eased, toughened = job_after(False), job_after(True)
    assert {key for key in eased if eased[key] != toughened[key]} == {
        "standards",
        "debris",
        "step",
        "strength",
    }
    assert eased["standards"]["coverage"] < toughened["standards"]["coverage"]
    assert eased["standards"]["tufts"] > toughened["standards"]["tufts"]
    assert eased["standards"]["seconds"] > toughened["standards"]["seconds"]
    assert sum(eased["debris"].values()) < sum(toughened["debris"].values())
