"""An attack's roll and damage, with all that modifies them."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import compress

from msgspec import Struct
from msgspec.structs import replace

from solo.model import TARGET, Fight, Marker, Person, Stake
from solo.model.content.cast import Vehicle, Weapon
from solo.model.content.effects import StanceId
from solo.model.content.fields import Situation
from solo.model.content.rulebook import Part
from solo.model.options import HANDY, RARE, SUBTLE, USUAL
from solo.model.sheet import Effects, Modifier, Sheet, stance_effects
from solo.rules.core.conditions import VULNERABLE
from solo.rules.core.rides import as_fitted
from solo.rules.core.traits import joker_damage, trait_roll
from solo.rules.fight.actions.base import Turn
from solo.rules.fight.actions.weapons import damage_dice, mounted_on, ranges, rate_of_fire, weapon_of
from solo.rules.fight.blows import Hit
from solo.rules.fight.consequences import Afflict
from solo.rules.fight.handling import vehicle_of, vehicle_parry
from solo.rules.fight.melee import engaged, gang_up, in_melee
from solo.rules.fight.track import crowding, joined
from solo.rules.table import Table

NEAR_INCHES = 5
THE_DROP: Modifier = ("The Drop", 4)
AIMED_AWAY = 4
AIM_OFFSETS = ("range", "cover", "Called Shot", "Scale")
WAYS_OF_ATTACKING: tuple[Situation, ...] = (
    "unarmed", "firearm", "single-shot", "trademark", "wild-attack", "still", "opening",
)  # fmt: skip
"""The situations that only the attacker's own effects ask about."""


class Way(Struct, frozen=True, eq=False):
    """A way of attacking."""

    id: str = ""
    words: str = ""
    called: int = 0
    """The penalty for a Called Shot."""
    rarity: int = RARE
    part: Part | None = None
    hit: Modifier = ("", 0)
    damage: Modifier = ("", 0)


Ways = tuple[Way, ...]

PLAIN = Way(rarity=USUAL)
BURST = Way("burst", "a burst", rarity=HANDY)
WILD = Way("wild", "a Wild Attack", rarity=HANDY, hit=("Wild Attack", 2), damage=("Wild Attack", 2))
LIMB = Way("limb", "at a limb", -2)
HEAD = Way("head", "at the head", -4, damage=("head", 4))
WEAPON = Way("weapon", "at a weapon", -4, part="weapon")
SYSTEM = Way("system", "at a system", -4, part="system")
RUNNING_GEAR: Ways = (
    Way("locomotion", "at what moves it", -2, part="locomotion"),
    Way("guidance", "at what steers it", -2, part="guidance"),
)
BODY, BODY_IN_A_BATTLE = (HEAD, LIMB), (replace(HEAD, rarity=SUBTLE), LIMB)
"""In a chase, cover and speed leave a shot at the head no chance."""


class Shot(Struct, frozen=True):
    """It names things by id, so that options can be kept from turn to turn. Bare hands have none."""

    target: str
    weapon: str
    way: Way = PLAIN
    at_a_person: bool = True

    def aimed_at(self, turn: Turn) -> tuple[Marker, Person | None]:
        """The marker, and the person unless it is at the vehicle."""
        return self.marker(turn.fight), turn.table.world.people[self.target] if self.at_a_person else None

    def marker(self, fight: Fight) -> Marker:
        return fight.marker_of(self.target) if self.at_a_person else fight.marker(self.target)


def _stances(marker: Marker, who: Person | None) -> tuple[StanceId, ...]:
    return (*marker.in_force, "defend") if who and who.defending else marker.in_force


def posture(table: Table, marker: Marker, who: Person | None) -> Effects:
    """The effects on one side of an attack: those of its stances, and then a person's own."""
    return stance_effects(table.content, _stances(marker, who), table.sheet(who).effects if who else None)


