"""The habits that tables fall into: always move, Evade any gun, Flee if allowed, reroll every failure."""

from solo.ai.fight.arms import under_fire
from solo.ai.fight.temperament import giving_up, way_out
from solo.ai.players.base import Advice, Player
from solo.ai.view import View
from solo.model import BENNY_KINDS, USUAL, Damage, Fight, Marker, Person, Result
from solo.model.decisions import DamageTotal, Decision, Option, Shaken
from solo.rules.core.bestowing import room_for
from solo.rules.core.usage import CAST, Usage, at_hand
from solo.rules.fight.actions.attacks import Attack, Reload
from solo.rules.fight.actions.moves import DropBack, Stay
from solo.rules.fight.blows import Crash, Hit, Spread
from solo.rules.fight.consequences import Escape, Grab
from solo.rules.fight.track import HUNTING, PURSUED, Move, facing, gap, lead
from solo.rules.journey.places import Travel
from solo.rules.table import Table
from solo.rules.task.tokens import Tokens

Rank = tuple[int, int]
LAST = (99, 0)


class Scripted(Player):
    def choose(self, view: View) -> str:
        return self.advise(view).option

    def advise(self, view: View) -> Advice:
        decision = view.decision
        if decision.about and (habit := _with_bennies(decision)):
            return habit
        if decision.kind not in BENNY_KINDS and (fight := (table := view.table).world.fight):
            marker = fight.marker_of(decision.actor.id)
            if giving_up(table, marker) and (leaving := way_out(fight, marker, decision)):
                return Advice(leaving.id, "They have had enough.")
            if habit := _in_a_fight(table, fight, marker, decision):
                return habit
        if decision.default:
            return Advice(decision.default, "It is what most players do.")
        main = [chosen for chosen in decision.options if not chosen.minor]
        rolls = [it for it, _ in decision.leading_to(Tokens, USUAL)] if decision.kind == "task" else []
        keen = [it for it in main if isinstance(it.target, Travel)] or rolls or main or decision.options
        return Advice(keen[self.whim(view) % len(keen)].id, "It keeps things moving.")


def _with_bennies(decision: Decision) -> Advice | None:
    about = decision.about
    if isinstance(about, Result) and not about.successes:
        return Advice(decision.options[1].id, "A failure is always rolled again.")
    if isinstance(about, DamageTotal):
        damage = decision.stake(decision.options[1]).roll
        if isinstance(damage, Damage) and about.total < damage.target:
            return Advice(decision.options[1].id, "A failure is always rolled again.")
    if isinstance(about, Shaken) and about.costs == "turn":
        return Advice(decision.options[0].id, "Nobody likes to lose a turn.")
    return None


def _in_a_fight(table: Table, fight: Fight, marker: Marker, decision: Decision) -> Advice | None:
    if decision.kind == "turn":
        evade = next((it for it in decision.options if it.target == "evade"), None)
        if evade and under_fire(table, fight, marker):
            return Advice(evade.id, "Evading costs nothing.")
        return _move(fight, marker, decision)
    if decision.kind == "move" and not fight.ground.directed:
        return _step(fight, marker, decision)
    if decision.kind not in ("action", "declare"):
        return None
    return _action(table, fight, marker, decision)


def _action(table: Table, fight: Fight, marker: Marker, decision: Decision) -> Advice | None:
    habits: list[tuple[Rank, int, str, str]] = []
    for chosen in decision.options:
        habit = _habit(fight, marker, decision, chosen) if chosen.rarity == USUAL else None
        if habit := habit or _knack(table, fight, decision.actor, chosen.target):
            habits.append((habit[0], len(habits), chosen.id, habit[1]))
    if habits:
        return Advice(*min(habits)[2:])
    if not fight.ground.chase:
        step = (marker.spot[0], marker.spot[1] + facing(fight, marker))
        for chosen, move in decision.leading_to(Move):
            if move.to == step:
                return Advice(chosen.id, "Nobody is in reach.")
    idle = decision.default or next((it.id for it in decision.options if it.action.idle), None)
    return Advice(idle, "Nobody is in reach.") if idle else None


def _habit(fight: Fight, marker: Marker, decision: Decision, chosen: Option) -> tuple[Rank, str] | None:
    """Its rank and reason. Attacks go by the cards to the target, and then: a shot, a Ram, a grab, a blow."""
    distance, nearest = fight.ground.distance, "It is the nearest target."
    if isinstance(chosen.action, Attack):  # Its stake is slow to work out, and a habit takes no odds.
        spot = chosen.target.marker(fight).spot
        return (distance(marker.spot, spot), 0 if chosen.action.ranged else 3), nearest
    if isinstance(chosen.action, Reload):
        return (0, 4), "The weapon is empty."
    for it in (*(stake := decision.stake(chosen)).win, *stake.scored):
        if isinstance(it, (Hit, Crash, Grab)):
            return (distance(marker.spot, it.marker.spot), 1 + isinstance(it, Grab)), nearest
        if isinstance(it, Spread):
            return (0, -1), "It catches several."
        if isinstance(it, Escape) and marker.goal in PURSUED:
            return (-2, 0), "Whoever can Flee, does."
        if isinstance(it, Tokens):
            return (-1, 0), "The task comes first."
    return None


def _knack(table: Table, fight: Fight, who: Person, usage: object) -> tuple[Rank, str] | None:
    """For a power, an item or an Edge that does no damage. None is used twice over on one person."""
    if not isinstance(usage, Usage) or any(it.name == usage.asset.name for it in usage.on.running):
        return None
    if any(it.do == "recharge" for it in usage.effects):
        return None if at_hand(table, who, CAST) else ((0, 4), "A caster needs Power Points.")
    if any(room_for(usage.on, it) for it in usage.effects):
        return ((-1, 1), "A friend is in need.") if usage.on.wounds != 1 else (LAST, "It will do some good.")
    if usage.hostile:
        return None if usage.on.distracted else ((0, 5), "It spoils a foe's turn.")
    fits = not any(it.traits and "fighting" not in it.traits for it in usage.effects)
    return ((0, 6), "A fight is best begun ready.") if fight.round == 1 and fits else None


def _move(fight: Fight, marker: Marker, decision: Decision) -> Advice:
    hunting = fight.ground.directed and marker.goal in HUNTING and not marker.held_by
    if hunting and (past := lead(fight, marker)) >= 0:
        back = [it for it in decision.options if isinstance(it.action, DropBack if past else Stay)]
        return Advice((back or decision.options)[: past or 1][-1].id, "It keeps them alongside.")
    return Advice(decision.default or decision.options[0].id, "Moving costs nothing.")


def _step(fight: Fight, marker: Marker, decision: Decision) -> Advice:
    def still_to_go(chosen: Option) -> int:
        spot = chosen.target or marker.spot
        if fight.finish and marker.goal == "race":
            return fight.ground.to_go(spot, fight.finish)
        return gap(fight, marker, spot) * (-1 if marker.goal in PURSUED else 1)

    return Advice(min(decision.options, key=still_to_go).id, "It is the most direct way.")
