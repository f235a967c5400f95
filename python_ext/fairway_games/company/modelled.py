"""Moved to `owners.modelled`."""

from fairway_games.company.owners.modelled import sample_jobs as sample_jobs
