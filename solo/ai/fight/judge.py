"""Rating moves and actions in a chase or battle, one at a time."""

from collections.abc import Sequence
from functools import cached_property

from solo.ai.chances import blows, botch, expected, successes, wins
from solo.ai.fight.harm import Worths, attack_worth, damage_worth, harm_to, hit_worths, mishap_cost
from solo.ai.fight.position import Position
from solo.ai.fight.temperament import CARE
from solo.ai.rating import NOTHING, Rating
from solo.ai.story.prices import Prices
from solo.ai.task.judge import TaskJudge
from solo.model.content.cast import Weapon
from solo.model.decisions import Decision, Option
from solo.model.frames import Fight, Marker, Spot
from solo.model.people import Person
from solo.model.rolls import Attack, Collision, Contest, Roll, Stake
from solo.rules.core.rides import mounted_weapons
from solo.rules.fight import manoeuvres, track
from solo.rules.fight.attacks import victim_of
from solo.rules.fight.scene import scene_of
from solo.rules.table import Table
from solo.rules.task.tokens import may_roll

ACTION = 0.05
"""An ordinary action, where its odds are not known yet."""
OUT_OF_REACH = 0.015
"""For each card further from the foe than a marker would like to be."""
POINT = 0.012
"""+1 on somebody's next roll."""
STANCES = ("evade", "steady", "straight")
PLAIN_WAYS = ("", "burst", "wild")


