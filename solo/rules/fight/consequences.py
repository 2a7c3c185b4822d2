"""What can follow from a move or an action, other than damage."""

from typing import Literal

from solo.model import Action, Consequence, Contest, Decision, Option, Person, Roll, Score, Spot, Stake
from solo.model.events import MarkerChanged, StanceTaken
from solo.model.frames import Course, Fate, Fight, Marker
from solo.rules.core.conditions import afflict, shake
from solo.rules.fight import track
from solo.rules.fight.handling import vehicle_of
from solo.rules.fight.scene import narrate
from solo.rules.fight.track import Move, fight_at, operator
from solo.rules.fight.wrecks import mishap
from solo.rules.table import Beat, Table, ask

Condition = Literal["distracted", "vulnerable"]

AHEAD = Action("ahead", because=track.BEST_CARD)
STAY = Action("stay", "stay", plainly="Stay on this card", because="No other card is worth the roll.")
STAY_PUT = STAY.option("Hold this position")
CONDITIONS: tuple[Option[Condition], Option[Condition]] = (
    Action("distracted").option("Distracted: -2 on their rolls", "distracted"),
    Action("vulnerable").option("Vulnerable: +2 on actions against them", "vulnerable"),
)


class Bump(Consequence, frozen=True):
    """A marker is moved a card the wrong way."""

    marker: Marker
    by: Person | None = None
    words, aim = ("Bumps them",), "push them back"

    def apply(self, table: Table, score: Score) -> Beat[None]:
        return track.bump(table, fight_at(table), self.marker, self.by)


class Mishap(Consequence, frozen=True):
    """A marker goes Out of Control, or what serves for that on foot or in the saddle."""

    marker: Marker
    words, besides = ("mishap",), "with a mishap"

    def apply(self, table: Table, score: Score) -> Beat[None]:
        return mishap(table, fight_at(table), self.marker)


class Grab(Consequence, frozen=True):
    """A marker is boarded or seized, and so locked to another."""

    marker: Marker
    by: Marker
    words, besides, aim = ("",), "and gets a hold", "get a hold"

    def apply(self, table: Table, score: Score) -> None:
        self.marker.held_by = self.by.id
        boarded = boardable(table, self.marker)
        table.report(MarkerChanged(self.marker, "boarded" if boarded else "seized", self.by))


def boardable(table: Table, marker: Marker) -> bool:
    vehicle = vehicle_of(table, marker)
    return vehicle is not None and not vehicle.mount


class Escape(Consequence, frozen=True):
    """A marker gets clean away."""

    marker: Marker
    words, besides, aim = ("",), "and gets away", "get away"

    def apply(self, table: Table, score: Score) -> None:
        if self.marker.goal in track.PURSUED or self.marker.side == "foes":
            narrate(table, fight_at(table), "flee", operator(table, self.marker))
        track.put_out(table, self.marker, "fled")


class Leave(Consequence, frozen=True):
    """Markers withdraw or yield."""

    markers: list[Marker]
    fate: Fate

    def apply(self, table: Table, score: Score) -> None:
        for marker in self.markers:
            track.put_out(table, marker, self.fate)


class Remain(Consequence, frozen=True):
    """A marker stays where it is."""

    marker: Marker
    keeps_action: bool = False

    def apply(self, table: Table, score: Score) -> None:
        pass


