"""When not to attack in a battle: Defending, going on Hold, and withdrawing."""

from msgspec.structs import replace

from solo.ai.chances import blows, expected, hit_worths, logistic, successes
from solo.ai.fight.judge import ACTION, FightJudge
from solo.ai.fight.situation import A_RUN
from solo.model import Marker, Person, Roll, stance_effects
from solo.rules.core.harm import bearable
from solo.rules.fight import track
from solo.rules.fight.actions.aiming import Shot, attack_stake
from solo.rules.fight.actions.base import Turn
from solo.rules.fight.actions.weapons import arsenal, weapon_of
from solo.rules.fight.blows import Hit

MOST_WEIGHED = 6
"""Of a side's people."""
BADLY_HURT = 2
"""Wounds."""
HOPELESS = 0.15
"""The chance of winning at which a battered party leaves."""
ALL_OR_NOTHING = 0.8
"""The share of the adventure that makes a battle worth fighting to the last."""


def _attacks(judge: FightJudge, who: Person, victim: Person, melee: bool) -> list[tuple[Roll, Hit]]:
    """Those that `who` could make with each weapon, if they were in reach."""
    turn = Turn(judge.table, judge.fight, judge.fight.marker_of(who.id), who)
    weapons = (id_ for id_ in arsenal(turn) if not (melee and weapon_of(turn, id_).range))
    stakes = (attack_stake(turn, Shot(victim.id, id_)) for id_ in weapons)
    return [(it.roll, hit) for it in stakes if isinstance(it.roll, Roll) and (hit := it.find(Hit))]


def _people(judge: FightJudge, markers: list[Marker]) -> list[Person]:
    return [who for marker in markers for who in track.aboard(judge.table, marker)]


def guarding(judge: FightJudge) -> float:
    """The harm that Defending would spare. It wins nothing, so a friend has to be left to do that."""
    table, fight, who = judge.table, judge.fight, judge.who
    friends = [it for it in _people(judge, fight.side(judge.side)) if it is not who and not it.defending]
    if judge.gap or judge.marker.group or not (friends or judge.marker.goal == "protect"):
        return 0.0
    parry, worths = stance_effects(table.content, ("defend",)).total("parry"), judge.harm(judge.marker, who)

    def spared(roll: Roll, hit: Hit) -> float:
        harm, guarded = hit_worths(hit.damage(table), worths).harm, replace(roll, target=roll.target + parry)
        return expected(successes(roll), harm) - expected(successes(guarded), harm)

    here = [it for it in fight.markers if it.spot == judge.marker.spot and not it.out]
    foes = _people(judge, [it for it in here if it.side != judge.side])[:MOST_WEIGHED]
    total = sum(max(spared(*it) for it in _attacks(judge, foe, who, melee=True)) for foe in foes)
    return judge.care * total / sum(it.side == judge.side for it in here)  # They may pick on another.


def holding(judge: FightJudge) -> float:
    """Whoever crosses open ground gives the other the first blow, so it pays to let them come."""
    fight = judge.fight
    if judge.decision.kind == "interrupt":
        upcoming = fight.marker(fight.order[0])
        worth_a_roll = fight.ground.distance(judge.marker.spot, upcoming.spot) <= A_RUN
        return -ACTION if (worth_a_roll if upcoming.side != judge.side else judge.gap <= A_RUN) else ACTION
    coming = any(it.id in fight.order for it in fight.opponents(judge.marker))
    return ACTION if coming and judge.can_wait else -ACTION


def is_lost(judge: FightJudge) -> bool:
    """Half of the heroes are down or badly hurt, the odds are long, and there is something to live for."""
    world = judge.table.world
    heroes = [world.people[id_] for it in judge.fight.markers for id_ in it.crew if it.side == "party"]
    battered = [it.wounds >= BADLY_HURT or not it.standing for it in heroes if it.wild_card]
    if judge.side != "party" or 2 * sum(battered) < len(battered) or judge.marker.goal != "defeat":
        return False
    if judge.attempt or (not world.alone and judge.prices.stake >= ALL_OR_NOTHING):
        return False
    return chance_of_winning(judge) < HOPELESS


def chance_of_winning(judge: FightJudge) -> float:
    """By how many rounds each side would take to put the other out."""
    ours, theirs = (
        _people(judge, judge.fight.side(judge.side)),
        _people(judge, judge.fight.opponents(judge.marker)),
    )
    we_need, they_need = _rounds_needed(judge, ours, theirs), _rounds_needed(judge, theirs, ours)
    return logistic(4 * (they_need - we_need) / (they_need + we_need))


def _rounds_needed(judge: FightJudge, attackers: list[Person], victims: list[Person]) -> float:
    def wounds(roll: Roll, hit: Hit) -> float:
        damage = hit.damage(judge.table)
        room = bearable(judge.table, victims[0]) + 1
        return expected(
            successes(roll), [sum(blows(damage, raised)[1 : room + 1]) for raised in (False, True)]
        )

    some = attackers[:MOST_WEIGHED]
    each = sum(
        max(wounds(*it) for it in _attacks(judge, who, victims[0], melee=False)) for who in some
    ) / len(some)
    room = sum(bearable(judge.table, who) + 1 - who.wounds for who in victims)
    return room / max(1e-3, each * len(attackers))