class FightJudge:
    """It rates the options of one decision, for whoever is to answer it."""

    def __init__(self, table: Table, fight: Fight, decision: Decision) -> None:
        self.table, self.fight, self.decision = table, fight, decision
        self.who, self.side = decision.actor, decision.side
        self.marker = fight.marker_of(self.who.id)
        self.position = Position(table, fight)

    @cached_property
    def prices(self) -> Prices:
        return Prices(self.table, self.who, self.fight.scene, self.position.rounds)

    @property
    def benny(self) -> float:
        return self.prices.benny

    @cached_property
    def care(self) -> float:
        return CARE[self.marker.temperament] * self.prices.lasting

    @cached_property
    def standing(self) -> float:
        return self.position.standing(self.side)

    @cached_property
    def task(self) -> TaskJudge | None:
        attempt = self.fight.attempt
        on_it = attempt and self.who.id in attempt.crew
        return TaskJudge(self.table, attempt, self.who, self.prices.afterwards) if attempt and on_it else None

    @property
    def task_share(self) -> float:
        return 1.0 if scene_of(self.table, self.fight).task_decides else 0.6

    def is_usual(self, chosen: Option) -> bool:
        """Worth a thought in a hurry. Called Shots and multi-actions are not."""
        if chosen.verb in ("shoot", "strike"):
            return chosen.detail in PLAIN_WAYS and not (chosen.minor and not chosen.detail)
        if chosen.verb == "change-position":
            return not chosen.minor
        return not chosen.minor or chosen.verb in ("support", "retreat", *STANCES)

    def rate(self, chosen: Option) -> Rating:
        match chosen.verb:
            case "shoot" | "strike" | "ram" | "force" | "board" | "test":
                return self.assault(chosen, self.decision.stake(chosen))
            case "change-position" | "flee" | "roll" | "support":
                roll = self.decision.stake(chosen)
                return self._rolled(chosen, roll) if isinstance(roll, Roll) else NOTHING
            case "to" | "ahead" | "drop-back" | "advance" | "retreat":
                return Rating(0, self._going(chosen))
            case "evade" | "steady" | "straight":
                return Rating(0, 1 if chosen.id == self._stance() else -1)
            case "stay" if self.decision.kind == "turn":
                return Rating(0, self.action_at(self.marker.spot))
            case "withdraw" | "yield" | "hold" | "wait":
                return Rating(0, -1)
        return NOTHING

    def assault(self, chosen: Option, stake: Stake | None) -> Rating:
        target, victim = victim_of(self.table, self.fight, chosen)
        if isinstance(stake, Attack):
            gain = attack_worth(stake, self.harm(target, victim))
            steers = not victim or victim.id == target.crew[0]
            jolted = successes(stake.roll)[0] * blows(stake.damage)[0] * steers
            return Rating(gain, jolted * self.bump(target) - 3 * POINT * (chosen.detail == "wild"))
        if isinstance(stake, Collision):
            win = wins(stake.contest)
            return Rating(expected(win, self.crash(stake, target)) - win[0] * self.recoil(stake), 0)
        assert isinstance(stake, Contest)
        win = wins(stake)
        if chosen.verb == "board":
            return Rating(0, win[0] * self.hold_on(target))
        if chosen.verb == "force":
            return Rating(win[1] * mishap_cost(self.table, self.fight, target), win[0] * self.bump(target))
        return Rating(
            win[1] * self.harm(target, victim)[0] * (not stake.against.who.shaken), win[0] * 1.5 * POINT
        )

    def harm(self, target: Marker, victim: Person | None = None) -> Worths:
        return harm_to(self.table, self.fight, target, victim)

    def crash(self, collision: Collision, target: Marker) -> tuple[float, float]:
        return hit_worths(collision.dealt, self.harm(target))

    def recoil(self, collision: Collision) -> float:
        return self.care * damage_worth(collision.taken, self.harm(self.marker)) if collision.taken else 0.0

    def hold_on(self, target: Marker) -> float:
        return self.position.standing_if(self.side, target, target.spot, self.marker.id) - self.standing

    def bump(self, target: Marker) -> float:
        """The change in this side's standing when `target` is Bumped."""
        if not self.position.counts or self.fight.layout == "battle":
            return 0.0
        row, column = target.spot
        if self.fight.layout == "line" and not track.gap(self.fight, target):
            spots = [(row, column - 1)]
        else:
            spots = self.within(target, 1) + [(row, column - 1)] * (self.fight.layout == "line")
        changes = [
            self.position.standing_if(self.side, target, to, target.held_by) - self.standing for to in spots
        ]
        return min(changes) if target.side == self.side else max(changes)

    def _rolled(self, chosen: Option, roll: Roll) -> Rating:
        if chosen.verb == "roll":
            return Rating(self.task_share * self.task.roll(roll) if self.task else 0.0)
        if chosen.verb == "support":
            return Rating(0, self._support(self.table.world.people[chosen.target], roll))
        mishap = -botch(roll) * self.care * mishap_cost(self.table, self.fight, self.marker)
        if chosen.verb == "flee":
            return Rating(mishap, successes(roll)[0] * self.getting_away)
        acting = chosen.detail == "free"
        here = self.action_at(self.marker.spot) if acting else 0.0
        return Rating(mishap, here + expected(successes(roll), self.moves(acting), here))

    @property
    def getting_away(self) -> float:
        """An escort that Flees leaves its ward alone."""
        wards = [marker for marker in self.fight.side(self.side) if marker.key]
        deserts = self.marker.goal == "protect" and wards and not self.marker.key
        return -1.0 if deserts or self.marker.goal not in track.PURSUED else 1.1 - self.standing

    def _support(self, friend: Person, roll: Roll) -> float:
        attempt = self.fight.attempt
        if attempt and self.task and (attempt.leader == friend.id or may_roll(self.table, attempt, friend)):
            return self.task_share * self.task.support(roll)
        steers = self.position.counts and friend.id == self.fight.marker_of(friend.id).crew[0]
        return (sum(successes(roll)) - 2 * botch(roll)) * POINT * (1.5 if steers else 0.6)

    def within(self, marker: Marker, cards: int) -> list[Spot]:
        """Where a Change Position of so many cards can end."""
        if self.fight.layout == "grid":
            return [track.spot_of(to) for to in track.grid_options(marker.spot, cards)]
        return [(1, marker.spot[1] + step) for step in range(1, cards + 1)]

    def moves(self, acting: bool) -> list[float]:
        """The worth of the best place one card off, and two, with the action that could be taken there."""
        worths = {to: self._place(to) + acting * self.action_at(to) for to in self.within(self.marker, 2)}
        near = max(worths[to] for to in self.within(self.marker, 1))
        if self.marker.held_by and self.fight.layout == "grid":
            near = max(near, self._place(self.marker.spot))
        return [near, max(near, *worths.values())]

    def _going(self, chosen: Option) -> float:
        if self.decision.kind == "bump":
            return self.bumping(self.fight.marker(str(self.decision.about)), track.spot_of(chosen))
        if chosen.verb == "to":
            return self._place(track.spot_of(chosen))
        steps, column = int(chosen.target), self.marker.spot[1]
        if chosen.verb == "ahead":
            return self._place((1, column + steps))
        if chosen.verb == "drop-back":
            return self._place((1, column - steps)) + self.action_at((1, column - steps))
        nearest = min((other.spot[1] - column for other in self.fight.opponents(self.marker)), key=abs)
        way = (1 if nearest > 0 else -1) * (1 if chosen.verb == "advance" else -1)
        return self._place((1, column + way * steps)) * (1 if steps == 1 else 0.6) if nearest else -POINT

    def bumping(self, victim: Marker, to: Spot) -> float:
        reach = self._keenness(self.marker, track.distance(self.marker.spot, to))
        return (
            self.position.standing_if(self.side, victim, to)
            + reach
            - self._keenness(victim, track.gap(self.fight, victim, to))
        )

    def _place(self, spot: Spot) -> float:
        """Against staying where it is."""
        marker, fight = self.marker, self.fight
        worth = self.position.standing_if(self.side, marker, spot) - self.standing
        return (
            worth + self._keenness(marker, track.gap(fight, marker, spot)) - self._keenness(marker, self.gap)
        )

    @cached_property
    def gap(self) -> int:
        return track.gap(self.fight, self.marker)

    def _keenness(self, marker: Marker, gap: int) -> float:
        """Fighters and escorts want the foe within short range."""
        guarded = marker.goal == "protect" and not marker.key
        if marker.goal not in ("defeat", "stop") and not guarded:
            return 0.0
        guns = self.guns if marker is self.marker else guns_of(self.table, marker)
        short = min((gun.range[0] for gun in guns if gun.range), default=0)
        return -OUT_OF_REACH * max(0, gap - short // self.fight.increment) - 0.002 * gap

    def action_at(self, spot: Spot) -> float:
        """What the operator could do with an action at `spot`."""
        marker, who = self.marker, self.who
        gap = track.gap(self.fight, marker, spot)
        if self.fight.attempt and may_roll(self.table, self.fight.attempt, who):
            return 3 * ACTION
        if marker.held_by or who.shaken:
            return 0.0
        ahead = self.fight.layout == "grid" or all(it.spot < spot for it in self.fight.opponents(marker))
        spare = gap - self.table.content.rules.flee_gap
        if marker.goal in track.PURSUED and ahead and spare >= 0:
            roll = manoeuvres.flee_roll(self.table, self.fight, marker)
            hope = successes(roll)[0] + 0.22 * (min(spare, 2) - min(2, max(0, self.gap - gap + spare)))
            return max(0.0, hope * self.getting_away)
        if not gap:
            return ACTION * (3 if marker.goal == "stop" else 1 if marker.goal == "defeat" else 0.4)
        return ACTION * 0.6 * any(self.table.content.weapons[id_].range for id_ in who.weapons)

    @cached_property
    def guns(self) -> list[Weapon]:
        return guns_of(self.table, self.marker)

    def guns_against_theirs(self) -> float:
        return len(self.guns)

    def _stance(self) -> str:
        """Whoever has the most guns wants the most hits."""
        ours = self.guns_against_theirs()
        theirs = self.care * sum(len(guns_of(self.table, it)) for it in self.fight.opponents(self.marker))
        if theirs > 2 * ours:
            return "evade"
        return "steady" if ours > theirs and self.marker.ride else "straight"


def guns_of(table: Table, marker: Marker, crew: Sequence[Person] = ()) -> list[Weapon]:
    """The ranged weapons that a marker's crew, or some of them, can bring to bear: one each."""
    crew = crew or track.aboard(table, marker)
    ids = [id_ for who in crew for id_ in who.weapons]
    ids += mounted_weapons(table, table.world.rides[marker.ride]) if marker.ride else ()
    return [weapon for id_ in ids if (weapon := table.content.weapons[id_]).range][: len(crew)]
