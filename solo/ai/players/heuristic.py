"""A quick player, who weighs each option once, on exact odds."""

from collections.abc import Callable

from solo.ai.fight.bennies import BennyJudge
from solo.ai.fight.judge import FightJudge
from solo.ai.fight.prices import weigh
from solo.ai.fight.temperament import giving_up, way_out
from solo.ai.players.base import Advice, Player
from solo.ai.players.reasons import reason_for
from solo.ai.rating import NOTHING, Rated, Rating, best_of
from solo.ai.story.judge import StoryJudge
from solo.ai.story.prices import Prices
from solo.ai.story.ways import attempt_at, rate_ways
from solo.ai.task.judge import TaskJudge
from solo.ai.view import View
from solo.model import BENNY_KINDS, Blow, Decision, Fight, Option, Person, Result, Roll, TaskAttempt, mix
from solo.model.frames import Frame
from solo.rules.core.usage import Usage
from solo.rules.fight.actions.moves import SetStance
from solo.rules.journey.places import Rest
from solo.rules.task.tokens import Tokens, may_roll

TACTICAL = ("turn", "move", "action", "declare", "bump", "interrupt")
DOUBT = 0.012
"""How far a guess about the story may be out, either way. It makes parties differ in their tastes."""
PATIENCE = 5000
"""Beats after which doubt grows, so that no pack can keep a party dithering for ever."""


class Heuristic(Player):
    judge = FightJudge

    def choose(self, view: View) -> str:
        return best_of(self.rate(view, in_full=False))[0].id

    def advise(self, view: View) -> Advice:
        chosen, _ = best_of(self.rate(view, in_full=False))
        return Advice(chosen.id, reason_for(view, chosen))

    def rate(self, view: View, in_full: bool = True) -> list[Rated]:
        """The options that are worth a thought, each with its rating; or enough of them to show the best."""
        decision, table = view.decision, view.table
        top = table.world.top
        rated = None
        if decision.kind in ("approach", "choice") and (attempt := attempt_at(table)):
            rated = rate_ways(view, attempt)
        elif fight := _fight_of(top, decision.actor):
            rated = _in_a_fight(view, self.judge(table, fight, decision), in_full)
        elif isinstance(top, TaskAttempt) and decision.actor.id in top.of(decision.actor).crew:
            rated = _in_a_task(view, top.of(decision.actor))
        elif decision.kind in BENNY_KINDS:
            rated = _bennies_on_the_road(view)
        elif decision.kind in ("place", "choice", "approach", "boost", "setback"):
            rated = self._on_the_road(view, in_full)
        return rated or [(decision.find(decision.default or "") or decision.options[0], NOTHING)]

    def benny_price(self, view: View) -> float:
        """What one of the actor's Bennies is worth, on the scale of `rate`."""
        decision, table, top = view.decision, view.table, view.table.world.top
        if fight := _fight_of(top, decision.actor):
            return self.judge(table, fight, decision).benny
        if isinstance(top, TaskAttempt) and decision.actor.id in top.of(decision.actor).crew:
            return Prices(table, decision.actor, top.scene).afterwards
        return StoryJudge(view).price

    def _on_the_road(self, view: View, in_full: bool) -> list[Rated]:
        decision, judge = view.decision, StoryJudge(view)
        options = [chosen for chosen in decision.options if not chosen.minor]
        if decision.kind in ("boost", "setback"):
            return [(chosen, Rating(0, judge.nudge(chosen))) for chosen in options]
        whim, restless = self.whim(view), (view.moment[0] / PATIENCE) ** 3

        def doubt(chosen: Option, usual: float) -> float:
            return (usual + restless) * (mix(whim, options.index(chosen)) % 2001 / 1000 - 1)

        if decision.kind != "place":
            return [(chosen, Rating(0, judge.worth(chosen) + doubt(chosen, DOUBT))) for chosen in options]
        roads = judge.ways_on()
        # The party has to leave some time, so an errand is set against doing without it.
        errands = [
            (it, Rating(0, judge.errand(it) + doubt(it, 0)))
            for it in options
            if it not in roads
            and (roads or restless > 0.001 or not decision.stake(it).find(Rest) or judge.errand(it) > 0)
        ]
        if not in_full and (not roads[1:] or any(rating.promise > 0 for _, rating in errands)):
            return [*((it, NOTHING) for it in roads[:1]), *errands]
        # A map that is new each time gives variety enough.
        taste = DOUBT / 3 if judge.resources.adventure.campaign else 2 * DOUBT
        worths = [judge.worth(it) + doubt(it, taste) for it in roads]
        return [
            *((it, Rating(0, worth - max(worths))) for it, worth in zip(roads, worths, strict=True)),
            *errands,
        ]


