"""A quick player, who weighs each option once, on exact odds."""

from collections.abc import Callable

from solo.ai.player import Advice, Player
from solo.ai.prices import Prices
from solo.ai.rating import NOTHING, Rated, Rating, best_of
from solo.ai.reasons import reason_for
from solo.ai.road import Traveller
from solo.ai.spending import Spender
from solo.ai.tactics import Tactician
from solo.ai.tasks import Worker
from solo.ai.temper import giving_up, way_out
from solo.ai.view import View
from solo.model.chance import mix
from solo.model.decisions import BENNY_KINDS, Blow, Decision, Option
from solo.model.frames import Effort, Fight
from solo.model.rolls import Result, Roll
from solo.rules.task.tokens import may_roll

TACTICAL = ("turn", "move", "action", "declare", "bump", "interrupt")
DECLINING = ("keep", "take")
DOUBT = 0.012
"""How far a guess about the story may be out, either way. It makes parties differ in their tastes."""
PATIENCE = 5000
"""Beats after which doubt grows, so that no pack can keep a party dithering for ever."""


class Heuristic(Player):
    tactician = Tactician

    def choose(self, view: View) -> str:
        return best_of(self.rate(view))[0].id

    def advise(self, view: View) -> Advice:
        chosen, _ = best_of(self.rate(view))
        return Advice(chosen.id, reason_for(view, chosen))

    def rate(self, view: View) -> list[Rated]:
        """The options that are worth a thought, each with its rating."""
        decision, table = view.decision, view.table
        top = table.world.stack[-1] if table.world.stack else None
        rated = None
        if isinstance(top, Fight) and any(decision.actor.id in marker.crew for marker in top.markers):
            rated = _in_a_fight(view, self.tactician(table, top, decision))
        elif isinstance(top, Effort) and decision.actor.id in top.crew:
            rated = _in_a_task(view, top)
        elif decision.kind in BENNY_KINDS:
            rated = _bennies_on_the_road(view)
        elif decision.kind in ("place", "choice", "approach", "boost", "setback"):
            rated = self._on_the_road(view)
        return rated or [(decision.find(decision.default or "") or decision.options[0], NOTHING)]

    def _on_the_road(self, view: View) -> list[Rated]:
        decision, traveller = view.decision, Traveller(view)
        options = [chosen for chosen in decision.options if not chosen.minor]
        if decision.kind in ("boost", "setback"):
            return [(chosen, Rating(0, traveller.nudge(chosen))) for chosen in options]
        whim, restless = self.whim(view), (view.moment[0] / PATIENCE) ** 3

        def doubt(chosen: Option, usual: float) -> float:
            return (usual + restless) * (mix(whim, options.index(chosen)) % 2001 / 1000 - 1)

        if decision.kind != "place":
            return [(chosen, Rating(0, traveller.worth(chosen) + doubt(chosen, DOUBT))) for chosen in options]
        roads = {it: worth + doubt(it, 2 * DOUBT) for it, worth in traveller.ways_on(options).items()}
        # The party has to leave some time, so an errand is set against doing without it.
        leaving = max(roads.values(), default=0.0)
        return [
            (it, Rating(0, roads[it] - leaving if it in roads else traveller.errand(it) + doubt(it, 0)))
            for it in options
            if it.verb != "rest" or roads or traveller.errand(it) > 0 or restless > 0.001
        ]


def _spending(decision: Decision, rate: Callable[[Option], Rating]) -> list[Rated]:
    """A Benny is kept unless spending it is better."""
    declined = [(chosen, NOTHING) for chosen in decision.options if chosen.verb in DECLINING]
    return declined + [(chosen, rate(chosen)) for chosen in decision.options if chosen.verb not in DECLINING]


def _in_a_fight(view: View, tactician: Tactician) -> list[Rated]:
    decision, fight = view.decision, tactician.fight
    if decision.kind in BENNY_KINDS:
        return _spending(decision, Spender(view, tactician).rate)
    if decision.kind not in TACTICAL:
        return []
    if giving_up(tactician.table, tactician.marker) and (
        leaving := way_out(fight, tactician.marker, decision)
    ):
        return [(leaving, NOTHING)]
    return [(chosen, tactician.rate(chosen)) for chosen in decision.options if tactician.is_usual(chosen)]


def _in_a_task(view: View, effort: Effort) -> list[Rated]:
    decision, table = view.decision, view.table
    who, about = decision.actor, decision.about
    rolling = isinstance(about, Result) and about.roll.purpose == "token"
    if not rolling and not (decision.kind in ("task", "redraw") and may_roll(table, effort, who)):
        return []
    worker = Worker(table, effort, who, Prices(table, who, effort.scene).afterwards)

    def rate(chosen: Option) -> Rating:
        roll = decision.stake(chosen)
        if not isinstance(roll, Roll):
            return Rating(worker.redraw()) if chosen.verb == "redraw" else NOTHING
        if isinstance(about, Result):
            return Rating(worker.reroll(about, roll, paid=chosen.detail != "free"))
        return Rating(worker.roll(roll)) if chosen.verb == "roll" else Rating(0, worker.support(roll))

    if decision.kind == "task":
        return [(chosen, rate(chosen)) for chosen in decision.options if not chosen.minor]
    return _spending(decision, rate)


def _bennies_on_the_road(view: View) -> list[Rated]:
    decision, traveller = view.decision, Traveller(view)

    def rate(chosen: Option) -> Rating:
        about, roll, gain = decision.about, decision.stake(chosen), 0.0
        if isinstance(about, Result) and isinstance(roll, Roll):
            gain = traveller.reroll(about, roll)
        elif isinstance(about, Blow) and isinstance(roll, Roll):
            gain = traveller.soak(about, roll)
        return Rating(gain - traveller.price * (chosen.detail != "free"))

    return _spending(decision, rate)
