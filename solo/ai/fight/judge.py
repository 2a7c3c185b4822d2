"""What places, harm and stances are worth to one person in a chase or battle."""

from functools import cached_property

from solo.ai.chances import botch, successes
from solo.ai.fight.arms import casting_range, guns_of, is_peaceful
from solo.ai.fight.harm import Worths, harm_to, mishap_cost
from solo.ai.fight.situation import Situation
from solo.ai.fight.temperament import CARE
from solo.ai.rating import Rating
from solo.ai.story.prices import Prices
from solo.ai.task.judge import TaskJudge
from solo.model import HANDY, Action, Course, Decision, Fight, Marker, Option, Person, Roll, Spot, Stake
from solo.rules.fight import track
from solo.rules.fight.actions.manoeuvres import flee_roll
from solo.rules.fight.actions.moves import Hold, Withdraw
from solo.rules.fight.actions.whole_turn import Aim, Defend, Multi
from solo.rules.fight.handling import further_cards
from solo.rules.fight.landmarks import far_end, landmark_roll
from solo.rules.fight.scene import scene_of
from solo.rules.table import Table
from solo.rules.task.tokens import may_roll

ACTION = 0.05
"""An ordinary action, where its odds are not known yet."""
OUT_OF_REACH = 0.015
"""For each card further from the foe than a marker would like to be."""
LATER = 0.8
"""What next turn's shot counts for against this turn's, be it the foe's or one's own."""
CARDS_A_POINT = 0.2
"""What +1 on a manoeuvring roll gains."""
POINT = 0.012
"""+1 on somebody's next roll."""


