"""The times in a table's column, as spreadsheets and people write them."""

import math
import re
from array import array
from contextlib import suppress
from datetime import UTC, datetime
from functools import lru_cache
from itertools import pairwise

from fairway.results.cells import number
from fairway.results.results import UNKNOWN

_MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split()  # noqa: SIM905
# A spreadsheet's date is a count of days; these are the years 2000 to 2063.
_SERIALS, _SERIAL_OF_1970 = (36_526, 60_000), 25_569
_DATE = re.compile(
    r"(?:[a-z]+day,? |[a-z]{3}, )?(\w+)[-/. ]+(\w+)[-/., ]+([0-9]{1,4})\.?"
    r"(?:[t, ]+([0-9]{1,2}):([0-9]{2})(?::([0-9]{2})(?:[.,][0-9]+)?)?\s*([ap]m)?\s*(?:z|utc|gmt)?)?"
)


class Times:
    """01/02/2026 is read both ways, and the whole column decides which is right."""

    def __init__(self) -> None:
        self._day_first, self._month_first = array("d"), array("d")
        self._doubtful = ""
        self._has_durations = False

    def add(self, date: str, time: str) -> bool:
        """Either may be empty, or hold both. False if they hold something that is no time."""
        texts = [text for text in (date and time and f"{date} {time}", time, date) if text]
        found = next(filter(None, map(_readings, texts)), None)
        day_first, month_first = found or (UNKNOWN, UNKNOWN)
        self._day_first.append(day_first)
        self._month_first.append(month_first)
        self._has_durations |= not found and number(time) >= 0
        if found and day_first != month_first:
            self._doubtful = self._doubtful or date or time
        return bool(found) or not texts

    @property
    def is_doubtful(self) -> bool:
        """Whether the two readings differ."""
        return bool(self._doubtful) and not self._has_durations

    def is_month_first(self) -> bool | None:
        """None if the two readings are as likely."""
        one, other = _unlikeliness(self._day_first), _unlikeliness(self._month_first)
        return None if one == other else other < one

    def reading(self, is_month_first: bool) -> "array[float]":
        return self._month_first if is_month_first else self._day_first

    def extend(self, later: "Times") -> None:
        self._day_first += later._day_first
        self._month_first += later._month_first
        self._doubtful = self._doubtful or later._doubtful

    def settled(self) -> "array[float]":
        """Raises ValueError if the two readings are as likely, and order the rows differently."""
        one, other = self._day_first, self._month_first
        if self._has_durations:  # so those that pass for a date are durations too
            return array("d", [UNKNOWN]) * len(one)
        if not self._doubtful:
            return one
        if (is_month_first := self.is_month_first()) is None and _ranked(one) != _ranked(other):
            raise ValueError(
                f"{self._doubtful!r:.40} could start with the day or the month; write dates "
                "like 2026-03-31"
            )
        return self.reading(bool(is_month_first))


def _unlikeliness(times: "array[float]") -> tuple[int, int]:
    """Its impossible dates, then how often it goes against its own direction."""
    known = [time for time in times if not math.isnan(time)]
    forward, back = sum(a < b for a, b in pairwise(known)), sum(a > b for a, b in pairwise(known))
    return len(times) - len(known), min(forward, back)


def _ranked(times: "array[float]") -> list[float]:
    places = {time: place for place, time in enumerate(sorted(set(filter(math.isfinite, times))))}
    return [places.get(time, -1) for time in times]


@lru_cache(maxsize=4096)
def _readings(text: str) -> tuple[float, float] | None:
    """With the day first, and with the month first. A small number is likely a duration."""
    if (stamp := number(text)) >= 1e9:
        while stamp > 1e11:  # in milliseconds or finer
            stamp /= 1000
        return stamp, stamp
    if _SERIALS[0] < stamp < _SERIALS[1]:
        return ((stamp - _SERIAL_OF_1970) * 86_400,) * 2
    with suppress(ValueError):
        moment = datetime.fromisoformat(text)
        stamp = (moment if moment.tzinfo else moment.replace(tzinfo=UTC)).timestamp()
        return stamp, stamp
    if not (found := _DATE.fullmatch(text[:60].lower())):
        return None
    first, second, third, hour, minute, seconds, half = found.groups("0")
    hours = int(hour) if half == "0" else int(hour) % 12 + 12 * (half == "pm")
    clock = hours * 3600 + int(minute) * 60 + int(seconds)
    if len(first) == 4 and first.isdigit():
        dates = [_day(first, second, third)] * 2
    else:
        dates = [_day(third, second, first), _day(third, first, second)]
    if all(map(math.isnan, dates)):
        return None
    return dates[0] + clock, dates[1] + clock


def _day(year: str, month: str, day: str) -> float:
    try:
        months = int(month) if month.isdigit() else _MONTHS.index(month[:3]) + 1
        years = int(year) + 2000 * (len(year) < 3)
        return datetime(years, months, int(day), tzinfo=UTC).timestamp()
    except (ValueError, OverflowError):
        return UNKNOWN
