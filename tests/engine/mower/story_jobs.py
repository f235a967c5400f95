"""Each state in which a story leaves a garden. Run it to print those named, as JSON."""

import json
import sys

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


if __name__ == "__main__":
    states = every_state()
    sys.stdout.write(json.dumps([states[name] for name in sys.argv[1:]]))
