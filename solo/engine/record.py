"""A game at one moment: the world as the beat began, and the faces and answers since."""

from collections.abc import Sequence

from msgspec import Struct

from solo.base.cards import Card
from solo.model import Chance, Luck, Person, World

CARD = 0
Face = tuple[int, int]
"""What was asked for and what came up. That is a die's sides, `CARD`, or minus the count of a pick."""
Answer = tuple[str, str, str]
"""A decision's kind and actor, and the id of the option taken."""


class Record(Struct, frozen=True):
    """Saving, undoing and forking all use this. It can be written as JSON."""

    checkpoint: World
    faces: tuple[Face, ...]
    answers: tuple[Answer, ...]
    luck: Luck
    digest: str
    """Of the world and the decision that the replay should arrive at."""


class Tape:
    """A source of chance that notes every face, and can play noted ones back first."""

    __slots__ = ("_ahead", "faces", "source")

    def __init__(self, source: Chance) -> None:
        self.source = source
        self.faces: list[Face] = []
        self._ahead: list[Face] = []

    def rewind(self, faces: Sequence[Face] = ()) -> None:
        self.faces, self._ahead = [], [*faces[::-1]]

    def drop_the_rest(self) -> None:
        self._ahead = []

    def _played_back(self, asked: int, possible: Sequence[int]) -> int | None:
        """After a change of rules or content, the first face that does not fit ends the playback."""
        was_asked, face = self._ahead.pop()
        if was_asked == asked and face in possible:
            return face
        self._ahead = []
        return None

    def die(self, sides: int, who: Person | None, what: str) -> int:
        if not self._ahead or (face := self._played_back(sides, range(1, sides + 1))) is None:
            face = self.source.die(sides, who, what)
        self.faces.append((sides, face))
        return face

    def card(self, left: Sequence[Card], who: Person | None, what: str) -> Card:
        if not self._ahead or (face := self._played_back(CARD, left)) is None:
            face = self.source.card(left, who, what)
        self.faces.append((CARD, face))
        return face

    def pick(self, count: int) -> int:
        if not self._ahead or (face := self._played_back(-count, range(count))) is None:
            face = self.source.pick(count)
        self.faces.append((-count, face))
        return face
