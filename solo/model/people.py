"""People and vehicles as they stand in a game. Every field is immutable, so a shallow copy is a full one."""

from typing import Annotated, Literal

from msgspec import Struct

from solo.base.cards import Card, is_joker, rank
from solo.model.builds import Advance, Build, Running
from solo.model.content.effects import Plight
from solo.model.content.fields import CharacterId, InjuryId, ItemId, Theme, VehicleId, WeaponId
from solo.model.ids import QUIET, Count, PersonId, RideId, Signed, SystemId, Total

Side = Literal["party", "foes"]

MOST_WOUNDS = 3
MOST_FATIGUE = 2
LOW_CARD = 5


class Person(Struct, gc=False, omit_defaults=True):
    id: PersonId
    character: CharacterId
    name: str
    side: Side
    wild_card: bool
    guest: bool = False
    """Here for one scene only, as every foe is."""
    bennies: Count = 0
    wounds: Count = 0
    """One more than they can bear marks them as Incapacitated."""
    fatigue: Count = 0
    hunger: Count = 0
    """The part of `fatigue` that only food lifts."""
    injuries: tuple[InjuryId, ...] = ()
    lasting: tuple[Annotated[InjuryId, QUIET], ...] = ()
    """The part of `injuries` that never heals."""
    bleeding: bool = False
    dead: bool = False
    hurt_since: Total = 0
    """The hour from which natural healing counts."""
    weapons: tuple[WeaponId, ...] = ()
    told: tuple[Theme, ...] = ()
    """The themes of their Interludes so far. A tale of their own is told only once."""
    build: Build | None = None
    """Their own, once it has changed in play. Until then it follows their character in the pack."""
    advanced: tuple[Advance, ...] = ()
    """The Advances that they have taken in this game."""
    running: tuple[Running, ...] = ()
    drained: Total = 0
    """The Power Points that they have spent, and not yet recovered."""
    extra_wounds: Count = 0
    """Those that they can bear beyond the usual, as their sheet had it when they were last Wounded."""

    # The rest lasts no longer than a scene.
    card: Card | None = None
    in_turn: bool = False
    shaken: bool = False
    rallying: bool = False
    """They will no longer be Shaken when this turn ends."""
    distracted: Count = 0
    """Like `vulnerable` and `aiming`: how many of their turns must end before it does."""
    vulnerable: Count = 0
    aiming: Count = 0
    defending: bool = False
    drop: bool = False
    support: Signed = 0
    fired: tuple[Annotated[WeaponId, QUIET], ...] = ()
    """A weapon's id for each counted shot."""
    used: dict[Annotated[WeaponId, QUIET], Count] = {}
    """The rounds that are gone from each magazine. It is replaced, never changed."""
    responded: tuple[str, ...] = ()
    """A source's name and a trigger, for each time that it has been set off this round."""

    @property
    def bearable(self) -> int:
        """The Wounds that they can take and go on."""
        return (MOST_WOUNDS if self.wild_card else 0) + self.extra_wounds

    @property
    def standing(self) -> bool:
        if self.wounds and self.wounds > self.bearable:
            return False
        return self.fatigue <= MOST_FATIGUE and not self.dead

    @property
    def plights(self) -> tuple[Plight, ...]:
        states: dict[Plight, int] = {
            "wounded": self.wounds,
            "fatigued": self.fatigue,
            "shaken": self.shaken,
            "drained": self.drained,
            "joker": is_joker(self.card),
            "low-card": self.card is not None and rank(self.card) <= LOW_CARD,
        }
        return tuple(plight for plight, holds in states.items() if holds)

    def leave_scene(self) -> None:
        self.card, self.fired, self.used, self.responded = None, (), {}, ()
        self.running = tuple(it for it in self.running if not it.rounds)
        self.in_turn = self.shaken = self.rallying = self.defending = self.drop = False
        self.distracted = self.vulnerable = self.aiming = self.support = 0


class Ride(Struct, gc=False, omit_defaults=True):
    """A vehicle or mount."""

    id: RideId
    vehicle: VehicleId
    name: str
    guest: bool = False
    wounds: Count = 0
    wrecked: bool = False
    repairable: bool = False
    """A wreck that has been rebuilt, and will run once a Wound is repaired."""
    fittings: tuple[Annotated[ItemId, QUIET], ...] = ()
    guidance_hits: Count = 0
    locomotion_hits: Count = 0
    lost_weapons: tuple[Annotated[WeaponId, QUIET], ...] = ()
    lost_systems: tuple[SystemId, ...] = ()
    fatigue: Count = 0
    shaken: bool = False
    fired: tuple[Annotated[WeaponId, QUIET], ...] = ()
    used: dict[Annotated[WeaponId, QUIET], Count] = {}

    @property
    def in_pieces(self) -> bool:
        return self.wrecked and not self.repairable

    @property
    def damaged(self) -> bool:
        parts = self.guidance_hits or self.locomotion_hits or self.lost_weapons or self.lost_systems
        return bool(self.wounds or parts)

    def make_good(self) -> None:
        self.wounds = self.guidance_hits = self.locomotion_hits = self.fatigue = 0
        self.lost_weapons = self.lost_systems = ()
        self.wrecked = self.repairable = self.shaken = False
