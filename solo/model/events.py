"""What the rules report.

A `Person`, `Marker` or `Ride` in an event is the live one. Read only its id, name and side: the rest
may have moved on by the time that the event is told.
"""

import re
from typing import Literal

from msgspec import Struct

from solo.base.cards import Card
from solo.model.content.effects import Effect
from solo.model.content.fields import Grade, RoleId, Theme
from solo.model.content.scenes import Task, Verdict
from solo.model.frames import Course, Fate, Marker
from solo.model.ground import Layout, Spot
from solo.model.holdings import Holdings
from solo.model.options import Action, Barred
from solo.model.people import Person, Ride
from solo.model.rolls import Damage, Result
from solo.model.template import Phrase

State = Literal[
    "shaken", "distracted", "vulnerable", "incapacitated", "laid-up", "bleeding", "dead", "in-party"
]  # fmt: skip
Cause = Literal["manoeuvre", "drop-back", "bump", "walk"]
SceneKind = Literal["adventure", "place", "encounter", "quick", "task", "chase", "battle"]


class Event(Struct, frozen=True, gc=False, tag=lambda name: re.sub(r"\B([A-Z])", r"-\1", name).lower()):
    @property
    def kind(self) -> str:
        """The event's name in JSON, such as `roll` or `scene-opened`."""
        return str(self.__struct_config__.tag)


# Story


class Told(Event, frozen=True, tag="text"):
    """A pack's own words, filled in."""

    text: str
    pieces: tuple[tuple[Phrase, ...], ...] = ()
    """Its parts in order, each with all the ways to put it, that of `text` first."""
    passing: bool = False
    """It colours a moment of a scene that may come again and again."""
    names: tuple[str, ...] = ()
    """Those that `pieces` have bare, without the articles or capitals that their sentences call for."""


class SceneOpened(Event, frozen=True):
    id: str
    what: SceneKind
    name: str


class SceneClosed(Event, frozen=True):
    id: str
    name: str
    verdict: Verdict
    rounds: int


class Reckoned(Event, frozen=True):
    """What a scene's outcome has gained or cost."""

    change: Holdings
    spared: Holdings | None = None
    """After a win, what a loss would have."""


class Chose(Event, frozen=True):
    scene: str
    choice: str
    label: str
    locked: tuple[Barred, ...] | None = None
    """If it was the only one open, the others that can be seen."""


class Ended(Event, frozen=True):
    id: str
    name: str
    result: Literal["win", "loss", "draw"]
    text: str


class Overtaken(Event, frozen=True):
    """The deadline has struck, or no hero is left standing."""

    by: Literal["deadline", "defeat"]


class TimePassed(Event, frozen=True):
    hours: int
    clock: int


class CoinChanged(Event, frozen=True):
    change: int
    total: int


class ScoreChanged(Event, frozen=True):
    """A counter that the player can see."""

    name: str
    change: int
    total: int


class Noted(Event, frozen=True):
    """Something for which the narrator has a stock phrase, and no more."""

    phrase: str
    given: dict[str, str]


class WeatherChanged(Event, frozen=True):
    id: str
    name: str
    on: bool
    told: bool
    """The pack has words of its own for it."""


class Gained(Event, frozen=True):
    what: Literal["item", "vehicle", "weapon", "circumstance"]
    name: str
    who: Person | None = None


class Lost(Event, frozen=True):
    what: Literal["item", "vehicle", "weapon"]
    name: str
    stolen: bool = False
    who: Person | None = None


class Rested(Event, frozen=True):
    haven: bool


# Journeys


class SetOut(Event, frozen=True):
    route: str
    name: str
    to: str
    """The name of the place."""
    hours: int


class RolesGiven(Event, frozen=True):
    holders: tuple[tuple[str, Person | None], ...]
    """Each role's name, and who holds it."""


class RolePlayed(Event, frozen=True):
    role: RoleId
    name: str
    who: Person | None
    grade: Grade


class Nudged(Event, frozen=True):
    """One role's result has changed the roll of the role so named."""

    name: str
    modifier: int


class LegChanged(Event, frozen=True):
    """The leg now takes `hours`."""

    factor: float
    hours: int


class EncounterCard(Event, frozen=True):
    card: Card
    brings: bool


class Interlude(Event, frozen=True):
    who: Person
    card: Card
    theme: Theme
    tale: str
    """The pack's tale. The player may write their own instead."""


