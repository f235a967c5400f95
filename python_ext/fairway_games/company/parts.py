"""What the node is made of. Each loads on first use, so the title does not wait for the rules."""

from importlib import import_module
from typing import TYPE_CHECKING

_HOMES = {
    "drop_job": "rules.play",
    "found_company": "rules.play",
    "OpenCompany": "saves.open_company",
    "Slots": "saves.slots",
    "Company": "state.company",
    "new_game": "state.company",
    "company_tuning": "tuning",
    "POLICIES": "views.difficulty",
    "dials_view": "views.difficulty",
    "setup_view": "views.difficulty",
    "free_showpieces": "views.job",
    "specification": "views.job",
    "Notice": "words",
    "RefusedError": "words",
    "ReplyView": "words",
    "Text": "words",
    "Topic": "words",
}

if TYPE_CHECKING:
    from fairway_games.company.rules.play import drop_job as drop_job
    from fairway_games.company.rules.play import found_company as found_company
    from fairway_games.company.saves.open_company import OpenCompany as OpenCompany
    from fairway_games.company.saves.slots import Slots as Slots
    from fairway_games.company.state.company import Company as Company
    from fairway_games.company.state.company import new_game as new_game
    from fairway_games.company.tuning import company_tuning as company_tuning
    from fairway_games.company.views.difficulty import POLICIES as POLICIES
    from fairway_games.company.views.difficulty import dials_view as dials_view
    from fairway_games.company.views.difficulty import setup_view as setup_view
    from fairway_games.company.views.job import free_showpieces as free_showpieces
    from fairway_games.company.views.job import specification as specification
    from fairway_games.company.words import Notice as Notice
    from fairway_games.company.words import RefusedError as RefusedError
    from fairway_games.company.words import ReplyView as ReplyView
    from fairway_games.company.words import Text as Text
    from fairway_games.company.words import Topic as Topic
else:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__package__}.{_HOMES[name]}"), name)
