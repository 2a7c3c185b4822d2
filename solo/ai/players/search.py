"""The strongest player. In a chase or battle it tries its likelier options on forks, with dice of its own.

Tasks and Bennies are settled by exact odds, and the story is too long to play out, so it searches neither.
"""

from math import sqrt
from statistics import fmean, pstdev
from typing import NamedTuple

from solo.ai.fight.prices import appraise
from solo.ai.fight.temperament import CARE, giving_up
from solo.ai.fight.thorough import ThoroughJudge
from solo.ai.players.base import Advice
from solo.ai.players.heuristic import Heuristic
from solo.ai.players.playouts import Playouts
from solo.ai.players.reasons import reason_for
from solo.ai.rating import Rated, best_of
from solo.ai.view import View
from solo.model import EXOTIC, Option, mix
from solo.rules.fight.consequences import TakeStance
from solo.rules.fight.track import gap

BUDGET = 400
"""Decisions played on forks for one answer. A count, unlike a time, gives the same game on any machine."""
CROWDED = BUDGET // 6
"""Playouts of more decisions than this leave room for only two rivals."""
MOST_PLAYOUTS = 24
"""For each option."""
SHORTLIST = 3
PROOF = 1.0
"""The standard errors by which an option has to beat the one that rates best."""
TRUST = 3
"""The playouts that a rating counts as. A few playouts can all miss a long shot that the odds know of."""
SEARCHED = ("turn", "move", "action")


class Rival(NamedTuple):
    rated: Rated
    leads: list[float]
    """How much better it did than the best-rated option, on each seed."""

    def lead(self, errors: float = 0) -> float:
        leads = self.leads
        return fmean(leads) + errors * (pstdev(leads) + 0.002) / sqrt(max(1, len(leads) - TRUST))


class Thorough(Heuristic):
    """How the search player plays within its playouts, and what it does where those prove nothing."""

    judge = ThoroughJudge


class Search(Thorough):
    def choose(self, view: View) -> str:
        return self._search(view).id

    def advise(self, view: View) -> Advice:
        chosen = self._search(view)
        return Advice(chosen.id, reason_for(view, chosen))

    def _search(self, view: View) -> Option:
        usual, table = best_of(self.rate(view)), view.table
        if not (fight := table.world.fight) or view.decision.kind not in SEARCHED:
            return usual[0]
        judge = ThoroughJudge(table, fight, view.decision)
        rivals = [] if giving_up(table, judge.marker) else _rivals(judge, usual)
        playouts = Playouts(view, fight, Thorough(self._seed), CARE[judge.marker.temperament])
        whim, number = self.whim(view), 0
        while rivals and number < MOST_PLAYOUTS and playouts.steps < BUDGET:
            number += 1
            par = playouts.score(usual, mix(whim, number))
            if number == 1 and playouts.steps > CROWDED:
                rivals = sorted(rivals, key=Rival.lead, reverse=True)[:2]
            for rival in rivals:
                rival.leads.append(playouts.score(rival.rated, mix(whim, number)) - par)
            if number > 1:
                rivals = _still_in(rivals, playouts.steps / BUDGET)
        best = max(rivals, key=lambda rival: rival.lead(-PROOF), default=None)
        chosen, _ = best.rated if best and best.lead(-PROOF) > 0 else usual
        return chosen


def _still_in(rivals: list[Rival], spent: float) -> list[Rival]:
    """The field narrows as the budget is spent, and drops whatever is clearly behind."""
    hopeful = sorted((rival for rival in rivals if rival.lead(1.5) > 0), key=Rival.lead, reverse=True)
    return hopeful[: 4 if spent < 0.5 else 2]


def _rivals(judge: ThoroughJudge, usual: Rated) -> list[Rival]:
    """The best of each different sort of option, to set against the one that rates best."""
    decision = judge.decision
    stakes = {it: decision.stake(it) for it in decision.options if it.rarity < EXOTIC}
    stances = [it for it, stake in stakes.items() if stake.find(TakeStance)]
    ranked = sorted(
        ((it, appraise(judge, stake)) for it, stake in stakes.items()), key=lambda it: -it[1].total
    )
    sorts: dict[object, Rated] = {}
    for rated in (usual, *ranked):
        sorts.setdefault(_sort_of(judge, rated[0]), rated)
    others = list(sorts.values())[1:]
    if decision.kind == "action":
        others = [rated for rated in others if rated[1].total > max(0, usual[1].total / 3)][:SHORTLIST]
    # A stance's rating says only whether it is the usual one, and the move is still to come.
    par = max(rating.total for chosen, rating in ranked if chosen not in stances)
    return [Rival(it, [0 if it[0] in stances else it[1].total - par] * TRUST) for it in others]


def _sort_of(judge: ThoroughJudge, chosen: Option) -> object:
    if judge.decision.kind == "move" and chosen.target and not judge.fight.ground.directed:
        return gap(judge.fight, judge.marker, chosen.target)
    return (chosen.action, chosen.at) if judge.decision.kind == "action" else chosen.id
