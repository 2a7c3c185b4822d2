"""What every rule is handed, and how it asks a question."""

from collections.abc import Generator
from typing import TypeVar

from solo.model.chance import Chance
from solo.model.content.pack import Content
from solo.model.decisions import Decision, Option
from solo.model.events import Event
from solo.model.people import Person
from solo.model.sheet import Sheet, sheet_of
from solo.model.world import World

T = TypeVar("T")
Beat = Generator[Decision, Option, T]
"""A rule that may stop to ask. It does nothing unless it is run with `yield from`."""


class Table:
    __slots__ = ("chance", "content", "events", "flavour", "report", "world")

    def __init__(self, content: Content, world: World, chance: Chance, flavour: int | None = None) -> None:
        """`flavour` seeds the variants in pack text, apart from the dice. Without it, no text is told."""
        self.content, self.world, self.chance, self.flavour = content, world, chance, flavour
        self.events: list[Event] = []
        self.report = self.events.append

    def sheet(self, person: Person) -> Sheet:
        return sheet_of(self.content, person.character, person.injuries)


def ask(decision: Decision) -> Beat[Option]:
    """Put a decision, unless it has only one answer."""
    if len(decision.options) == 1:
        return decision.options[0]
    return (yield decision)
