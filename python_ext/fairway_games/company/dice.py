"""The company's chances, all made from the save's seed."""

from hashlib import blake2b
from struct import Struct

from fairway.kit import Game

_WORDS = Struct("<16I").unpack
_TO_SHARE = 2.0**-32


class Dice:
    """As `Game.random`, a draw for one purpose never shifts another's.

    Seeding a generator for every call and job would be a tenth of a simulated campaign's time.
    """

    def __init__(self, game: Game) -> None:
        self._key = game.random("dice").randbytes(16)

    def roll(self, purpose: bytes, number: int) -> list[float]:
        """Sixteen draws from [0, 1)."""
        digest = blake2b(b"%b%b%d" % (self._key, purpose, number)).digest()
        return [word * _TO_SHARE for word in _WORDS(digest)]
