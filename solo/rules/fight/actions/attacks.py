"""Shooting and striking: at whom, and in which ways."""

from functools import lru_cache

from msgspec.structs import replace

from solo.model import HANDY, RARE, USUAL, Consequence, Option, Person, Ride, Roll, Score, Stake
from solo.model.content.cast import Weapon
from solo.model.content.fields import Situation
from solo.model.events import Acted
from solo.rules.core.rides import as_fitted, mounted_weapons, working_systems
from solo.rules.fight.actions import aiming
from solo.rules.fight.actions.aiming import Shot, Way, Ways, attack_stake
from solo.rules.fight.actions.base import FightAction, Turn
from solo.rules.fight.actions.needs import violence
from solo.rules.fight.actions.weapons import (
    arsenal,
    fire,
    loader_of,
    mounted_on,
    ranges,
    rate_of_fire,
    shots_left,
    weapon_of,
)
from solo.rules.fight.blows import Hit, Spread
from solo.rules.fight.melee import engaged, in_melee
from solo.rules.fight.scene import narrate
from solo.rules.fight.track import aboard, exposed
from solo.rules.table import Beat, Table

SWEEP = -2
MOST_SWEPT = 4


class Attack(FightAction[Shot]):
    rank = 40
    needs = (violence,)
    repeats = True
    order, topic, moment = "shoot", "attacks", "attack"
    because = "No other action does as much harm."
    misses = ("A miss.", "It <go> wide.", "Close, but a miss.", "It <hit> nothing that <matter>.")
    failing = "A miss"
    ranged: bool

    def subjects(self, turn: Turn) -> list[str]:
        return arsenal(turn)

    def options(self, turn: Turn, subject: str) -> list[Option[Shot]]:
        table, fight, weapon = turn.table, turn.fight, weapon_of(turn, subject)
        options: list[Option[Shot]] = []
        if (not weapon.range) == self.ranged:
            return options
        rivals = turn.rivals(ranges(turn, weapon)[2] // fight.increment if weapon.range else 0)
        if not rivals or (rate := rate_of_fire(turn, subject)) < 1:
            return options
        for other in () if weapon.long_gun and _is_too_close(turn, subject) else rivals:
            way = aiming.WILD if not weapon.range else aiming.BURST if rate > 1 else None
            if other.ride and (parts := _parts(table, table.world.rides[other.ride], weapon)):
                at = f"{other.id}-vehicle" if other.id in table.world.people else other.id
                options += _ways(self, other.id, at, other.name, subject, weapon.name, way, parts, False)
            parts = aiming.BODY if fight.ground.chase else aiming.BODY_IN_A_BATTLE
            for victim in exposed(table, other):
                options += _ways(
                    self, victim.id, victim.id, victim.name, subject, weapon.name, way, parts, True
                )
        return options

    def stake(self, turn: Turn, target: Shot) -> Stake:
        return attack_stake(turn, target)

    def begin(self, turn: Turn, target: Shot, stake: Stake) -> None:
        table, who, weapon = turn.table, turn.who, weapon_of(turn, target.weapon)
        marker, victim = target.aimed_at(turn)
        table.report(Acted(who, self, (victim or marker).name, weapon.name, target.way.words))
        narrate(table, turn.fight, self.moment, who, (victim or marker).name)
        if mounted_on(turn, target.weapon):
            turn.fight.manned += ((target.weapon, who.id),)
        if isinstance(stake.roll, Roll):
            fire(turn, target.weapon, stake.roll.dice if self.ranged else 1)

    def play(self, turn: Turn, target: Shot) -> Beat[None]:
        score = yield from super().play(turn, target)
        table, who, (_, victim) = turn.table, turn.who, target.aimed_at(turn)
        how: tuple[Situation, ...] = ("ranged" if self.ranged else "melee",)
        if victim and isinstance(score, Score) and not score.successes:
            table.trigger("missed", victim, who, how)
        if victim and not turn.free:
            table.trigger("attack", who, victim, how)
        turn.limited |= not self.ranged and not turn.attacks and table.sheet(who).effects.total("flurry") > 0
        who.drop, turn.attacks = False, turn.attacks + 1
        if self.ranged:
            turn.who.aiming = 0


class Strike(Attack):
    """Hit someone on the same card, against their Parry."""

    verb, words, heading = "strike", "attack hit fight", "Strike"
    tells = ("{who} [strike] at {target}{how}.", "{who} [go] for {target}{how}.")
    ranged = False

    def lacking(self, turn: Turn) -> str:
        return f"Melee needs the same card; {turn.apart}"


class Shoot(Attack):
    """Fire at someone in range, or at what they ride."""

    verb, words, heading = "shoot", "attack fire throw", "Shoot"
    tells = (
        "{who} [shoot] at {target}{how}.",
        "{who} [take] a shot at {target}{how}.",
        "{who} [let] fly at {target}{how}.",
    )
    ranged = True

    def lacking(self, turn: Turn) -> str:
        if any(weapon_of(turn, id_).long_gun and _is_too_close(turn, id_) for id_ in arsenal(turn)):
            return "A two-handed weapon cannot be fired in a melee"
        return turn.says("{who} [have] no loaded weapon with a target in range")


class Reloading(Consequence, frozen=True):
    """A magazine is full again."""

    loader: Person | Ride
    weapon: str
    empty: bool

    def apply(self, table: Table, score: Score) -> None:
        self.loader.used = {id_: used for id_, used in self.loader.used.items() if id_ != self.weapon}


class Reload(FightAction[str]):
    """Fill a weapon's magazine."""

    verb, words, heading = "reload", "load refill", "Reload"
    rank = 45
    because = "An empty weapon is no use."
    tells = ("{who} [reload].",)

    def subjects(self, turn: Turn) -> list[str]:
        ride = turn.marker.ride
        return arsenal(turn) if turn.who.used or (ride and turn.table.world.rides[ride].used) else []

    def options(self, turn: Turn, subject: str) -> list[Option[str]]:
        if subject not in loader_of(turn, subject).used or shots_left(turn, subject) < 1:
            return []
        label, rarity = (
            f"Reload ({weapon_of(turn, subject).name})",
            HANDY if rate_of_fire(turn, subject) else USUAL,
        )
        return [self.option(label, subject, subject, rarity=rarity)]

    def lacking(self, turn: Turn) -> str:
        return turn.says("{who} [have] nothing to reload")

    def stake(self, turn: Turn, target: str) -> Stake:
        return Stake(always=[Reloading(loader_of(turn, target), target, not rate_of_fire(turn, target))])


def _is_too_close(turn: Turn, weapon: str) -> bool:
    return not turn.slack and not mounted_on(turn, weapon) and in_melee(turn.table, turn.fight, turn.marker)


class Sweep(FightAction[str]):
    """Swing at up to four foes within reach, with one roll at -2. It is limited, and takes an Edge."""

    verb, words, heading = "sweep", "swing", "Sweep"
    rank, order = 42, "shoot"
    needs = (violence,)
    because = "One swing can fell several."
    tells, misses, failing = ("{who} [swing] at them all.",), Attack.misses, Attack.failing

    def subjects(self, turn: Turn) -> list[str]:
        able = turn.table.sheet(turn.who).effects.total("sweep") > 0 and not turn.limited
        return [id_ for id_ in arsenal(turn) if not weapon_of(turn, id_).range] if able else []

    def options(self, turn: Turn, subject: str) -> list[Option[str]]:
        label = f"Sweep ({weapon_of(turn, subject).name})"
        return [self.option(label, subject, using=subject)] if self._victims(turn)[1:] else []

    def lacking(self, turn: Turn) -> str:
        return "A Sweep needs its Edge, two foes within reach, and the turn's one limited action"

    def _victims(self, turn: Turn) -> list[Person]:
        near = (it for it in turn.fight.opponents(turn.marker) if engaged(turn.table, turn.marker, it))
        return [who for marker in near for who in aboard(turn.table, marker)][:MOST_SWEPT]

    def stake(self, turn: Turn, target: str) -> Stake:
        """The roll is against the easiest of them. The others' numbers allow for their own modifiers."""
        penalty = ("Sweep", min(0, turn.table.sheet(turn.who).effects.total("sweep") + SWEEP - 1))
        swing = replace(turn, limited=True, penalties=(*turn.penalties, penalty))
        blows = [attack_stake(swing, Shot(who.id, target)) for who in self._victims(turn)]
        rolls = [(it.roll, hit) for it in blows if isinstance(it.roll, Roll) and (hit := it.find(Hit))]
        easiest = min((roll for roll, _ in rolls), key=lambda roll: roll.target - roll.modifier)
        parts = [
            (it.target - it.modifier + easiest.modifier, [replace(hit, singled_out=True)])
            for it, hit in rolls
        ]
        return Stake(easiest, win=[Spread(parts)])

    def begin(self, turn: Turn, target: str, stake: Stake) -> None:
        super().begin(turn, target, stake)
        turn.limited, turn.attacks = True, turn.attacks + 1


def _parts(table: Table, ride: Ride, weapon: Weapon) -> Ways:
    """What a Called Shot can pick out. There is nothing if the weapon cannot harm the vehicle."""
    vehicle = as_fitted(table.content, ride)
    if vehicle.heavy_armor and not weapon.heavy:
        return ()
    if vehicle.mount:
        return (aiming.HEAD,)
    parts = aiming.RUNNING_GEAR + ((aiming.WEAPON,) if mounted_weapons(table, ride) else ())
    return (*parts, aiming.SYSTEM) if vehicle.systems and working_systems(table.content, ride) else parts


@lru_cache(maxsize=4096)
def _ways(
    attack: Attack,
    target: str,
    at: str,
    name: str,
    id_: str,
    arm: str,
    way: Way | None,
    parts: Ways,
    victim: bool,
) -> list[Option[Shot]]:
    options = []
    for it in filter(None, (aiming.PLAIN, way, *parts)):
        label = f"{attack.verb.title()} {name} ({', '.join(filter(None, (arm, it.words)))})"
        futile = it is aiming.PLAIN and not (victim or attack.ranged)  # Such as punching a lorry.
        rarity = RARE if futile else it.rarity
        options.append(attack.option(label, Shot(target, id_, it, victim), at, id_, it.id, rarity))
    return options