class Defence(Struct, frozen=True):
    """What a target's effects do to an attack in some situations."""

    cover: list[Modifier]
    attacked: list[Modifier]
    damage: list[Modifier]
    wary: bool
    no_vitals: bool
    ignores_gang_up: int


class _Offence(Struct, frozen=True):
    """What an attacker's do."""

    attack: list[Modifier]
    damage: list[Modifier]
    doubles: bool
    flurry: int
    stable: bool
    ignores_recoil: bool
    aim: Modifier | None


@lru_cache(maxsize=4096)
def defence_of(effects: Effects, situations: tuple[Situation, ...]) -> Defence:
    return Defence(
        cover=effects.modifiers("cover", situations),
        attacked=effects.modifiers("attacked", situations),
        damage=effects.modifiers("damage-taken", situations),
        wary=bool(effects.total("wary")),
        no_vitals=bool(effects.total("no-vitals")),
        ignores_gang_up=effects.total("ignore-gang-up"),
    )


@lru_cache(maxsize=4096)
def _offence_of(effects: Effects, skill: str, situations: tuple[Situation, ...]) -> _Offence:
    return _Offence(
        attack=effects.modifiers("attack", situations, skill),
        damage=effects.modifiers("damage", situations, skill),
        doubles=effects.total("double-damage", skill, situations) > 0,
        flurry=max(0, effects.total("flurry")),
        stable=effects.total("stable") > 0,
        ignores_recoil=bool(effects.total("ignore-recoil", "", situations)),
        aim=effects.best("aim", "", situations),
    )


def attack_stake(turn: Turn, shot: Shot) -> Stake:
    table, fight, marker, who = turn.table, turn.fight, turn.marker, turn.who
    (target, victim), weapon, way = shot.aimed_at(turn), weapon_of(turn, shot.weapon), shot.way
    inches, sheet = fight.ground.distance(marker.spot, target.spot) * fight.increment, table.sheet(who)
    situations = _situations(turn, sheet, shot, weapon, inches, victim)
    ours = _offence_of(
        stance_effects(table.content, _stances(marker, who), sheet.effects), weapon.skill, situations
    )
    theirs, mounted = defence_of(posture(table, target, victim), situations), mounted_on(turn, shot.weapon)
    drop = (THE_DROP,) if who.drop and not theirs.wary else ()
    modifiers = [
        ("Scale", _scale(table, as_fitted(table.content, mounted) if mounted else sheet, target, victim)),
        ("Called Shot", way.called),
        (weapon.name, weapon.modifier),
        *((shelter(turn, target, theirs),) if victim else ()),
        *ours.attack,
        *exposure(turn, target, victim, theirs),
        *drop,
        *turn.penalties,
    ]
    extras = [*drop] if way.called and theirs.no_vitals else [way.damage, *drop]
    number, exposed = TARGET, way is WILD
    if not weapon.range or (not mounted and engaged(table, marker, target)):
        number = parry_of(table, target, victim)
    elif not mounted and in_melee(table, fight, marker):
        exposed = True
    if weapon.range:
        dice = rate_of_fire(turn, shot.weapon) if way is BURST else 1
        modifiers += _shooting(turn, weapon, inches, dice, ours)
        modifiers += _taking_aim(turn, modifiers, ours)
    else:
        dice = 1 if turn.limited or turn.attacks else 1 + ours.flurry
        ganging = max(0, gang_up(table, fight, marker, target) - theirs.ignores_gang_up) if victim else 0
        modifiers += way.hit, ("Gang Up", ganging)
        extras.append(("Gang Up", ganging if table.content.rules.gang_up_damage else 0))
    roll = trait_roll(
        table,
        who,
        weapon.skill,
        "attack",
        modifiers,
        target=number,
        raises=1,
        situations=situations,
        dice=dice,
    )
    extras += *ours.damage, *theirs.damage, *joker_damage(who)
    hit = Hit(
        who,
        target,
        victim,
        damage_dice(table.content, shot.weapon, sheet),
        weapon.ap,
        tuple([it for it in extras if it[1]]),
        way.part,
        ranged=bool(weapon.range),
        last=bool(weapon.shots) and rate_of_fire(turn, shot.weapon, after=dice) < (2 if way is BURST else 1),
        limb=way is LIMB,
        doubles=ours.doubles,
    )
    return Stake(roll, always=(Afflict(who, "vulnerable"),) if exposed else (), win=(hit,))


