"""Everything that outlives a beat. It is plain data, and refers to content only by id."""

from typing import Annotated, Literal

from msgspec import Struct
from msgspec.structs import replace

from solo.base.cards import Deck
from solo.model.content.fields import (
    CharacterId,
    CircumstanceId,
    Counter,
    Flag,
    ItemId,
    PartId,
    PlaceId,
    StoryId,
    WeatherId,
)
from solo.model.frames import Fight, Frame, Leg
from solo.model.ids import (
    QUIET,
    AdventureId,
    Balance,
    ChoiceId,
    Count,
    EndingId,
    PersonId,
    RideId,
    RouteId,
    Total,
)
from solo.model.people import Person, Ride
from solo.model.rivals import Pursuit


class World(Struct, omit_defaults=True):
    """Its dicts of plain values are replaced, never changed, so copies can share them."""

    adventure: AdventureId
    people: dict[PersonId, Person]
    """The party, those who have left it, and a scene's guests."""
    party: tuple[PersonId, ...]
    rides: dict[RideId, Ride]
    fleet: tuple[RideId, ...]
    """The party's vehicles, the main one first."""
    stack: list[Frame]
    alone: StoryId | None = None
    """The scene that is being played by itself."""
    cast: dict[Annotated[CharacterId, QUIET], PersonId] = {}
    """The parts in the adventure that a player's own heroes have taken."""
    spare_hands: tuple[PersonId, ...] = ()
    """Their heroes beyond the number that the adventure was written for."""
    parts: dict[Annotated[PartId, QUIET], Annotated[PersonId, QUIET]] = {}
    """Who in the party was last cast in each part."""
    outsiders: dict[Annotated[PartId, QUIET], Annotated[CharacterId, QUIET]] = {}
    """The same for parts that have gone to other characters."""
    beat: Total = 0
    hours: Total = 0
    coin: Total = 0
    items: tuple[ItemId, ...] = ()
    flags: tuple[Flag, ...] = ()
    counters: dict[Counter, Balance] = {}
    at_limit: dict[Counter, Literal["empty", "full"]] = {}
    """The resources that were so when they were last looked at."""
    upkept: Total = 0
    """The last day whose dawn has been played, in an adventure that does anything then."""
    weather: dict[Annotated[WeatherId, QUIET], Total] = {}
    """Each with the hour at which it ends, or 0 if it has none."""
    due: dict[Annotated[ItemId, QUIET], Total] = {}
    """The hour by which each contract that has one must be met."""
    rival: Pursuit | None = None
    learnt: tuple[Annotated[CircumstanceId, QUIET], ...] = ()
    place: PlaceId | None = None
    """Where the party is, or last was."""
    met: tuple[Annotated[StoryId, QUIET], ...] = ()
    returns: dict[Annotated[StoryId, QUIET], Total] = {}
    """How often each has been met again."""
    travelled: tuple[Annotated[RouteId, QUIET], ...] = ()
    taken: tuple[ChoiceId, ...] = ()
    """The choices that have been made."""
    deck: Deck = Deck()
    pool: Count = 0
    """The opposition's shared Bennies."""
    may_heal: bool = False
    overdue: bool = False
    """The deadline has struck."""
    ending: EndingId | None = None

    def copy(self) -> "World":
        return replace(
            self,
            people={id_: replace(person) for id_, person in self.people.items()},
            rides={id_: replace(ride) for id_, ride in self.rides.items()},
            stack=[frame.copy() for frame in self.stack],
        )

    def dismiss_foes(self) -> None:
        self.people, self.pool = {id_: who for id_, who in self.people.items() if who.side == "party"}, 0

    def playing(self, part: str) -> str:
        """The id of whoever the story means by a character's or a part's."""
        return self.parts.get(part) or self.outsiders.get(part) or self.cast.get(part, part)

    @property
    def members(self) -> list[Person]:
        """The living party."""
        return [person for id_ in self.party if not (person := self.people[id_]).dead]

    @property
    def able(self) -> list[Person]:
        return [person for id_ in self.party if (person := self.people[id_]).standing]

    @property
    def heroes(self) -> list[Person]:
        return [person for person in self.members if person.wild_card]

    @property
    def beaten(self) -> bool:
        """No hero is left standing."""
        for id_ in self.party:
            person = self.people[id_]
            if person.wild_card and person.standing:
                return False
        return True

    @property
    def leader(self) -> Person:
        """Who speaks for the party."""
        return next((hero for hero in self.heroes if hero.standing), self.people[self.party[0]])

    @property
    def ride(self) -> Ride | None:
        """What the party rides: the first of its vehicles that works."""
        for id_ in self.fleet:
            if not self.rides[id_].wrecked:
                return self.rides[id_]
        return None

    @property
    def walking(self) -> bool:
        """The party has had a vehicle, and now has none that works."""
        return self.ride is None and any(not ride.guest for ride in self.rides.values())

    @property
    def day(self) -> int:
        return self.hours // 24 + 1

    @property
    def top(self) -> Frame | None:
        return self.stack[-1] if self.stack else None

    @property
    def fight(self) -> Fight | None:
        return top if self.stack and isinstance(top := self.stack[-1], Fight) else None

    @property
    def leg(self) -> Leg | None:
        """The one that the party is on, whatever has interrupted it."""
        for frame in self.stack:
            if isinstance(frame, Leg):
                return frame
        return None
