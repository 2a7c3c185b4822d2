"""The one way in for dice and cards."""

from collections.abc import Sequence
from typing import Literal, Protocol

from msgspec import Struct

from solo.model.cards import Card
from solo.model.people import Person

_MASK = (1 << 64) - 1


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
    z = (seed + counter * 0x9E3779B97F4A7C15) & _MASK
    z = ((z ^ (z >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
    z = ((z ^ (z >> 27)) * 0x94D049BB133111EB) & _MASK
    return z ^ (z >> 31)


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
        self.counter += 1
        return mix(self.seed, self.counter) % count

    def die(self, sides: int, who: Person | None, what: str) -> int:
        if self.dice and 1 <= self.dice[0] <= sides:
            face, self.dice = self.dice[0], self.dice[1:]
            return face
        if self.own and self._owns(who):
            raise Wanted(who, what, sides=sides)
        self.counter += 1
        return mix(self.seed, self.counter) % sides + 1

    def card(self, left: Sequence[Card], who: Person | None, what: str) -> Card:
        if self.cards and self.cards[0] in left:
            card, self.cards = self.cards[0], self.cards[1:]
            return card
        if self.own and self._owns(who) and len(left) > 1:
            raise Wanted(who, what, cards=left)
        return left[self.pick(len(left))]

    def _owns(self, who: Person | None) -> bool:
        return self.own == "all" or who is None or who.side == "party"