class FightJudge(Situation):
    """It judges one decision, for whoever is to answer it."""

    rarest = HANDY
    """Of the attacks that it has time for. Called Shots are rarer."""
    rare_in_a_chase: tuple[type[Action], ...] = (Aim, Multi)
    wreck = 0.4
    """The share of a vehicle's worth that only Wrecking it takes."""

    def __init__(self, table: Table, fight: Fight, decision: Decision) -> None:
        super().__init__(table, fight, decision)
        self.rated: dict[str, tuple[Stake, Rating]] = {}
        """The options that have been weighed so far, by id."""
        self._places: dict[Spot, float] = {}
        self._harms: dict[tuple[str, str | None], Worths] = {}
        self._bumps: dict[str, float] = {}

    @property
    def options(self) -> list[Option]:
        """Those that are worth a thought."""
        rare = self.rare_in_a_chase if self.fight.ground.chase else (Aim, Multi, Defend, Hold, Withdraw)
        return [it for it in self.decision.options if it.rarity <= self.rarest or type(it.action) in rare]

    @cached_property
    def prices(self) -> Prices:
        return Prices(self.table, self.who, self.fight.scene, self.rounds)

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
        attempt = self.attempt
        on_it = attempt and self.who.id in attempt.crew
        return TaskJudge(self.table, attempt, self.who, self.prices.afterwards) if attempt and on_it else None

    @property
    def task_share(self) -> float:
        return 1.0 if scene_of(self.table, self.fight).task_decides else 0.6

    def harm(self, target: Marker, victim: Person | None = None) -> Worths:
        key = target.id, victim.id if victim else None
        if not (worths := self._harms.get(key)):
            worths = self._harms[key] = harm_to(self.table, self.fight, target, victim, self.wreck)
        return worths

    def hold_on(self, target: Marker) -> float:
        return self.position.standing_if(self.side, target, target.spot, self.marker.id) - self.standing

    def bump(self, target: Marker) -> float:
        """The change in this side's standing when `target` is Bumped."""
        if self.position.counts and target.id not in self._bumps:
            ways = (1, -1) if track.gap(self.fight, target) else (-1,)
            spots = {to for way in ways for to in self.fight.ground.bumps(target.spot, 1, way)}
            after = [self.position.standing_if(self.side, target, to, target.held_by) for to in spots]
            pick = min if target.side == self.side else max
            self._bumps[target.id] = pick(after or [self.standing]) - self.standing
        return self._bumps.get(target.id, 0.0)

    @property
    def getting_away(self) -> float:
        """An escort that Flees leaves its ward alone."""
        wards = [marker for marker in self.fight.side(self.side) if marker.key]
        deserts = self.marker.goal == "protect" and wards and not self.marker.key
        return -1.0 if deserts or self.marker.goal not in track.PURSUED else 1.1 - self.standing

    def support(self, friend: Person, roll: Roll) -> float:
        attempt = self.attempt
        if attempt and self.task and (attempt.leader == friend.id or may_roll(self.table, attempt, friend)):
            return self.task_share * self.task.support(roll)
        steers = self.position.counts and friend.id == self.fight.marker_of(friend.id).crew[0]
        each = max(1.5 * POINT, self.steering(friend)) if steers else 0.6 * POINT
        return (sum(successes(roll)) - 2 * botch(roll)) * each

    def steering(self, who: Person) -> float:
        """What a point on their next roll is worth, if that is for position."""
        marker = self.fight.marker_of(who.id)
        has_a_turn = (
            self.fight.round < scene_of(self.table, self.fight).rounds or marker.id in self.fight.order
        )
        return CARDS_A_POINT * abs(self.bump(marker)) if who.id == marker.crew[0] and has_a_turn else 0.0

    def moves(self, acting: bool) -> list[float]:
        """The worth of the best place one card off, and two, with the action that could be taken there."""
        further = further_cards(self.table, self.fight, self.marker)
        spots = self.fight.ground.onward(self.marker.spot, 2 + further)
        worths = {to: self.place(to) + (self.action_at(to) if acting else 0) for to in spots}
        near = max(worths[to] for to in self.fight.ground.onward(self.marker.spot, 1 + further))
        if self.marker.held_by and not self.fight.ground.directed:
            near = max(near, self.place(self.marker.spot))
        return [near, max(near, *worths.values())]

    def bumping(self, victim: Marker, to: Spot) -> float:
        reach = self._keenness(self.marker, self.fight.ground.distance(self.marker.spot, to))
        theirs = self._keenness(victim, track.gap(self.fight, victim, to))
        return self.position.standing_if(self.side, victim, to) + reach - theirs

    def place(self, spot: Spot) -> float:
        """Against staying where it is."""
        if spot == self.marker.spot and not self.marker.held_by:
            return 0.0
        if spot not in self._places:
            stays = not self.fight.ground.chase and spot != self.marker.spot and self.stands_by_the_guns
            self._places[spot] = -POINT if stays else self._being_at(spot) - self._being_here
        return self._places[spot]

    def _being_at(self, spot: Spot) -> float:
        return self.position.standing_if(self.side, self.marker, spot) + self._outlook(spot)

    @cached_property
    def _being_here(self) -> float:
        return self.standing + self._outlook(self.marker.spot)

    def _outlook(self, spot: Spot) -> float:
        """What is there, and how far that is from the foe."""
        keenness = self._keenness(self.marker, self.gap_at(spot))
        return keenness + self._lying_at(spot) if self.landmarks else keenness

    @cached_property
    def mishap(self) -> float:
        return self.care * mishap_cost(self.table, self.fight, self.marker)

    def _lying_at(self, spot: Spot) -> float:
        """What it costs to start the next turn on a card's hazard or in its crowd."""
        it = track.landmark_at(self.table, self.fight, spot)
        if not it or it.kind == "short-cut":
            return 0.0
        if it.kind == "crowd":
            shelter = any(guns_of(self.table, other) for other in self.fight.opponents(self.marker))
            return POINT * it.modifier * (self.position.counts - shelter / 2)
        return -self.mishap * (1 - successes(landmark_roll(self.table, self.fight, self.marker, it))[0])

    def _short_cut(self, spot: Spot) -> float:
        if not (it := track.landmark_at(self.table, self.fight, spot, "short-cut")):
            return 0.0
        chance = successes(landmark_roll(self.table, self.fight, self.marker, it))[0]
        return chance * (self.place(far_end(it, spot)) - self.place(spot)) - (1 - chance) * self.mishap

    def _keenness(self, marker: Marker, gap: int) -> float:
        """Fighters and escorts want the foe within short range."""
        guarded = marker.goal == "protect" and not marker.key
        if marker.goal not in track.HUNTING and not guarded:
            return 0.0
        return -OUT_OF_REACH * max(0, gap - self.reach(marker) // self.fight.increment) - 0.002 * gap

    def action_at(self, spot: Spot) -> float:
        """What the operator could do with an action at `spot`."""
        usual = self._usual_action_at(spot)
        busy = self.who.id in self.fight.early or self.marker.held_by or self.who.shaken
        return usual if busy or not self.landmarks else max(usual, self._short_cut(spot))

    def _usual_action_at(self, spot: Spot) -> float:
        marker, who = self.marker, self.who
        gap = self.gap_at(spot)
        if who.id in self.fight.early:
            return 0.0
        if self.attempt and may_roll(self.table, self.attempt, who):
            return 3 * ACTION
        if marker.held_by or who.shaken:
            return 0.0
        spare = gap - self.table.content.rules.flee_gap
        if marker.goal in track.PURSUED and spare >= 0:
            roll = flee_roll(self.table, self.fight, marker)
            hope = successes(roll)[0] + 0.22 * (min(spare, 2) - min(2, max(0, self.gap - gap + spare)))
            return max(0.0, hope * self.getting_away)
        if not gap:
            return ACTION * (3 if marker.goal == "stop" else 1 if marker.goal == "defeat" else 0.4)
        shoots = not self.brawls and any(self.table.content.weapons[id_].range for id_ in who.weapons)
        return ACTION * 0.6 * (shoots or bool(casting_range(self.table, who)))

    @property
    def lying_in_wait(self) -> bool:
        return False

    def shoots_first(self, who: Person) -> bool:
        """They should act before their marker moves."""
        return False

    def going_first(self) -> float:
        """What another Action Card would gain in the order of turns."""
        return 0.0

    def guns_against_theirs(self) -> float:
        return len(self.guns)

    @cached_property
    def best_stance(self) -> Course:
        """Whoever has the most guns wants the most hits."""
        if is_peaceful(self.table, self.fight):
            return "straight"
        ours = self.guns_against_theirs()
        theirs = self.care * sum(len(guns_of(self.table, it)) for it in self.fight.opponents(self.marker))
        if theirs > 2 * ours:
            return "evade"
        return "steady" if ours > theirs and self.marker.ride else "straight"
