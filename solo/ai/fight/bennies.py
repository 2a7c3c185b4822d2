"""Whether to spend a Benny in a chase or battle."""

from solo.ai.chances import blows, botch, expected, successes
from solo.ai.fight.harm import damage_worth, hit_worths, mishap_cost
from solo.ai.fight.judge import ACTION, POINT, FightJudge
from solo.ai.rating import Rating
from solo.ai.view import View
from solo.model.cards import is_club, suit
from solo.model.content.rulebook import Complication
from solo.model.decisions import Blow, DamageTotal, Option
from solo.model.events import Acted
from solo.model.frames import Marker
from solo.model.people import Person
from solo.model.rolls import RAISE, Damage, Result, Roll
from solo.rules.fight import manoeuvres, track
from solo.rules.fight.attacks import describe_attack
from solo.rules.fight.handling import manoeuvre
from solo.rules.fight.targets import attack_options, weapon_of
from solo.rules.task.tokens import may_roll

STILL_TO_RESIST = 0.55
"""The chance that a fair roll then beats the defender's."""
NOT_A_CLUB = 0.76
LIFE = 0.4


class BennyJudge:
    def __init__(self, view: View, judge: FightJudge) -> None:
        self.view, self.judge = view, judge
        self.table, self.fight, self.marker = judge.table, judge.fight, judge.marker
        self.who = judge.who

    def rate(self, chosen: Option) -> Rating:
        """Of spending, against keeping what there is."""
        judge = self.judge
        about, stake = judge.decision.about, judge.decision.stake(chosen)
        paid = chosen.detail != "free"
        if isinstance(about, Result) and isinstance(stake, Roll):
            if stake.purpose == "token" and judge.task:
                return Rating(judge.task_share * judge.task.reroll(about, stake, paid))
            gain, promise = self._reroll(about, stake)
        elif isinstance(about, DamageTotal) and isinstance(stake, Damage):
            gain, promise = self._reroll_damage(about.total, stake), 0.0
        elif isinstance(about, Blow) and isinstance(stake, Roll):
            gain, promise = expected(successes(stake, 4), self._soaked(stake, about.wounds)), 0.0
        elif chosen.verb == "redraw":
            gain, promise = self._redraw()
        else:
            gain, promise = 0.0, self._turn() * (about != "hit")
        return Rating(gain - judge.benny * paid, promise)

    def _reroll(self, result: Result, roll: Roll) -> Rating:
        worths = self._successes(roll)
        held = worths[min(result.successes, len(worths)) - 1] if result.successes else 0.0
        worth = expected(successes(roll, len(worths)), worths, held) - botch(roll) * max(0.0, held)
        lasting = roll.purpose in ("attack", "ram", "soak", "control", "complication")
        return Rating(worth) if lasting else Rating(0, worth)

    def _successes(self, roll: Roll) -> list[float]:
        """The worth of a success on this roll, of a raise..."""
        judge, acted = self.judge, self.view.last(Acted)
        match roll.purpose:
            case "attack" if acted:
                return self._hits(acted)
            case "change-position":
                return judge.moves(acting=False)
            case "flee":
                return [judge.getting_away]
            case "soak":
                return self._soaked(roll, roll.raises + 1)
            case "control":
                return [judge.care * mishap_cost(self.table, self.fight, self.marker)]
            case "complication":
                return [self._complication()]
            case "ram" | "force" | "board" | "test" if acted:
                return [STILL_TO_RESIST * self._contest(acted, self._marker_named(acted.target))]
            case "resist" if acted:
                return [judge.care * self._contest(acted, self.marker)]
            case "incapacitation" | "bleeding":
                return [LIFE * (not self.who.guest)]
        return [POINT]

    def _hits(self, acted: Acted) -> list[float]:
        table, fight = self.table, self.fight
        target, victim = self._named(acted.target)
        aim = victim.id if victim else target.id
        for chosen in attack_options(table, fight, self.marker, self.who, 0):
            if (chosen.target, chosen.detail) == (aim, acted.detail) and weapon_of(
                table, chosen.using
            ).name == acted.using:
                attack = describe_attack(table, fight, self.marker, self.who, chosen, ())
                return list(hit_worths(attack.damage, self.judge.harm(target, victim)))
        return [ACTION]  # That was the last shot, so it is on offer no more.

    def _contest(self, acted: Acted, target: Marker) -> float:
        """What the actor stands to win."""
        judge, actor = self.judge, self.fight.marker_of(acted.who.id)
        if acted.verb == "ram":
            crash = manoeuvres.collision(self.table, self.fight, actor, target)
            back = damage_worth(crash.taken, judge.harm(actor)) if crash.taken else 0.0
            return judge.crash(crash, target)[0] - back
        if acted.verb == "board":
            return abs(judge.hold_on(target))
        return abs(judge.bump(target)) + POINT if acted.verb == "force" else 2 * POINT

    def _named(self, name: str) -> tuple[Marker, Person | None]:
        """Events give names, and the other side has no two alike."""
        others = [marker for marker in self.fight.markers if marker.side != self.marker.side]
        for marker in others:
            for who in track.aboard(self.table, marker):
                if who.name == name:
                    return marker, who
        return next((marker for marker in others if marker.name == name), others[0]), None

    def _marker_named(self, name: str) -> Marker:
        return self._named(name)[0]

    def _reroll_damage(self, total: int, damage: Damage) -> float:
        worths = self.judge.harm(*self._named(damage.victim))
        held = worths[min((total - damage.target) // RAISE, 4)] if total >= damage.target else 0.0
        return expected(blows(damage), worths, held)

    def _soaked(self, roll: Roll, wounds: int) -> list[float]:
        own_skin = roll.trait == self.table.content.trait_names["vigor"]
        worths = (0.0, *self.judge.harm(self.marker, self.who if own_skin else None)[1:])
        left = (min(4, max(0, wounds - cancelled)) for cancelled in range(5))
        threat, *after = (worths[count] for count in left)
        return [self.judge.care * (threat - rest) for rest in after]

    @property
    def _terms(self) -> Complication:
        return self.table.content.complications[suit(track.underfoot(self.fight, self.marker.spot))]

    def _complication(self) -> float:
        terms = self._terms
        mishap = self.judge.care * mishap_cost(self.table, self.fight, self.marker) * terms.mishap
        return mishap - terms.bump * self.judge.bump(self.marker)

    def _redraw(self) -> Rating:
        judge, attempt, table = self.judge, self.fight.attempt, self.table
        worth = 0.0
        if attempt and judge.task and may_roll(table, attempt, self.who):
            worth = judge.task_share * judge.task.redraw() + judge.prices.afterwards
        if is_club(self.who.card) and self.fight.layout != "battle":
            roll = manoeuvre(table, self.fight, self.marker, "complication", [("", self._terms.modifier)])
            worth += NOT_A_CLUB * (1 - successes(roll)[0]) * self._complication()
        return Rating(worth)

    def _turn(self) -> float:
        attempt = self.fight.attempt
        if attempt and may_roll(self.table, attempt, self.who):
            return 3 * ACTION
        steers = self.who.id == self.marker.crew[0] and self.fight.layout != "battle"
        busy = (
            self.who.weapons
            or (steers and self.judge.position.counts)
            or not track.gap(self.fight, self.marker)
        )
        return ACTION if busy else POINT