# Dice, cards and Bennies


class Rolled(Event, frozen=True, tag="roll"):
    result: Result
    earlier: Result | None = None
    """On a reroll, the best result before it."""
    stands: bool = True
    """False for a reroll that did no better."""
    action: Action | None = None
    """The one that it is made for."""


class ContestSettled(Event, frozen=True):
    who: Person
    against: Person
    successes: int


class DamageRolled(Event, frozen=True, tag="damage"):
    damage: Damage
    faces: tuple[tuple[int, ...], ...]
    total: int
    reroll: bool = False
    stands: bool = True


class TableRolled(Event, frozen=True):
    table: str
    name: str
    faces: tuple[int, ...]
    row: str
    victim: str


class Dealt(Event, frozen=True):
    who: Person
    card: Card
    drawn: tuple[Card, ...]


class BennySpent(Event, frozen=True):
    who: Person
    use: Literal["reroll", "reroll-damage", "soak", "unshake", "redraw"]
    left: int


class BenniesChanged(Event, frozen=True):
    who: Person | None
    """None for the opposition's pool."""
    change: int
    why: Literal["joker", "interlude", "rest", "story", "hindrance"]


class EffectChanged(Event, frozen=True):
    """An effect from the source so named has been set off, or has run out."""

    who: Person
    name: str
    how: Literal["set-off", "ended"]
    effect: Effect | None = None
    """What it does, if it lasts."""


class PowerPoints(Event, frozen=True):
    who: Person
    change: int
    left: int


class Backlash(Event, frozen=True):
    who: Person


class CheatedDeath(Event, frozen=True):
    who: Person


class Supported(Event, frozen=True):
    who: Person
    helped: Person
    bonus: int


# Harm


class StateChanged(Event, frozen=True):
    who: Person
    state: State
    on: bool = True


class WoundsChanged(Event, frozen=True):
    who: Person
    change: int
    total: int


class Soaked(Event, frozen=True):
    who: Person
    cancelled: int
    wounds: int
    ride: Ride | None = None


class FatigueChanged(Event, frozen=True):
    who: Person
    change: int
    total: int
    hunger: bool = False


class InjuryChanged(Event, frozen=True):
    who: Person
    name: str
    how: Literal["until-healed", "lasting", "healed"]


class RideWoundsChanged(Event, frozen=True):
    ride: Ride
    change: int
    total: int
    handling: int


class RideChanged(Event, frozen=True):
    ride: Ride
    how: Literal[
        "wrecked", "mount-down", "repairable", "rebuilt", "shaken", "fatigue", "vulnerable",
        "guidance", "locomotion", "weapon", "system",
    ]  # fmt: skip
    name: str = ""
    """The weapon or system that is lost."""


# Tasks and fights


class RoundBegan(Event, frozen=True):
    round: int
    rounds: int


class TurnBegan(Event, frozen=True):
    marker: Marker


class Acted(Event, frozen=True):
    """Someone sets about an action. `target`, `using` and `detail` are words for it."""

    who: Person
    action: Action
    target: str = ""
    using: str = ""
    detail: str = ""


class Complicated(Event, frozen=True):
    who: Person
    terms: Card | None = None
    """In a chase, the Chase Card underfoot."""


class TokensChanged(Event, frozen=True):
    who: Person
    change: int
    total: int
    needed: int
    task: Task


class TaskMoved(Event, frozen=True):
    """A step has begun, or someone's own part of a task is over, or a Club has undone the task.

    `first` is of foes who have won a race.
    """

    how: Literal["step", "done", "botched", "first"]
    who: Person | None = None
    name: str = ""


class QuickTally(Event, frozen=True):
    successes: int
    needed: int


class StanceTaken(Event, frozen=True):
    marker: Marker
    stance: Course


class Moved(Event, frozen=True):
    marker: Marker
    origin: Spot
    to: Spot
    cause: Cause
    layout: Layout


class MarkerChanged(Event, frozen=True):
    marker: Marker
    how: Literal["turn-lost", "hold-lost", "boarded", "seized", "freed", "finished"]
    other: Marker | None = None


class ActionLost(Event, frozen=True):
    who: Person
    label: str


class MarkerOut(Event, frozen=True):
    marker: Marker
    fate: Fate
