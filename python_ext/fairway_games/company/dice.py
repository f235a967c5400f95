"""The company's chances, all made from the save's seed."""

from array import array
from random import Random
from zlib import crc32

from fairway.kit import Game

_CUTS = 65_521  # a prime, which breaks up the checksum's patterns
_HAND = 16
_DECK = array("d", map(Random.random, [Random(0)] * (_CUTS + _HAND)))


class Dice:
    """As `Game.random`, a draw for one purpose never shifts another's.

    Seeding a generator for every call and job would be a fifth of a simulated campaign's time, so
    the seed, purpose and number say where to cut one long deck of draws.
    """

    def __init__(self, game: Game) -> None:
        self._key = game.random("dice").getrandbits(32)

    def roll(self, purpose: bytes, number: int) -> list[float]:
        """Sixteen draws from [0, 1)."""
        cut = crc32(purpose, self._key ^ number) % _CUTS
        return _DECK[cut : cut + _HAND].tolist()
