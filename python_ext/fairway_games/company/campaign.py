"""Moved to `owners.campaign`."""

from fairway_games.company.owners.campaign import Plan as Plan
from fairway_games.company.owners.campaign import play as play
