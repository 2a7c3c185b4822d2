"""What is going on, as a stack: a leg waits under its chase, and the top frame plays the next beat."""

from functools import cached_property
from typing import Annotated, Literal, Self

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from solo.base.cards import Card, Deck
from solo.model.content import fields
from solo.model.content.effects import StanceId
from solo.model.content.fields import ROLES, Goal, Grade, PlaceId, RoleId, Temperament
from solo.model.content.scenes import Verdict
from solo.model.ground import GROUNDS, Ground, Layout, Spot
from solo.model.ids import (
    QUIET,
    ApproachId,
    ChoiceId,
    Count,
    FightId,
    MarkerId,
    OwnerId,
    PersonId,
    RideId,
    RouteId,
    Signed,
    StepId,
)
from solo.model.people import Person, Side

Course = Literal["straight", "evade", "evade:action", "steady", "evade:steady", "evade:action+steady"]
"""The stance that a marker keeps to, turn after turn."""
Fate = Literal["fled", "wrecked", "down", "caught", "yielded", "withdrew", "broke"]

COURSES: dict[Course, tuple[StanceId, ...]] = {
    "straight": (),
    "evade": ("evade",),
    "evade:action": ("evade-action",),
    "steady": ("steady",),
    "evade:steady": ("evade", "steady"),
    "evade:action+steady": ("evade-action", "steady"),
}
FREELY, AS_AN_ACTION = 2, 4
"""The degrees of Evading."""

SHARED = "party"
"""The owner of a task's tokens unless each person has their own."""


class BaseFrame(Struct, tag_field="frame", tag=str.lower, omit_defaults=True):
    """Dicts in frames are replaced, never changed, so copies can share them."""

    def copy(self) -> Self:
        return replace(self)


class Cue(BaseFrame):
    """A place, scene or ending that is about to open."""

    id: fields.StoryId
    ambush: bool = False


class Visit(BaseFrame):
    place: PlaceId


class Talk(BaseFrame):
    """Choices that are waiting: a hub's, or those that follow another choice."""

    scene: fields.StoryId
    choice: ChoiceId | None = None
    """Whose they are, if not the scene's own."""
    then: fields.StoryId | None = None
    """What follows, unless a choice says otherwise."""


class Leg(BaseFrame):
    route: RouteId
    to: PlaceId
    steps: tuple[str, ...]
    """What is still to come, by name."""
    roles: tuple[RoleId, ...] = ROLES
    holders: dict[RoleId, Annotated[PersonId, QUIET]] = {}
    helpers: dict[Annotated[PersonId, QUIET], RoleId] = {}
    grades: dict[RoleId, Grade] = {}
    nudges: tuple[tuple[RoleId, str, Signed], ...] = ()
    """What earlier roles' results do to later rolls: the role, a label and the modifier."""
    time: Annotated[float, Meta(gt=0, lt=100_000)] = 1.0
    find: bool = False
    again: bool = False
    """The party has taken this route before."""

    @property
    def role(self) -> RoleId:
        """The one that is being rolled, or is to be next."""
        return next((role for role in self.roles if role not in self.grades), self.roles[-1])


class Progress(Struct, frozen=True, omit_defaults=True):
    step: StepId
    tokens: Count = 0
    state: Literal["working", "done", "failed"] = "working"


class TaskAttempt(BaseFrame, tag="effort"):
    """A Dramatic Task under way."""

    scene: fields.TaskId
    crew: tuple[PersonId, ...]
    progress: dict[OwnerId, Progress]
    leader: PersonId | None = None
    round: Count = 0
    order: tuple[PersonId, ...] = ()
    """Who has yet to act this round. In a fight, only those whose turn its end has cut short."""
    waited: tuple[PersonId, ...] = ()
    rolled: tuple[PersonId, ...] = ()
    deck: Deck = Deck()
    decides: bool = False
    """Its verdict is also that of the fight that it outlasted."""
    choosing: bool = False
    """This round's approach has yet to be picked."""
    approach: ApproachId | None = None
    tried: tuple[ApproachId, ...] = ()
    freed: tuple[PersonId, ...] = ()
    """Those who have found a way out of this round's Complication."""
    side: Side = "party"
    rivals: "TaskAttempt | None" = None
    """The foes' own, in a race."""

    def copy(self) -> Self:
        return replace(self, rivals=self.rivals.copy()) if self.rivals else replace(self)

    @property
    def both(self) -> "tuple[TaskAttempt, ...]":
        return (self, self.rivals) if self.rivals else (self,)

    def of(self, who: Person) -> "TaskAttempt":
        """Their own side's, if that has one."""
        return self.rivals if self.rivals and who.side == "foes" else self


