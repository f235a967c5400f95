"""Each state in which a story leaves a garden."""

from fairway import load_tuning
from fairway_games.company.tuning import company_tuning
from fairway_games.company.views.job import things_view


def every_state():
    """The keys to lay over a job, by names such as "family-5": the household and the chapter."""
    rules = company_tuning(load_tuning())
    return {
        f"{key}-{scene.at}": {
            "garden": household.garden,
            "household": key,
            "things": things_view(rules, scene),
        }
        for key, household in rules.households.items()
        for scene in household.scenes
    }
