"""What every rule is handed, and how it asks a question."""

from collections.abc import Generator, Sequence
from typing import TypeVar

from solo.model import Chance, Content, Decision, Option, Person, World
from solo.model.content.effects import Plight, Trigger
from solo.model.content.fields import Situation
from solo.model.events import Event
from solo.model.sheet import Sheet, sheet_of

T = TypeVar("T")
Beat = Generator[Decision, Option, T]
"""A rule that may stop to ask. It does nothing unless it is run with `yield from`."""


class Table:
    def __init__(self, content: Content, world: World, chance: Chance, flavour: int | None = None) -> None:
        """`flavour` seeds the variants in pack text, apart from the dice. Without it, no text is told."""
        self.content, self.world, self.chance, self.flavour = content, world, chance, flavour
        self.events: list[Event] = []
        self.report = self.events.append
        self.scene = ""
        """The place or scene that is being played."""
        self.first = True
        """It is the first time for that, or for the route or the choice that is."""
        self.triggered: list[tuple[Trigger, Person, Person | None, Sequence[Situation]]] = []
        """Moments that someone's effects have yet to respond to, each with the foe who brought it."""
        self._sheets: dict[str, tuple[tuple[object, ...], tuple[Plight, ...] | None, Sheet]] = {}

    def sheet(self, who: Person) -> Sheet:
        """Nearly every rule asks, and comparing what a sheet was made from is quicker than hashing it."""
        world, known = self.world, self._sheets.get(who.id)
        made_from = who.character, who.build, who.injuries, who.running, who.side, world.items, world.weather
        if known and known[0] == made_from and (known[1] is None or known[1] == who.plights):
            return known[2]
        sheet = self._sheet(who)
        self._sheets[who.id] = made_from, who.plights if sheet.varies else None, sheet
        return sheet

    def _sheet(self, who: Person) -> Sheet:
        content, items = self.content, self.world.items if who.side == "party" else ()
        id_, weather = who.character, self._weather(who) if self.world.weather else ()
        build, side = who.build, who.side if content.house_rules else "party"
        sheet = sheet_of(content, id_, build, who.injuries, who.running, items, (), weather, side)
        if sheet.varies:
            return sheet_of(content, id_, build, who.injuries, who.running, items, who.plights, weather, side)
        return sheet

    def _weather(self, who: Person) -> tuple[str, ...]:
        return tuple(
            id_ for id_ in self.world.weather if who.side == "party" or self.content.weather[id_].foes
        )

    def trigger(
        self, moment: Trigger, who: Person, foe: Person | None = None, situations: Sequence[Situation] = ()
    ) -> None:
        """Responses wait until the rule in hand is done, so that none need expect to be interrupted."""
        if moment in self.content.triggers and moment in self.sheet(who).effects.waiting:
            self.triggered.append((moment, who, foe, situations))


def ask(decision: Decision[T]) -> Beat[Option[T]]:
    """Put a decision, unless it has only one answer."""
    if len(decision.options) == 1:
        return decision.options[0]
    return (yield decision)
