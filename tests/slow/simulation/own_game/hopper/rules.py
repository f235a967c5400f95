"""A game in which a jump of 1 to 4 m must clear a gap."""

from pathlib import Path
from statistics import fmean
from typing import Annotated

from fairway.kit import Game, Model, Range
from fairway.simulation import Column, Figure, Findings, Search, Study, Table


class Rules(Model):
    gap_m: Annotated[float, Range(0.1, 10)]


def rules_of(tuning):
    return tuning.game_table("hopper", Rules, Path(__file__).with_name("data"))


def share_cleared(tuning, seed):
    game, gap = Game(tuning, {}, seed=seed, adaptive=False), rules_of(tuning).gap_m
    legs, cleared = game.random("legs"), []
    for _ in range(100):
        strength = game.begin_encounter().strength
        cleared.append(game.end_encounter(legs.uniform(1, 4) > gap * strength).won)
    return fmean(cleared)


def run(args, runner):
    share = fmean(runner.map(share_cleared, runner.seeds, "Jumps"))
    table = Table("Jumps", [Column("Cleared", ".0%")], [[share]], keys=0)
    return Findings("Jumps", "100 jumps a run.", {"cleared": share}, [], [table])


def measure(tuning, preset, seed):
    return {"cleared": share_cleared(tuning, seed)}


STUDY = Study("How often the gap is cleared.", 40, lambda parser: None, run)
SEARCH = Search("Find the gap.", {"cleared": Figure("the share cleared", 0.02)}, measure)
