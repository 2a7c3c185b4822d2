"""The habits that tables fall into: always move, always Evade, Flee if allowed, reroll every failure."""

from solo.ai.fight.temperament import giving_up, way_out
from solo.ai.players.base import Advice, Player
from solo.ai.view import View
from solo.model.decisions import DamageTotal, Decision, Option
from solo.model.frames import Fight, Marker
from solo.model.rolls import Damage, Result
from solo.rules.fight.track import PURSUED, distance, gap, spot_of

ATTACKS = ("shoot", "ram", "board", "strike")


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
        keen = [chosen for chosen in main if chosen.verb in ("travel", "roll")] or main or decision.options
        return Advice(keen[self.whim(view) % len(keen)].id, "It keeps things moving.")


def _with_bennies(decision: Decision) -> Advice | None:
    about = decision.about
    if isinstance(about, Result) and not about.successes:
        return Advice(decision.options[1].id, "A failure is always rolled again.")
    if isinstance(about, DamageTotal):
        damage = decision.stake(decision.options[1])
        if isinstance(damage, Damage) and about.total < damage.target:
            return Advice("reroll", "A failure is always rolled again.")
    if decision.kind == "unshake" and about == "turn":
        return Advice("unshake", "Nobody likes to lose a turn.")
    return None


def _in_a_fight(fight: Fight, marker: Marker, decision: Decision) -> Advice | None:
    if decision.kind == "turn":
        return _move(fight, marker, decision)
    if decision.kind == "move" and fight.layout == "grid":
        return _step(fight, marker, decision)
    if decision.kind not in ("action", "declare"):
        return None
    if decision.find("flee") and marker.goal in PURSUED:
        return Advice("flee", "Whoever can Flee, does.")
    if decision.find("roll"):
        return Advice("roll", "The task comes first.")
    attacks = [chosen for chosen in decision.options if chosen.verb in ATTACKS and not chosen.minor]

    def nearness(chosen: Option) -> tuple[int, int]:
        target = next(it for it in fight.markers if chosen.target in (it.id, *it.crew))
        return distance(marker.spot, target.spot), ATTACKS.index(chosen.verb)

    if attacks:
        return Advice(min(attacks, key=nearness).id, "It is the nearest target.")
    idle = decision.find("advance:1") or decision.find(decision.default or "pass")
    return Advice(idle.id, "Nobody is in reach.") if idle else None


def _move(fight: Fight, marker: Marker, decision: Decision) -> Advice:
    if decision.find("evade"):
        return Advice("evade", "Evading costs nothing.")
    if fight.layout == "line" and marker.goal in ("stop", "defeat") and not marker.held_by:
        past = marker.spot[1] - max(other.spot[1] for other in fight.opponents(marker))
        if past >= 0:
            return Advice(f"drop-back:{min(past, 2)}" if past else "stay", "It keeps them alongside.")
    return Advice("change-position:free", "Moving costs nothing.")


def _step(fight: Fight, marker: Marker, decision: Decision) -> Advice:
    def still_to_go(chosen: Option) -> int:
        spot = spot_of(chosen) if chosen.target else marker.spot
        if fight.finish and marker.goal == "race":
            return distance(spot, fight.finish)
        return gap(fight, marker, spot) * (-1 if marker.goal in PURSUED else 1)

    return Advice(min(decision.options, key=still_to_go).id, "It is the most direct way.")
