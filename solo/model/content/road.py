"""Places, the routes between them, and what journeys are made of."""

from typing import Annotated, Literal, cast

from msgspec import Meta, field

from solo.base.cards import JACK
from solo.model.content import fields
from solo.model.content.fields import Amount, Days, Entry, Few, Grade, Hours, Light, Modifier, Sum, Tag, Theme
from solo.model.content.outcomes import Choice, Needs, Outcome, Results, Text

Roles = Annotated[tuple[fields.RoleId, ...], Meta(max_length=fields.MOST_ROLES)]


def steps_of(roles: tuple[str, ...]) -> tuple[str, ...]:
    """Those of a leg, by name."""
    rolled = (step for role in roles for step in (role, f"{role}:after"))
    return "depart", "roles", *rolled, "encounter", "interlude", "travel", "near", "find", "arrive"


class Place(Outcome, frozen=True, kw_only=True):
    """Somewhere to stop. Its text, effects and `then` are played on each arrival."""

    name: str
    """What the game calls it."""
    haven: bool = False
    """A day's rest here lifts all Fatigue and refills Bennies."""
    food: bool = False
    """Resting here eases hunger. A haven always has food."""
    workshop: Literal["garage", "facility"] | None = None
    """A garage repairs without a penalty or tools. A facility gives +2 and can rebuild a wreck."""
    shop: dict[fields.ItemId, Amount | Sum] = {}
    """Items for sale, with their prices."""
    buys: dict[fields.ItemId, Amount | Sum] = {}
    """Items that the party can sell here, with their prices."""
    supplies: dict[fields.Counter, Amount | Sum] = {}
    """Resources for sale, with the price of a lot here."""
    choices: tuple[Choice, ...] = ()
    """Further things to do here."""


class RoleResult(Outcome, frozen=True, kw_only=True):
    """What a role's roll brings. Wounds and Fatigue touch everyone unless `who` says otherwise."""

    replace: bool = False
    """On a route: played in place of the role's usual result, not after it."""
    time: Annotated[float, Meta(gt=0, le=10)] = 1
    """Multiplies the leg's time."""
    or_hinder: Few = 0
    """The player may take this from one later role's roll in place of `time`."""
    boost: Few = 0
    """Added to one later role's roll, the player's pick."""
    hinder_all: Few = 0
    """Taken from every later role's roll."""
    hunger: Few = 0
    """Levels of Fatigue from hunger."""
    find: bool = False
    """The route's rare find is sold on arrival."""
    theft: bool = False
    """The route's theft is played."""
    danger: Literal["predators", "ambush"] | None = None
    """The route's predators attack, or the party may ambush its bandits."""


class RoleResults(Results, frozen=True, kw_only=True):
    """What each result of a role's roll brings."""

    raise_: RoleResult | None = field(default=None, name="raise")
    success: RoleResult | None = None
    failure: RoleResult | None = None
    critical_failure: RoleResult | None = None

    def of(self, grade: Grade) -> RoleResult | None:
        return cast(RoleResult | None, super().of(grade))


class Role(Entry, frozen=True, kw_only=True):
    """One of a journey's jobs."""

    name: str
    """What the game calls it."""
    text: str = ""
    """What hangs on it, in a line."""
    skill: fields.TraitId
    """The skill rolled."""
    on: RoleResults
    """What each result brings."""


class Circumstance(Entry, frozen=True, kw_only=True):
    """A modifier on one role's roll. Routes, characters, items and `learn` name it, or it applies itself."""

    name: str
    """What the roll calls it."""
    role: fields.RoleId
    """The role that it touches."""
    modifier: Modifier
    """Added to the roll."""
    when: Literal["at-home", "abroad", "known-terrain", "strange-terrain", "unequipped"] | None = None
    """It applies by itself when the holder's `homeland` or `terrains` stand so to the route, or the party
    has nothing to hunt with. At home, `known-terrain` adds nothing."""
    needs: Needs | None = None
    """It applies by itself while this holds."""


class RouteEvents(Entry, frozen=True, kw_only=True):
    """What a route attaches to the moments of a leg."""

    depart: Outcome | None = None
    """On setting out, before the roles are given: a fare, a farewell."""
    guide: RoleResults | None = None
    """On the Guide's results."""
    scout: RoleResults | None = None
    """On the Scout's results."""
    hunter: RoleResults | None = None
    """On the Hunter's results."""
    lookout: RoleResults | None = None
    """On the Lookout's results."""
    roles: dict[fields.RoleId, RoleResults] = {}
    """On the results of the pack's own roles."""
    arrive: Outcome | None = None
    """After the leg's time has passed, before the place is reached."""

    def of(self, role: str) -> RoleResults | None:
        return self.roles.get(role) or (getattr(self, role) if role in fields.ROLES else None)


class Hazards(Entry, frozen=True, kw_only=True):
    """What a route may leave to the `[journey]`."""

    roles: Roles | None = None
    """Those that are rolled, in order. By default, all that there are."""
    pools: tuple[Tag, ...] | None = None
    """When the leg's card is high enough, any encounter with one of these tags may come."""
    quiet: tuple[Tag, ...] | None = None
    """When the card brings nothing, an encounter with one of these tags comes instead."""
    predators: fields.BattleId | None = None
    """The fight after a Hunter's Critical Failure."""
    bandits: fields.BattleId | None = None
    """The fight that a Lookout's raise lets the party start. Its `on.success` is the loot."""
    find: Outcome | None = None
    """Played on arrival after a Hunter's raise."""
    theft: Outcome | None = None
    """Played after a Lookout's Critical Failure."""


class Journey(Hazards, frozen=True, kw_only=True):
    """Defaults for every route. A pack's keys replace the core pack's one by one."""

    tales: dict[Theme, Text] = {}
    """Interludes for heroes with no tale of their own."""


class Road(Hazards, frozen=True, kw_only=True):
    """What a route is like, wherever it runs."""

    name: str
    """What the game calls it."""
    text: Text = ""
    """What the party knows of it beforehand."""
    days: Days = 0
    """How long it takes."""
    hours: Hours = 0
    """Added to `days`."""
    needs: Needs | None = None
    """Locks the route unless this holds."""
    circumstances: tuple[fields.CircumstanceId, ...] = ()
    """Circumstances that count on it."""
    region: fields.Id | None = None
    """Compared with each role holder's `homeland`."""
    terrain: fields.Id | None = None
    """Compared with each role holder's `terrains`."""
    light: Light | None = None
    """It is travelled in the dark: rolls by sight are at -2, -4 or -6."""
    heard_first: bool = False
    """The Lookout's roll is by ear, not by sight."""
    encounters: tuple[fields.EncounterId, ...] = ()
    """One of these comes, by weight, when the leg's card is high enough."""
    card: Annotated[int, Meta(ge=2, le=14)] = JACK
    """The lowest rank that is: 11 is a Jack, and 14 an Ace."""
    on: RouteEvents = RouteEvents()
    """Outcomes attached to the leg."""

    @property
    def length(self) -> int:
        """In hours."""
        return round(self.days * 24) + self.hours


class Route(Road, frozen=True, kw_only=True):
    """One leg, from a place to a place."""

    origin: fields.PlaceId = field(name="from")
    """Where it starts."""
    to: fields.PlaceId
    """Where it ends."""
    both_ways: bool = False
    """It can also be taken back."""
    kind: fields.Id = ""
    """`solo sim` counts routes of one kind together. A campaign fills this in."""
