"""What a player may know of a game: all that is on the table, and nothing of the dice to come."""

from collections.abc import Sequence
from typing import NoReturn

from solo.base.cards import Card
from solo.engine import Game
from solo.model import Content, Decision, Person, World
from solo.rules.table import Table


class NoDice:
    """For a table at which rolls are described, and never made."""

    def die(self, sides: int, who: Person | None, what: str) -> NoReturn:
        self.pick(sides)

    def card(self, left: Sequence[Card], who: Person | None, what: str) -> NoReturn:
        self.pick(len(left))

    def pick(self, count: int) -> NoReturn:
        raise AssertionError("a player throws no dice")


def study(content: Content, world: World) -> Table:
    return Table(content, world, NoDice())


class View:
    """It follows the game as that goes on."""

    def __init__(self, game: Game) -> None:
        self._game, self._table = game, study(game.content, game.world)

    @property
    def decision(self) -> Decision:
        assert self._game.decision, "the game is over"
        return self._game.decision

    @property
    def table(self) -> Table:
        self._table.world = self._game.world
        return self._table

    @property
    def moment(self) -> tuple[int, int]:
        return self._game.moment
