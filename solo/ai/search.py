"""The strongest player. In a chase or battle it tries its likelier options on forks, with dice of its own.

Tasks and Bennies are settled by exact odds, and the story is too long to play out, so there it does as the
heuristic player does.
"""

from math import sqrt
from statistics import fmean, pstdev

from solo.ai.player import Advice
from solo.ai.playouts import Playouts
from solo.ai.rating import Rated, best_of
from solo.ai.reasons import reason_for
from solo.ai.strategy import Strategist, Thorough
from solo.ai.temper import CARE, giving_up
from solo.ai.view import View
from solo.model.chance import mix
from solo.model.frames import Fight
from solo.model.text import counted
from solo.rules.fight.track import gap, spot_of

BUDGET = 600
"""Decisions played on forks for one answer. A count, unlike a time, gives the same game on any machine."""
MOST_PLAYOUTS = 24
"""For each option."""
SHORTLIST = 3
PROOF = 1.0
"""The standard errors by which an option has to beat the one that rates best."""
NEVER = ("hold", "withdraw", "yield", "defend")


class Search(Thorough):
    def choose(self, view: View) -> str:
        return self._search(view)[0][0].id

    def advise(self, view: View) -> Advice:
        (chosen, _), options, playouts = self._search(view)
        tried = f" It did best of {options} options in {counted(playouts, 'playout')}." if playouts else ""
        return Advice(chosen.id, reason_for(view, chosen) + tried)

    def _search(self, view: View) -> tuple[Rated, int, int]:
        """The choice, and how many options and playouts went into it."""
        usual, fight = best_of(self.rate(view)), view.table.world.fight
        rivals = (
            _rivals(view, fight, usual) if fight and view.decision.kind in ("turn", "move", "action") else []
        )
        if not fight or not rivals:
            return usual, 1, 0
        care = CARE[fight.marker_of(view.decision.actor.id).temperament]
        playouts, whim = Playouts(view, fight, Thorough(self._seed), care), self.whim(view)
        leads: dict[Rated, list[float]] = {rival: [] for rival in rivals}
        played = 0
        for number in range(1, MOST_PLAYOUTS + 1):
            par = playouts.score(usual, mix(whim, number))
            for rival, lead in leads.items():
                lead.append(playouts.score(rival, mix(whim, number)) - par)
            played += 1 + len(leads)
            if number >= 2:
                leads = _still_in(leads, playouts.steps / BUDGET)
            if not leads or playouts.steps >= BUDGET:
                break
        proven = {rival: _bound(lead, -PROOF) for rival, lead in leads.items() if _bound(lead, -PROOF) > 0}
        return max(proven, key=proven.__getitem__, default=usual), 1 + len(rivals), played


def _bound(lead: list[float], errors: float) -> float:
    return fmean(lead) + errors * (pstdev(lead) + 0.002) / sqrt(max(0.5, len(lead) - 1))


def _still_in(leads: dict[Rated, list[float]], spent: float) -> dict[Rated, list[float]]:
    """The field narrows as the budget is spent, and drops whatever is clearly behind."""
    hopeful = [rival for rival, lead in leads.items() if _bound(lead, 1.5) > 0]
    hopeful.sort(key=lambda rival: -fmean(leads[rival]))
    return {rival: leads[rival] for rival in hopeful[: 4 if spent < 0.5 else 2]}


def _rivals(view: View, fight: Fight, usual: Rated) -> list[Rated]:
    """The best of each different sort of option, for setting against the one that rates best."""
    decision, table = view.decision, view.table
    tactician = Strategist(table, fight, decision)
    if giving_up(table, tactician.marker):
        return []
    options = (it for it in decision.options if it.verb not in NEVER and "+" not in it.detail)
    sorts: dict[object, Rated] = {}
    for rated in [
        usual,
        *sorted(((it, tactician.rate(it)) for it in options), key=lambda each: -each[1].total),
    ]:
        chosen = rated[0]
        if chosen.verb == "to":
            sorts.setdefault(gap(fight, tactician.marker, spot_of(chosen)), rated)
        elif decision.kind == "action" and chosen.verb not in ("multi", "aim"):
            sorts.setdefault((chosen.verb, chosen.target), rated)
        else:
            sorts.setdefault(chosen.id, rated)
    rivals = list(sorts.values())[1:]
    if decision.kind != "action":
        return rivals
    several = [rated for rated in rivals if rated[0].verb == "multi" and usual[1].gain > 0]
    return [rated for rated in rivals if rated[1].total > usual[1].total / 3 and rated[1].total > 0][
        :SHORTLIST
    ] + several