class GainGround(Consequence, frozen=True):
    """A marker breaks any hold on it, and moves a card, or up to two with a raise."""

    marker: Marker
    keeps_action: bool = False
    further: int = 0
    """Cards that a house rule adds."""
    besides = "and gains ground"

    @property
    def words(self) -> tuple[str, ...]:
        return ("two cards", "three") if self.further else ("", "two cards")

    @property
    def aim(self) -> str:
        return "get free" if self.marker.held_by else "gain ground"

    def apply(self, table: Table, score: Score) -> Beat[None]:
        fight, marker, who = fight_at(table), self.marker, operator(table, self.marker)
        if marker.held_by:
            track.release(table, marker)
        narrate(table, fight, "change-position", who)
        spots = fight.ground.onward(marker.spot, min(score.successes, 2) + self.further)
        if to := (yield from ask(self._where(table, fight, who, spots))).target:
            track.move(table, fight, marker, to, "manoeuvre")

    def _where(self, table: Table, fight: Fight, who: Person, spots: list[Spot]) -> Decision[Spot | None]:
        marker = self.marker

        def stake(it: Option) -> Stake:
            to, acts = it.target, self.keeps_action
            return Stake(None, [Move(marker, to, "manoeuvre", acts) if to else Remain(marker, acts)])

        if not fight.ground.directed:
            ways: list[Option] = [track.going_to(fight.ground, to) for to in spots]
            ways.append(STAY_PUT)
            return Decision("move", who, f"Where to, for {marker.name}?", ways, stake=stake)
        options = [
            *map(AHEAD.option, ("One card ahead", "Two cards ahead", "Three cards ahead"), spots, "123")
        ]
        alongside = marker.goal in track.HUNTING and not track.gap(fight, marker, spots[0])
        plain = not any(track.landmark_at(table, fight, to) for to in spots)
        return Decision("move", who, "How far?", options, options[0 if alongside else -1].id, plain, stake)


class TakeStance(Consequence, frozen=True):
    """A marker keeps to another stance from now on."""

    marker: Marker
    stance: Course

    def apply(self, table: Table, score: Score) -> None:
        self.marker.stance = self.stance
        table.report(StanceTaken(self.marker, self.stance))


class Wait(Consequence, frozen=True):
    """A marker keeps its turn for later."""

    marker: Marker

    def apply(self, table: Table, score: Score) -> None:
        self.marker.holding = True
        for who in track.aboard(table, self.marker):
            who.in_turn = False


class GoFirst(Consequence, frozen=True):
    """Someone acts before their marker moves."""

    who: Person

    def apply(self, table: Table, score: Score) -> None:
        fight_at(table).early += (self.who.id,)


class StandBy(Consequence, frozen=True):
    """Someone acts after the rest of their crew."""

    who: Person

    def apply(self, table: Table, score: Score) -> None:
        pass


class Afflict(Consequence, frozen=True):
    """Someone is left Distracted or Vulnerable. With no `condition`, whoever rolled picks which."""

    victim: Person
    condition: Condition | None = None
    aim = "put them off"

    @property
    def words(self) -> tuple[str, ...]:
        return (f"leaves them {self.condition.title()}" if self.condition else "works",)

    def apply(self, table: Table, score: Score) -> Beat[None]:
        victim, condition = self.victim, self.condition
        if not condition:
            assert score.result
            default, prompt = CONDITIONS[bool(victim.distracted)], f"What does it do to {victim.name}?"
            answer = yield from ask(
                Decision("test-effect", score.result.roll.who, prompt, CONDITIONS, default.id)
            )
            condition = answer.target
        afflict(table, victim, condition)


class Shake(Consequence, frozen=True):
    """Someone is Shaken, and their marker Bumped if they operate it."""

    victim: Person
    by: Person
    words = ("Shakes them",)

    def apply(self, table: Table, score: Score) -> Beat[None]:
        shake(table, self.victim)
        for marker in table.world.fight.markers if table.world.fight else ():
            if marker.crew[0] == self.victim.id:
                yield from track.bump(table, fight_at(table), marker, self.by)


class TakeAim(Consequence, frozen=True):
    """Someone's shot next turn is the better for it."""

    who: Person

    def apply(self, table: Table, score: Score) -> None:
        self.who.aiming = 2


class Guard(Consequence, frozen=True):
    """Someone Defends until their next turn."""

    who: Person

    def apply(self, table: Table, score: Score) -> None:
        self.who.defending = True


def position_stake(roll: Roll, marker: Marker, keeps_action: bool, further: int = 0) -> Stake:
    return Stake(roll, critical=(Mishap(marker),), win=(GainGround(marker, keeps_action, further),))


def tussle_stake(contest: Contest, marker: Marker, target: Marker) -> Stake:
    """A Critical Failure on a manoeuvring roll is a mishap, for either side."""
    return Stake(contest, critical=(Mishap(marker),), their_critical=(Mishap(target),))
