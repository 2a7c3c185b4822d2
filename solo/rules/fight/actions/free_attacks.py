"""Attacks that take no action."""

from solo.model import Consequence, Person, Score
from solo.rules.fight.actions.aiming import Shot
from solo.rules.fight.actions.attacks import Attack
from solo.rules.fight.actions.base import FightAction, Turn
from solo.rules.fight.actions.needs import violence
from solo.rules.fight.actions.weapons import arsenal, damage_dice, ranges, rate_of_fire, weapon_of
from solo.rules.fight.goals import interrupted
from solo.rules.fight.melee import engaged
from solo.rules.fight.track import aboard, operator
from solo.rules.table import Beat, Table

OFF_HAND = -2


def _free_turn(table: Table, who: Person) -> Turn | None:
    fight = table.world.fight
    if not fight or not who.standing or fight.marker_of(who.id).out or interrupted(table, fight):
        return None
    turn = Turn(table, fight, fight.marker_of(who.id), who, limited=True, free=True)
    return None if turn.unable else turn


def _victim(turn: Turn, foe: Person, cards: int) -> Person | None:
    """The foe, or the next of their group, if they are still within so many cards."""
    marker = turn.fight.marker_of(foe.id)
    victim = operator(turn.table, marker) if marker.group and not foe.standing else foe
    within = victim.standing and not marker.out and turn.cards_to(marker) <= cards
    return victim if within and not violence(turn) else None


def _by_weight(turn: Turn, ids: list[str]) -> list[str]:
    sheet = turn.table.sheet(turn.who)
    return sorted(ids, key=lambda id_: -damage_dice(turn.table.content, id_, sheet).mean)


def _attack(turn: Turn, shot: Shot) -> Beat[object]:
    ranged = bool(weapon_of(turn, shot.weapon).range)
    action = next(it for it in FightAction.known if isinstance(it, Attack) and it.ranged == ranged)
    return action.play(turn, shot)


class FreeAttack(Consequence, frozen=True):
    who: Person
    foe: Person
    words = ("strikes",)

    def aimed(self, turn: Turn) -> Shot | None:
        raise NotImplementedError

    def possible(self, table: Table) -> bool:
        return bool((turn := _free_turn(table, self.who)) and self.aimed(turn))

    def apply(self, table: Table, score: Score) -> Beat[None]:
        if (turn := _free_turn(table, self.who)) and (shot := self.aimed(turn)):
            turn.penalties = self.penalties(table)
            yield from _attack(turn, shot)

    def penalties(self, table: Table) -> tuple[tuple[str, int], ...]:
        return ()


class FreeBlow(FreeAttack, frozen=True):
    """Someone strikes a foe with their heaviest melee weapon, if they can."""

    def aimed(self, turn: Turn) -> Shot | None:
        victim = _victim(turn, self.foe, 0)
        weapons = _by_weight(turn, [id_ for id_ in arsenal(turn) if not weapon_of(turn, id_).range])
        return Shot(victim.id, weapons[0]) if victim else None


class OffHand(FreeAttack, frozen=True):
    """Someone follows an attack with their second weapon of the kind, or their other fist."""

    ranged: bool = False

    def aimed(self, turn: Turn) -> Shot | None:
        alike = [id_ for id_ in self.who.weapons if bool(weapon_of(turn, id_).range) == self.ranged]
        held = _by_weight(turn, alike) + ([] if self.ranged else ["", ""])
        clumsy = any(weapon_of(turn, id_).two_handed or weapon_of(turn, id_).long_gun for id_ in held[:2])
        if not held[1:] or clumsy or turn.table.sheet(self.who).effects.total("hands") < 0:
            return None
        reach = ranges(turn, weapon_of(turn, held[1]))[2] // turn.fight.increment if self.ranged else 0
        victim = _victim(turn, self.foe, reach)
        return Shot(victim.id, held[1]) if victim and rate_of_fire(turn, held[1]) > 0 else None

    def penalties(self, table: Table) -> tuple[tuple[str, int], ...]:
        return (("off hand", min(0, OFF_HAND + table.sheet(self.who).effects.total("off-hand"))),)


def parting_blows(turn: Turn) -> list[FreeBlow]:
    """Those that come at someone who walks out of a melee. An Edge slips the first few."""
    table, marker = turn.table, turn.marker
    near = (it for it in turn.fight.opponents(marker) if engaged(table, marker, it))
    foes = [who for other in near for who in aboard(table, other) if not who.shaken]
    return [
        FreeBlow(who, turn.who) for who in foes[max(0, table.sheet(turn.who).effects.total("extraction")) :]
    ]
