"""Modelled players who go through levels in order, retrying each until they win or quit."""

import csv
import json
import math
from datetime import UTC, datetime, timedelta
from itertools import cycle
from random import Random

from fairway import Director, DirectorSettings
from fairway.results.results import Context, Results, Row

LEVELS = [f"level-{number}" for number in range(1, 13)]
LEVEL = dict.fromkeys(LEVELS, 0.0)
_START = datetime(2026, 3, 1, tzinfo=UTC)


def play(
    seed,
    ratings=LEVEL,
    players=40,
    quits=None,
    needs=None,
    slope=0.0,
    settings=None,
    leaves=None,
    presets=None,
):
    """Lines of a log. `quits` is a level's chance of quitting after a loss, `needs` the skill
    that it takes to find it, and `slope` the logits that a doubling of strength costs.
    `leaves` is a level's chance of quitting after a win. `presets` are shared out in turn, and each
    adds its logits to every rating."""
    random, choices = Random(seed), cycle((presets or {"Normal": 0}).items())
    for player in range(players):
        skill, director, number = random.gauss(0, 0.8), Director(settings or DirectorSettings()), 0
        limits = {-director.settings.max_ease: "floor", director.settings.max_toughen: "ceiling"}
        preset, harder = next(choices)
        for name, rating in ratings.items():
            if skill < (needs or {}).get(name, -math.inf):
                continue
            knack, won, gave_up = random.gauss(0, 0.3), False, False
            while not (won or gave_up):
                lead = skill + knack - rating - harder - slope * math.log2(director.strength)
                won = random.random() < 1 / (1 + math.exp(-lead) * 3 / 7)
                gave_up = random.random() < (
                    (leaves or {}).get(name, 0.01) if won else (quits or {}).get(name, 0.03)
                )
                number += 1
                yield {
                    "format": 1,
                    "player": f"{player:012x}",
                    "session": "0badcafe",
                    "number": number,
                    "time": (_START + timedelta(minutes=number)).isoformat(),
                    "encounter": name,
                    "seconds": round(random.uniform(30, 50) * 1.2**rating, 2),
                    "preset": preset,
                    "strength": director.strength,
                    "step": director.step,
                    "step_size": director.settings.step_size,
                    "limit": limits.get(director.step, ""),
                    "won": won,
                    "fair": True,
                    "margin": None,
                }
                if slope:
                    director.report(won)
            if gave_up:
                break


def results_of(lines):
    results = Results()
    for line in lines:
        row = Row(line["player"], line["encounter"], line["won"], not line["won"])
        results.add(row._replace(context=Context(line.get("preset", ""))))
    return results


def write_logs(folder, lines):
    folder.mkdir(exist_ok=True)
    by_player = {}
    for line in lines:
        by_player.setdefault(line["player"], []).append(json.dumps(line) + "\n")
    for player, own in by_player.items():
        (folder / f"playtest-{player}-0001.jsonl").write_text("".join(own))
    return folder


def write_csv(path, lines):
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file)
        writer.writerow(["player", "encounter", "won"])
        writer.writerows((line["player"], line["encounter"], int(line["won"])) for line in lines)
    return path
