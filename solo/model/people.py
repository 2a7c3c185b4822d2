"""People and vehicles as they stand in a game. Every field is immutable, so a shallow copy is a full one."""

from typing import Literal

from msgspec import Struct

from solo.model.cards import Card
from solo.model.content.fields import Theme

Side = Literal["party", "foes"]

MOST_WOUNDS = 3
MOST_FATIGUE = 2


class Person(Struct, gc=False, omit_defaults=True):
    id: str
    character: str
    name: str
    side: Side
    wild_card: bool
    guest: bool = False
    """Here for one scene only, as every foe is."""
    bennies: int = 0
    wounds: int = 0
    """One more than they can bear marks them as Incapacitated."""
    fatigue: int = 0
    hunger: int = 0
    """The part of `fatigue` that only food lifts."""
    injuries: tuple[str, ...] = ()
    lasting: tuple[str, ...] = ()
    """The part of `injuries` that never heals."""
    bleeding: bool = False
    dead: bool = False
    hurt_since: int = 0
    """The hour from which natural healing counts."""
    weapons: tuple[str, ...] = ()
    told: tuple[Theme, ...] = ()
    """The themes of their Interludes so far. A tale of their own is told only once."""

    # The rest lasts no longer than a scene.
    card: Card | None = None
    in_turn: bool = False
    shaken: bool = False
    distracted: int = 0
    """Like `vulnerable` and `aiming`: how many of their turns must end before it does."""
    vulnerable: int = 0
    aiming: int = 0
    defending: bool = False
    drop: bool = False
    support: int = 0
    fired: tuple[str, ...] = ()
    """A weapon's id for each counted shot."""

    @property
    def standing(self) -> bool:
        bearable = MOST_WOUNDS if self.wild_card else 0
        return self.wounds <= bearable and self.fatigue <= MOST_FATIGUE and not self.dead

    def leave_scene(self) -> None:
        self.card, self.fired = None, ()
        self.in_turn = self.shaken = self.defending = self.drop = False
        self.distracted = self.vulnerable = self.aiming = self.support = 0


class Ride(Struct, gc=False, omit_defaults=True):
    """A vehicle or mount."""

    id: str
    vehicle: str
    name: str
    guest: bool = False
    wounds: int = 0
    wrecked: bool = False
    guidance_hits: int = 0
    locomotion_hits: int = 0
    lost_weapons: tuple[str, ...] = ()
    lost_systems: tuple[str, ...] = ()
    fatigue: int = 0
    shaken: bool = False
    fired: tuple[str, ...] = ()

    @property
    def damaged(self) -> bool:
        parts = self.guidance_hits or self.locomotion_hits or self.lost_weapons or self.lost_systems
        return bool(self.wounds or parts)

    def make_good(self) -> None:
        self.wounds = self.guidance_hits = self.locomotion_hits = self.fatigue = 0
        self.lost_weapons = self.lost_systems = ()
        self.wrecked = self.shaken = False