def _fight_of(top: Frame | None, actor: Person) -> Fight | None:
    """The one that the actor is taking their part in."""
    if isinstance(top, Fight) and not top.quick:
        for marker in top.markers:
            if actor.id in marker.crew:
                return top
    return None


def _spending(decision: Decision, rate: Callable[[Option], Rating]) -> list[Rated]:
    """A Benny is kept unless spending it is better."""
    declined = [(chosen, NOTHING) for chosen in decision.options if chosen.action.bennies is None]
    return declined + [(it, rate(it)) for it in decision.options if it.action.bennies is not None]


def _in_a_fight(view: View, judge: FightJudge, in_full: bool) -> list[Rated]:
    decision, fight = view.decision, judge.fight
    if decision.kind in BENNY_KINDS:
        return _spending(decision, BennyJudge(judge).rate)
    if decision.kind not in TACTICAL:
        return []
    if giving_up(judge.table, judge.marker) and (leaving := way_out(fight, judge.marker, decision)):
        return [(leaving, NOTHING)]
    options = judge.options
    if decision.kind == "turn":  # A change of stance comes first, and the move is then asked for again.
        stances = [it for it in options if isinstance(it.action, SetStance)]
        better = [it for it in stances if it.target == judge.best_stance]
        options = (
            options if in_full else better or [it for it in options if not isinstance(it.action, SetStance)]
        )
    return [(chosen, weigh(judge, chosen)[1]) for chosen in options]


def _in_a_task(view: View, attempt: TaskAttempt) -> list[Rated]:
    decision, table = view.decision, view.table
    who, about = decision.actor, decision.about
    rolling = isinstance(about, Result) and about.roll.purpose == "token"
    casting = decision.kind == "task" and any(isinstance(it.target, Usage) for it in decision.options)
    if not (rolling or casting or (decision.kind in ("task", "redraw") and may_roll(table, attempt, who))):
        return []
    judge = TaskJudge(table, attempt, who, Prices(table, who, attempt.scene).afterwards)

    def rate(chosen: Option) -> Rating:
        stake = decision.stake(chosen)
        if not isinstance(roll := stake.roll, Roll):
            return Rating(judge.redraw()) if decision.kind == "redraw" else NOTHING
        if isinstance(about, Result):
            return Rating(judge.reroll(about, roll, paid=bool(chosen.action.bennies)))
        if isinstance(chosen.target, Usage):
            return Rating(0, judge.boost(roll, chosen.target.effects))
        return Rating(judge.roll(roll)) if stake.find(Tokens) else Rating(0, judge.support(roll))

    if decision.kind == "task":
        return [(chosen, rate(chosen)) for chosen in decision.options if not chosen.minor]
    return _spending(decision, rate)


def _bennies_on_the_road(view: View) -> list[Rated]:
    decision, judge = view.decision, StoryJudge(view)

    def rate(chosen: Option) -> Rating:
        about, stake, gain = decision.about, decision.stake(chosen), 0.0
        roll = stake.roll
        if isinstance(about, Result) and isinstance(roll, Roll):
            gain = judge.reroll(about, roll, stake)
        elif isinstance(about, Blow) and isinstance(roll, Roll):
            gain = judge.soak(about, roll)
        return Rating(gain - judge.price * (chosen.action.bennies or 0))

    return _spending(decision, rate)
