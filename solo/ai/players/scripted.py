"""The habits that tables fall into: always move, always Evade, Flee if allowed, reroll every failure."""

from solo.ai.fight.temperament import giving_up, way_out
from solo.ai.players.base import Advice, Player
from solo.ai.view import View
from solo.model import HANDY, USUAL, Damage, Fight, Marker, Result, Stake
from solo.model.decisions import DamageTotal, Decision, Option, Shaken
from solo.rules.fight.blows import Crash, Hit
from solo.rules.fight.consequences import Escape, GainGround, Grab, Remain, TakeStance
from solo.rules.fight.track import HUNTING, PURSUED, Move, facing, gap
from solo.rules.journey.places import Travel
from solo.rules.task.tokens import Tokens


class Scripted(Player):
    def choose(self, view: View) -> str:
        return self.advise(view).option

    def advise(self, view: View) -> Advice:
        decision, table = view.decision, view.table
        if habit := _with_bennies(decision):
            return habit
        if fight := table.world.fight:
            marker = fight.marker_of(decision.actor.id)
            if giving_up(table, marker) and (leaving := way_out(fight, marker, decision)):
                return Advice(leaving.id, "They have had enough.")
            if habit := _in_a_fight(fight, marker, decision):
                return habit
        if decision.default:
            return Advice(decision.default, "It is what most players do.")
        main = [chosen for chosen in decision.options if not chosen.minor]
        onward = [it for kind in (Travel, Tokens) for it, _ in decision.leading_to(kind, USUAL)]
        keen = onward or main or decision.options
        return Advice(keen[self.whim(view) % len(keen)].id, "It keeps things moving.")


def _with_bennies(decision: Decision) -> Advice | None:
    about = decision.about
    if isinstance(about, Result) and not about.successes:
        return Advice(decision.options[1].id, "A failure is always rolled again.")
    if isinstance(about, DamageTotal):
        damage = decision.stake(decision.options[1]).roll
        if isinstance(damage, Damage) and about.total < damage.target:
            return Advice(decision.options[1].id, "A failure is always rolled again.")
    if about == Shaken("turn"):
        return Advice(decision.options[0].id, "Nobody likes to lose a turn.")
    return None


def _in_a_fight(fight: Fight, marker: Marker, decision: Decision) -> Advice | None:
    if decision.kind == "turn":
        return _move(fight, marker, decision)
    if decision.kind == "move" and not fight.ground.directed:
        return _step(fight, marker, decision)
    if decision.kind not in ("action", "declare"):
        return None
    return _action(fight, marker, decision)


def _action(fight: Fight, marker: Marker, decision: Decision) -> Advice | None:
    stakes = {chosen: decision.stake(chosen) for chosen in decision.options if not chosen.minor}
    for kind, why in ((Escape, "Whoever can Flee, does."), (Tokens, "The task comes first.")):
        chosen = next((it for it, stake in stakes.items() if stake.find(kind)), None)
        if chosen and (kind is Tokens or marker.goal in PURSUED):
            return Advice(chosen.id, why)
    if attacks := {it: rank for it, stake in stakes.items() if (rank := _nearness(fight, marker, stake))}:
        return Advice(min(attacks, key=attacks.__getitem__).id, "It is the nearest target.")
    if not fight.ground.chase:
        step = (marker.spot[0], marker.spot[1] + facing(fight, marker))
        for chosen, move in decision.leading_to(Move):
            if move.to == step:
                return Advice(chosen.id, "Nobody is in reach.")
    idle = decision.default or next((it.id for it in decision.options if it.action.idle), None)
    return Advice(idle, "Nobody is in reach.") if idle else None


def _nearness(fight: Fight, marker: Marker, stake: Stake) -> tuple[int, int] | None:
    """Of an attack: the cards to its target, and then the liking for a shot, a Ram, a grab or a blow."""
    hit = stake.find(Hit)
    for liking, blow in enumerate(
        (hit if hit and hit.ranged else None, stake.find(Crash), stake.find(Grab), hit)
    ):
        if blow:
            return fight.ground.distance(marker.spot, blow.marker.spot), liking
    return None


def _move(fight: Fight, marker: Marker, decision: Decision) -> Advice:
    for chosen, stance in decision.leading_to(TakeStance, HANDY):
        if stance.stance == "evade":
            return Advice(chosen.id, "Evading costs nothing.")
    past = fight.ground.lead(marker.spot, [other.spot for other in fight.opponents(marker)])
    if fight.ground.directed and marker.goal in HUNTING and not marker.held_by and past >= 0:
        back = [chosen for chosen, _ in decision.leading_to(Move if past else Remain, USUAL)]
        return Advice(back[: past or 1][-1].id, "It keeps them alongside.")
    return Advice(next(decision.leading_to(GainGround))[0].id, "Moving costs nothing.")


def _step(fight: Fight, marker: Marker, decision: Decision) -> Advice:
    def still_to_go(chosen: Option) -> int:
        spot = chosen.target or marker.spot
        if fight.finish and marker.goal == "race":
            return fight.ground.to_go(spot, fight.finish)
        return gap(fight, marker, spot) * (-1 if marker.goal in PURSUED else 1)

    return Advice(min(decision.options, key=still_to_go).id, "It is the most direct way.")