class Marker(Struct, gc=False, omit_defaults=True):
    """A runner, rider, vehicle or group of like Extras, with all aboard."""

    id: MarkerId
    name: str
    side: Side
    crew: tuple[PersonId, ...]
    """The operator comes first."""
    spot: Spot
    goal: Goal
    ride: RideId | None = None
    group: bool = False
    key: bool = False
    """The quarry of a side whose goal is `stop`, or the ward of one whose goal is `protect`."""
    temperament: Temperament = "steady"
    stance: Course = "straight"
    """The standing order. `evading` and `steady` are what is in force."""
    evading: Count = 0
    """One of the two degrees above."""
    steady: bool = False
    vulnerable: Count = 0
    begun: bool = False
    """Its card has come up, and its turn has not ended."""
    holding: bool = False
    lost_turn: bool = False
    held_by: MarkerId | None = None
    out: Fate | None = None

    @property
    def in_force(self) -> tuple[StanceId, ...]:
        steady: tuple[StanceId, ...] = ("steady",) if self.steady else ()
        if not self.evading:
            return steady
        return ("evade-action" if self.evading == AS_AN_ACTION else "evade", *steady)


class Fight(BaseFrame, dict=True):
    """A chase or a battle."""

    scene: FightId
    layout: Layout
    markers: list[Marker]
    increment: Annotated[int, Meta(ge=1, lt=100_000)] = 5
    finish: Spot | None = None
    track: tuple[Card, ...] = ()
    """The Chase Cards: a grid's row by row, a line's from column `first`."""
    first: int = 1
    round: Count = 0
    order: tuple[MarkerId, ...] = ()
    """The markers whose turns are still to come this round."""
    deck: Deck = Deck()
    bumps: tuple[tuple[Annotated[PersonId, QUIET], MarkerId], ...] = ()
    """Attacker and marker, for each Bump this turn."""
    manned: tuple[tuple[Annotated[fields.WeaponId, QUIET], PersonId], ...] = ()
    """Mounted weapon and gunner, for each one fired this turn."""
    early: tuple[Annotated[PersonId, QUIET], ...] = ()
    """Those who have acted this turn before their marker's move."""
    winner: Side | None = None
    """The side that was first to the finish."""
    attempt: TaskAttempt | None = field(default=None, name="effort")
    """Saves know it, and its frame, as `effort`."""
    quick: bool = False
    """The player has asked to settle it as a Quick Encounter."""

    def copy(self) -> Self:
        attempt = self.attempt and self.attempt.copy()
        return replace(self, markers=[replace(marker) for marker in self.markers], attempt=attempt)

    def attempt_of(self, who: Person) -> TaskAttempt | None:
        return self.attempt and self.attempt.of(who)

    @cached_property
    def ground(self) -> Ground:
        return GROUNDS[self.layout]

    @property
    def columns(self) -> range:
        """Those that there are so far."""
        ground = self.ground
        return range(self.first, self.first + (len(self.track) if ground.directed else ground.columns))

    def marker(self, id_: str) -> Marker:
        for marker in self.markers:
            if marker.id == id_:
                return marker
        raise KeyError(id_)

    def marker_of(self, person_id: str) -> Marker:
        for marker in self.markers:
            if person_id in marker.crew:
                return marker
        raise KeyError(person_id)

    def side(self, side: Side) -> list[Marker]:
        """Its markers that are still in the fight."""
        return [marker for marker in self.markers if marker.side == side and not marker.out]

    def opponents(self, marker: Marker) -> list[Marker]:
        return [other for other in self.markers if other.side != marker.side and not other.out]


class Closing(BaseFrame):
    """A scene that is over, with its outcome still to play."""

    scene: fields.StoryId
    verdict: Verdict
    rounds: Count = 0
    tokens: Count = 0
    then: fields.StoryId | None = None
    """What comes next, whatever the outcome says."""


Frame = Cue | Visit | Talk | Leg | TaskAttempt | Fight | Closing
