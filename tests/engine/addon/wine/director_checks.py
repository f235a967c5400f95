"""The director's ten checks, for an interpreter that has no pytest."""

import ctypes
import math
import subprocess
import sys
import zoneinfo
from datetime import datetime

from fairway import Director, load_tuning


def after(results):
    director = Director()
    for result in results:
        if result == "R":
            director.resume()
        else:
            director.report(won=result == "W")
    return director


even = [after(("WWLWWLWWLW" * 30)[:fights]) for fights in range(1, 301)]
strengths = {"": 1, "W" * 6: 1.1, "L" * 6: 1 / 1.1, "W" * 12: 1.21}
checks = [
    after("L" * 5).step == 0,
    after("L" * 6).step == -1,
    after("W" * 6).step == 1,
    (after("L" * 11).step, after("L" * 12).step) == (-1, -2),
    all(director.step == 0 and 0.5 <= director.average <= 0.9 for director in even),
    after("L" * 200).step == -3,
    after("W" * 200).step == 2,
    after("L" * 200 + "W" * 30).step > -3,
    after("L" * 10 + "R" + "L" * 5).step == -1,
    all(math.isclose(after(results).strength, value) for results, value in strengths.items()),
]
level = load_tuning().curves["classic"].stage(120).level
print(f"{sys.platform}: {sum(checks)} checks passed; level {level}", flush=True)
# By its bare name, as a wheel's compiled module asks for it.
print("found", ctypes.CDLL("libexpat.dll").XML_ExpatVersion.__name__, flush=True)
print(datetime(2024, 7, 1, tzinfo=zoneinfo.ZoneInfo("Europe/Paris")).isoformat(), flush=True)
child = "import sys, pydantic; print('child', sys.flags.utf8_mode, sys.argv[1:])"
print(subprocess.check_output([sys.executable, "-c", child, "é 日本"]).decode(), flush=True)
