"""`tune campaign`: what a typical owner's campaign measures, and what is tuned by default."""

from fairway.kit import Tuning
from fairway.simulation import Figure, Search
from fairway_games.company.owners.campaign import MOST_DAYS, Plan, play


def _measure(tuning: Tuning, preset: str, seed: int) -> dict[str, float]:
    campaign = play(tuning, Plan(dict.fromkeys(tuning.axes, preset), seed))
    jobs = max(campaign.jobs, 1)
    return {
        "depot_day": campaign.depot_day or MOST_DAYS + 1,
        "hours": campaign.seconds / 3600,
        "plain_repeats": campaign.plain_repeats / jobs,
        "win_rate": campaign.wins / jobs,
        "longest_wait": campaign.longest_wait,
        "jobs_per_day": campaign.jobs / campaign.days,
        "mishaps_per_job": campaign.mishaps / jobs,
    }


SEARCH = Search(
    "Find the numbers with which a modelled owner meets your goals for the campaign.",
    figures={
        "depot_day": Figure(f"the day the depot is bought; {MOST_DAYS + 1} if never", 3, "median"),
        "hours": Figure("the hours spent mowing in person", 0.5, "median"),
        "plain_repeats": Figure("the share of jobs with nothing new", 0.02),
        "win_rate": Figure("the share of jobs won", 0.03),
        "longest_wait": Figure("the most days without something new", 1, "median"),
        "jobs_per_day": Figure("jobs in a day", 0.15),
        "mishaps_per_job": Figure("mishaps in a job", 0.03),
    },
    play=_measure,
    goals=["relaxed.depot_day=55", "hard.depot_day=90"],
    moves=["company.money.depot_price", "company.money.household_bill"],
)
