"""What is going on, as a stack: a leg waits under its chase, and the top frame plays the next beat."""

from typing import Literal, Self

from msgspec import Struct, field
from msgspec.structs import replace

from solo.model.cards import Card, Deck
from solo.model.content.fields import Goal, Grade, RoleId, Temperament
from solo.model.content.scenes import Verdict
from solo.model.people import Side

Spot = tuple[int, int]
"""Row and column. A line and a battle have one row, numbered 1."""
Layout = Literal["line", "grid", "battle"]
Stance = Literal["straight", "evade", "evade:action", "steady"]
Fate = Literal["fled", "wrecked", "down", "caught", "yielded", "withdrew", "broke"]

SHARED = "party"
"""The owner of a task's tokens unless each person has their own."""


class BaseFrame(Struct, tag_field="frame", tag=str.lower, omit_defaults=True):
    """Dicts in frames are replaced, never changed, so copies can share them."""

    def copy(self) -> Self:
        return replace(self)


class Cue(BaseFrame):
    """A place, scene or ending that is about to open."""

    id: str
    ambush: bool = False


class Visit(BaseFrame):
    place: str


class Leg(BaseFrame):
    route: str
    to: str
    steps: tuple[str, ...]
    """What is still to come, by name."""
    holders: dict[RoleId, str] = {}
    helpers: dict[str, RoleId] = {}
    grades: dict[RoleId, Grade] = {}
    nudges: tuple[tuple[RoleId, str, int], ...] = ()
    """What earlier roles' results do to later rolls: the role, a label and the modifier."""
    time: float = 1.0
    find: bool = False


class Progress(Struct, frozen=True, omit_defaults=True):
    step: str
    tokens: int = 0
    state: Literal["working", "done", "failed"] = "working"


class TaskAttempt(BaseFrame, tag="effort"):
    """A Dramatic Task under way."""

    scene: str
    crew: tuple[str, ...]
    progress: dict[str, Progress]
    leader: str | None = None
    round: int = 0
    order: tuple[str, ...] = ()
    """Who has yet to act this round, outside a fight."""
    waited: tuple[str, ...] = ()
    rolled: tuple[str, ...] = ()
    deck: Deck = Deck()
    decides: bool = False
    """Its verdict is also that of the fight that it outlasted."""


class Marker(Struct, gc=False, omit_defaults=True):
    """A runner, rider, vehicle or group of like Extras, with all aboard."""

    id: str
    name: str
    side: Side
    crew: tuple[str, ...]
    """The operator comes first."""
    spot: Spot
    goal: Goal
    ride: str | None = None
    group: bool = False
    key: bool = False
    """The quarry of a side whose goal is `stop`, or the ward of one whose goal is `protect`."""
    temperament: Temperament = "steady"
    stance: Stance = "straight"
    """The standing order. `evading` and `steady` are what is in force."""
    evading: int = 0
    steady: bool = False
    vulnerable: int = 0
    begun: bool = False
    """Its card has come up, and its turn has not ended."""
    holding: bool = False
    lost_turn: bool = False
    held_by: str | None = None
    out: Fate | None = None


class Fight(BaseFrame):
    """A chase or a battle."""

    scene: str
    layout: Layout
    markers: list[Marker]
    increment: int = 5
    finish: Spot | None = None
    track: tuple[Card, ...] = ()
    """The Chase Cards: a grid's row by row, a line's from column `first`."""
    first: int = 1
    round: int = 0
    order: tuple[str, ...] = ()
    """The markers whose turns are still to come this round."""
    deck: Deck = Deck()
    bumps: tuple[tuple[str, str], ...] = ()
    """Attacker and marker, for each Bump this turn."""
    manned: tuple[tuple[str, str], ...] = ()
    """Mounted weapon and gunner, for each one fired this turn."""
    winner: Side | None = None
    """The side that was first to the finish."""
    attempt: TaskAttempt | None = field(default=None, name="effort")
    """Saves know it, and its frame, as `effort`."""

    def copy(self) -> Self:
        attempt = self.attempt and self.attempt.copy()
        return replace(self, markers=[replace(marker) for marker in self.markers], attempt=attempt)

    def marker(self, id_: str) -> Marker:
        return next(marker for marker in self.markers if marker.id == id_)

    def marker_of(self, person_id: str) -> Marker:
        return next(marker for marker in self.markers if person_id in marker.crew)

    def side(self, side: Side) -> list[Marker]:
        """Its markers that are still in the fight."""
        return [marker for marker in self.markers if marker.side == side and not marker.out]

    def opponents(self, marker: Marker) -> list[Marker]:
        return [other for other in self.markers if other.side != marker.side and not other.out]


class Closing(BaseFrame):
    """A scene that is over, with its outcome still to play."""

    scene: str
    verdict: Verdict
    rounds: int = 0
    tokens: int = 0
    then: str | None = None
    """What comes next, whatever the outcome says."""


Frame = Cue | Visit | Leg | TaskAttempt | Fight | Closing
