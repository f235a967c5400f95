from dataclasses import dataclass

SEASONS = 4


@dataclass
class Day:
    number: int
