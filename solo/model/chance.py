"""The one way in for dice and cards."""

import struct
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, Protocol

from msgspec import Struct

from solo.base.cards import Card
from solo.model.people import Person

_MASK = (1 << 64) - 1
_STEP, _FIRST, _SECOND = 0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB

_BATCH = 32
_LANES = sum(1 << 128 * lane for lane in range(_BATCH))
_LANE_MASKS = _MASK * _LANES
_LANE_STEPS = sum(_STEP * lane << 128 * lane for lane in range(_BATCH))
_UNPACK = struct.Struct("<" + "Q8x" * _BATCH).unpack


class Chance(Protocol):
    """`who` and `what` say what a die or card is for, to a player who throws their own."""

    def die(self, sides: int, who: Person | None, what: str) -> int: ...

    def card(self, left: Sequence[Card], who: Person | None, what: str) -> Card: ...

    def pick(self, count: int) -> int:
        """A number below `count`, for what no player throws: Chase Cards, a victim, an encounter."""


class Wanted(Exception):
    """The player has to throw this die, or draw one of these cards."""

    def __init__(self, who: Person | None, what: str, sides: int = 0, cards: Sequence[Card] = ()) -> None:
        self.who, self.what, self.sides, self.cards = who, what, sides, cards


def mix(seed: int, counter: int) -> int:
    """SplitMix64: the same 64 bits on every Python, from two integers."""
    z = (seed + counter * _STEP) & _MASK
    z = ((z ^ (z >> 30)) * _FIRST) & _MASK
    z = ((z ^ (z >> 27)) * _SECOND) & _MASK
    return z ^ (z >> 31)


def mix_along(seed: int, counter: int) -> int:
    """`mix`, but quicker where one seed's counters come in order."""
    return _mixed(seed, counter // _BATCH)[counter % _BATCH]


@lru_cache(maxsize=8)
def _mixed(seed: int, batch: int) -> tuple[int, ...]:
    """`mix` for a run of counters at once, each in 128 bits of one long integer. It halves a die's cost."""
    z = (((seed + batch * _BATCH * _STEP) & _MASK) * _LANES + _LANE_STEPS) & _LANE_MASKS
    z = (((z ^ (z >> 30)) & _LANE_MASKS) * _FIRST) & _LANE_MASKS
    z = (((z ^ (z >> 27)) & _LANE_MASKS) * _SECOND) & _LANE_MASKS
    return _UNPACK((z ^ (z >> 31)).to_bytes(16 * _BATCH, "little"))


class Luck(Struct, omit_defaults=True):
    """A game's source of chance."""

    seed: int
    counter: int = 0
    dice: tuple[int, ...] = ()
    """Forced faces. Each waits for the next die that can show it."""
    cards: tuple[Card, ...] = ()
    """Forced cards. Each waits until it is in the deck."""
    own: Literal["party", "all"] | None = None
    """Whose dice and cards the player throws and types in."""

    def pick(self, count: int) -> int:
        self.counter = counter = self.counter + 1
        return _mixed(self.seed, counter // _BATCH)[counter % _BATCH] % count

    def die(self, sides: int, who: Person | None, what: str) -> int:
        if self.dice and 1 <= self.dice[0] <= sides:
            face, self.dice = self.dice[0], self.dice[1:]
            return face
        if self.own and self._owns(who):
            raise Wanted(who, what, sides=sides)
        self.counter = counter = self.counter + 1
        return _mixed(self.seed, counter // _BATCH)[counter % _BATCH] % sides + 1

    def card(self, left: Sequence[Card], who: Person | None, what: str) -> Card:
        if self.cards and self.cards[0] in left:
            card, self.cards = self.cards[0], self.cards[1:]
            return card
        if self.own and self._owns(who) and len(left) > 1:
            raise Wanted(who, what, cards=left)
        return left[self.pick(len(left))]

    def _owns(self, who: Person | None) -> bool:
        return self.own == "all" or who is None or who.side == "party"