def _situations(
    turn: Turn, sheet: Sheet, shot: Shot, weapon: Weapon, inches: int, victim: Person | None
) -> tuple[Situation, ...]:
    found: tuple[Situation, ...] = ("ranged", "sight") if weapon.range else ("melee",)
    if weapon.range and inches > NEAR_INCHES:
        found += ("far-sight",)
    if not sheet.effects.all:
        return found
    facts = (
        weapon.natural and not weapon.range,
        weapon.is_firearm,
        weapon.range and shot.way is not BURST,
        shot.weapon in sheet.character.weapons[:1],
        shot.way is WILD,
        turn.untouched,
        turn.who.drop or (victim and victim.vulnerable),
    )
    return (*found, *compress(WAYS_OF_ATTACKING, facts))


def parry_of(table: Table, target: Marker, victim: Person | None) -> int:
    parry = table.sheet(victim).parry if victim else vehicle_parry(table, target)
    stances = _stances(target, victim)
    return parry + stance_effects(table.content, stances).total("parry") if stances else parry


def shelter(turn: Turn, target: Marker, defence: Defence) -> Modifier:
    """A person's cover. Only the best counts."""
    vehicle = vehicle_of(turn.table, target)
    label, cover = "cover", vehicle.cover if vehicle and not joined(turn.marker, target) else 0
    if defence.cover:
        label, cover = max([(label, cover), *defence.cover], key=lambda modifier: modifier[1])
    return label, -cover


def exposure(turn: Turn, target: Marker, victim: Person | None, defence: Defence) -> list[Modifier]:
    """Being Vulnerable takes the place of whatever else makes them easier to hit."""
    openings = defence.attacked
    if (victim or target).vulnerable:
        openings = [*(it for it in openings if it[1] < 0), ("Vulnerable", VULNERABLE)]
    return openings + crowding(turn.table, turn.fight, target.spot)


def _shooting(turn: Turn, weapon: Weapon, inches: int, dice: int, ours: _Offence) -> list[Modifier]:
    short, medium, _ = ranges(turn, weapon)
    return [
        ("range", 0 if inches <= short else -2 if inches <= medium else -4),
        ("Unstable Platform", -2 if turn.marker.ride and not (weapon.stabilised or ours.stable) else 0),
        ("Recoil", -2 if dice > 1 and not ours.ignores_recoil else 0),
    ]


def _taking_aim(turn: Turn, modifiers: list[Modifier], ours: _Offence) -> list[Modifier]:
    """A turn spent Aiming, or else an Edge that does some of that for nothing."""
    if turn.who.aiming == 1:
        return [("Aim", aim_bonus(modifiers))]
    return [(ours.aim[0], aim_bonus(modifiers, ours.aim[1]))] if ours.aim and not turn.attacks else []


def aim_bonus(modifiers: Iterable[Modifier], most: int = AIMED_AWAY) -> int:
    offset = -sum(amount for label, amount in modifiers if label in AIM_OFFSETS and amount < 0)
    return max(most // 2, min(most, offset))


def _scale(table: Table, attacker: Sheet | Vehicle, target: Marker, victim: Person | None) -> int:
    theirs, scale = table.sheet(victim) if victim else vehicle_of(table, target), table.content.scale
    size = theirs.size if theirs else 0
    return scale(size).modifier - scale(attacker.size).modifier if size != attacker.size else 0
