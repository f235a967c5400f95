"""Jobs as the company orders them, and the automated mower's results on them."""

import json

from fairway import load_tuning
from fairway_games.company.rules.machines import machine
from fairway_games.company.rules.play import found_company, start_job
from fairway_games.company.rules.work import phone
from fairway_games.company.state.company import new_game
from fairway_games.company.views.job import job_view

MEASURE = "res://tests/engine/mower/auto/measure.gd"
AUTUMN_DAY = 36


def begin(lawn, *, seed=1, mower="greenkeeper", tools=(), day=1, crew=1, dials=(), **asked):
    """A company with this job under way. `asked` sets the offer's `pattern` or `edges`."""
    company = found_company(new_game(load_tuning(), dict(dials), seed=seed), "Sample")
    state = company.state
    state.mowers.append(machine.build(company, mower))
    state.mower_in_use, state.stats.jobs, state.day = state.mowers[-1].id, 1, day
    state.tools.update(dict.fromkeys(tools, 1.0))
    plot = (company.gardens | company.showpieces)[lawn]
    offer = phone.add_offer(company, plot, company.game.random("sample", 0), phone.NEVER)
    for name, value in asked.items():
        setattr(offer, name, value)
    start_job(company, offer.id, crew)
    return company


def job_of(company):
    return job_view(company, company.job)


def mow(godot, folder, jobs, style):
    asked, answered = folder / "jobs.json", folder / "results.json"
    asked.write_text(json.dumps([{"job": job, "style": style} for job in jobs]))
    godot.run("-s", MEASURE, "--", asked, answered, timeout=1800)
    return json.loads(answered.read_text())
