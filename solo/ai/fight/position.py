"""How well a side is placed for its goal: a rough chance of winning, from positions and rounds alone."""

from math import exp, prod, sqrt

from solo.ai.chances import logistic
from solo.model import Fight, Marker, Side, Spot
from solo.rules.fight.scene import scene_of
from solo.rules.fight.track import PURSUED
from solo.rules.table import Table

LASTING_OUT = 0.8
"""What it is worth to be still running at the limit, where the pack makes that less than an escape."""
HELD = 0.25
"""The best chance of one who has been boarded or seized."""
CARDS_A_ROUND = 1.1
THREATS = 2
"""Only the nearest hunters count, or a swarm would think the chase won and not trouble to board."""


class Position:
    def __init__(self, table: Table, fight: Fight) -> None:
        self.fight, self.flee_gap = fight, table.content.rules.flee_gap
        scene = scene_of(table, fight)
        self.rounds = scene.rounds - fight.round + 0.5
        goals = {marker.side: marker.goal for marker in reversed(fight.markers)}
        self.race = bool(fight.finish) and "race" in goals.values()
        self.quarry: Side | None = None
        if goals["party"] in PURSUED or goals["foes"] == "stop":
            self.quarry = "party"
        elif goals["foes"] in PURSUED or goals["party"] == "stop":
            self.quarry = "foes"
        escaping = self.quarry and goals[self.quarry] == "escape"
        self.lasting_out = LASTING_OUT if escaping and scene.on.timeout else 1.0

    @property
    def counts(self) -> bool:
        """Position is a way to win, and not just to bring weapons to bear."""
        return self.race or self.quarry is not None

    def standing(self, side: Side) -> float:
        if not self.counts:
            return 0.5
        party = self._racing() if self.race else 1.0
        if self.quarry:
            safety = self._running(self.quarry)
            party *= safety if self.quarry == "party" else 1 - safety
        return party if side == "party" else 1 - party

    def standing_if(self, side: Side, marker: Marker, spot: Spot, held_by: str | None = None) -> float:
        was = marker.spot, marker.held_by
        marker.spot, marker.held_by = spot, held_by
        try:
            return self.standing(side)
        finally:
            marker.spot, marker.held_by = was

    def _running(self, side: Side) -> float:
        own = [marker for marker in self.fight.markers if marker.side == side]
        hunters = [marker for marker in self.fight.markers if marker.side != side and not marker.out]
        chance = 1.0
        for runner in [marker for marker in own if marker.key] or own:
            chance *= self._getting_clear(runner, hunters)
        return chance

    def _getting_clear(self, runner: Marker, hunters: list[Marker]) -> float:
        if runner.out in ("fled", "withdrew", "caught"):
            return float(runner.out != "caught")
        free = self._keeping_free(runner, hunters)
        # Between two hunters the free chance is itself small, and being held must still be worse.
        return min(HELD, free / 2) if runner.held_by else free

    def _keeping_free(self, runner: Marker, hunters: list[Marker]) -> float:
        rounds, leads = self.rounds, sorted(self._lead(runner, hunter) for hunter in hunters)
        safe = prod(
            1 - 0.6 * (1 - 0.6**rounds) * exp(-0.25 * cards - cards * cards / (6 * rounds))
            for cards in leads[:THREATS]
        )
        fleeing = logistic(min(leads, default=99) - self.flee_gap - 1.5 + 0.4 * rounds)
        return safe * (self.lasting_out + (1 - self.lasting_out) * fleeing)

    def _lead(self, runner: Marker, hunter: Marker) -> int:
        cards = self.fight.ground.distance(runner.spot, hunter.spot)
        overshot = self.fight.ground.directed and hunter.spot > runner.spot
        return max(0, cards - 3) if overshot else cards  # Dropping back takes no roll.

    def _racing(self) -> float:
        if self.fight.winner:
            return float(self.fight.winner == "party")
        ours, theirs = self._to_go("party"), self._to_go("foes")
        if ours is None:
            return 1 - self._in_time(theirs)
        first = 1.0 if theirs is None else logistic((theirs - ours) / sqrt(1 + min(ours, theirs) / 3))
        return first * (0.3 + 0.7 * self._in_time(ours))

    def _in_time(self, cards: int | None) -> float:
        return 0.0 if cards is None else 0.9 * logistic(CARDS_A_ROUND * self.rounds - cards)

    def _to_go(self, side: Side) -> int | None:
        finish, to_go = self.fight.finish, self.fight.ground.to_go
        racers = (marker for marker in self.fight.side(side) if marker.goal == "race")
        if not finish:
            return None
        return min((to_go(it.spot, finish) for it in racers), default=None)
