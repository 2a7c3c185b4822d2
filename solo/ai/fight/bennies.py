"""Whether to spend a Benny in a chase or battle."""

from msgspec.structs import astuple

from solo.ai.chances import blows, botch, expected, hit_worths, successes
from solo.ai.fight.judge import ACTION, POINT, FightJudge
from solo.ai.fight.prices import SURE, UNTHINKABLE, crash_worths, price
from solo.ai.rating import Rating
from solo.base.cards import is_club
from solo.model import Blow, Damage, DamageTotal, Option, Person, Result, Roll, Shaken, Stake
from solo.rules.core.harm import fells
from solo.rules.fight import track
from solo.rules.fight.blows import Crash, Hit
from solo.rules.fight.consequences import Afflict, GainGround
from solo.rules.fight.handling import complication_roll
from solo.rules.fight.landmarks import Stumble
from solo.rules.task.tokens import may_roll

STILL_TO_RESIST = 0.55
"""The chance that a fair roll then beats the defender's."""
NOT_A_CLUB = 0.76
LIFE = 0.4
OWN_SKIN = 1.2
"""A Wound, in Bennies."""


class BennyJudge:
    def __init__(self, judge: FightJudge) -> None:
        self.judge, self.table, self.fight = judge, judge.table, judge.fight
        self.marker, self.who = judge.marker, judge.who

    def rate(self, chosen: Option) -> Rating:
        """Of spending, against keeping what there is."""
        judge, cost = self.judge, chosen.action.bennies or 0
        stake, about = judge.decision.stake(chosen), judge.decision.about
        roll = stake.roll
        if cost and judge.decision.spent and not self.who.wild_card:
            return UNTHINKABLE  # The Bennies are the whole side's.
        if isinstance(about, Result) and isinstance(roll, Roll):
            if roll.purpose == "token" and judge.task:
                return Rating(judge.task_share * judge.task.reroll(about, roll, bool(cost)))
            gain, promise = astuple(self._reroll(about, roll, stake))
        elif isinstance(about, DamageTotal) and isinstance(roll, Damage):
            gain, promise = self._reroll_damage(about.total, roll), 0.0
        elif isinstance(about, Blow) and isinstance(roll, Roll):
            gain, promise = expected(successes(roll, 4), self._soaked(roll, about.wounds)), 0.0
        elif isinstance(about, Shaken):
            gain, promise = 0.0, 0.0 if about.costs == "hit" else self._turn()
        else:
            gain, promise = self._redraw(), 0.0
        return Rating(gain - judge.benny * cost if cost else gain, promise)

    def _reroll(self, result: Result, roll: Roll, stake: Stake) -> Rating:
        worths = self._successes(roll, stake)
        held = worths[min(result.successes, len(worths)) - 1] if result.successes else 0.0
        worth = expected(successes(roll, len(worths)), worths, held) - botch(roll) * max(0.0, held)
        deals_harm = roll.purpose != "resist" and (stake.find(Hit) or stake.find(Crash))
        lasting = deals_harm or roll.purpose in ("soak", "control", "complication")
        return Rating(worth) if lasting else Rating(0, worth)

    def _successes(self, roll: Roll, stake: Stake) -> list[float]:
        """The worth of a success on this roll, of a raise..."""
        judge = self.judge
        if stake.find(Stumble):
            gained = sum(price(judge, it, SURE).total for it in stake.win)
            return [judge.mishap + gained]
        match roll.purpose:
            case "soak":
                return self._soaked(roll, roll.raises + 1)
            case "control":
                return [judge.mishap]
            case "complication":
                return [self._complication()]
            case "resist":
                return [judge.care * (self._swing(stake) if stake.win else 2 * POINT)]
            case "recovery" | "healing":  # A task's outcome can let days go by in mid-fight.
                return [ACTION]
            case "incapacitation" | "bleeding":
                return [0 if self.who.guest else LIFE]
        if not stake.win:
            return [POINT]
        if stake.opposed:
            return [STILL_TO_RESIST * self._swing(stake)]
        if hit := stake.find(Hit):
            worths = hit_worths(hit.damage(self.table), judge.harm(hit.marker, hit.victim)).harm
            return [ACTION] if hit.last else list(worths)
        if stake.find(GainGround):
            return judge.moves(acting=False)
        return [sum(price(judge, it, SURE).total for it in stake.win)]

    def _swing(self, stake: Stake) -> float:
        """What the actor stands to win in a contest, whichever side asks."""
        swing = 0.0
        for it in stake.win:
            if isinstance(it, Crash):
                dealt, back = crash_worths(self.judge, it)
                swing += dealt[0] - back
            else:
                swing += POINT if isinstance(it, Afflict) else abs(price(self.judge, it, SURE).total)
        return swing + (POINT if stake.raise_ else 0)

    def _reroll_damage(self, total: int, damage: Damage) -> float:
        victim = damage.victim
        whom = (self.fight.marker_of(victim.id), victim) if isinstance(victim, Person) else (victim, None)
        worths = self.judge.harm(*whom)
        held = worths[min(damage.wounds(total), 4)] if total >= damage.target else 0.0
        return expected(blows(damage), worths, held)

    def _soaked(self, roll: Roll, wounds: int) -> list[float]:
        own_skin = roll.trait_id == "vigor"
        worths = (0.0, *self.judge.harm(self.marker, self.who if own_skin else None)[1:])
        left = (max(0, wounds - cancelled) for cancelled in range(5))
        threat, *after = (self.judge.care * worths[min(4, it)] + self._dread(it) * own_skin for it in left)
        return [threat - rest for rest in after]

    def _dread(self, wounds: int) -> float:
        """What Wounds are to a Wild Card, however little they matter to the scene."""
        if not self.who.wild_card:
            return 0.0
        down = not self.who.guest and fells(self.table, self.who, Blow(wounds))
        return self.judge.benny * OWN_SKIN * min(4, wounds) + LIFE / 2 * down

    def _complication(self) -> float:
        terms = track.complication_at(self.table, self.fight, self.marker)
        mishap = self.judge.mishap * terms.mishap
        return mishap - terms.bump * self.judge.bump(self.marker)

    def _redraw(self) -> float:
        judge, attempt, table = self.judge, self.judge.attempt, self.table
        worth = judge.going_first()
        if attempt and judge.task and may_roll(table, attempt, self.who):
            worth += judge.task_share * judge.task.redraw() + judge.prices.afterwards
        if is_club(self.who.card) and self.fight.ground.chase:
            roll = complication_roll(table, self.fight, self.marker)
            worth += NOT_A_CLUB * (1 - successes(roll)[0]) * self._complication()
        return worth

    def _turn(self) -> float:
        attempt = self.judge.attempt
        if attempt and may_roll(self.table, attempt, self.who):
            return 3 * ACTION
        steers = self.who.id == self.marker.crew[0] and self.fight.ground.chase
        busy = self.who.weapons or (steers and self.judge.position.counts) or not self.judge.gap
        return ACTION if busy else POINT
