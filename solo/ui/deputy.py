"""What is settled for a person at the keyboard: the rest of a plan, most Bennies, and all that is plain."""

from typing import NamedTuple

from solo.engine import Game
from solo.model import BENNY_KINDS, Decision, Fight, Option
from solo.narration.digest import KEPT
from solo.narration.narrator import Remark
from solo.ui.orders import trifling
from solo.ui.plan import Plan
from solo.ui.preferences import Preferences
from solo.ui.situations import has_failed, is_a_miss, is_a_reroll, is_racing_passenger

ASKED = ("place", "approach", "advance", "role", "leader", "declare", "interrupt")
"""Kinds of decision that are always the player's."""
BETTER_THAN_PLANNED = 0.05
HOLD = "hold"


class Ruling(NamedTuple):
    option: str
    remark: Remark | None = None


class Deputy:
    def __init__(self, preferences: Preferences) -> None:
        self.preferences = preferences
        self.own_roles = False
        """The player wants to give out the next leg's roles."""
        self._beat = 0
        self._plan: Plan | None = None
        self._wishes: dict[str, Option] = {}
        """What passengers have been told to do this turn."""
        self._trying = False
        self._holding: set[str] = set()
        """Those whose plan is to wait on Hold. The moment to go is part of it."""

    def forget(self) -> None:
        self._plan, self._wishes, self._trying = None, {}, False

    def follow(self, game: Game, plan: Plan) -> None:
        self._catch_up(game)
        self._plan = plan
        if game.decision and plan.answers == (HOLD,):
            self._holding.add(game.decision.actor.id)

    def pass_on(self, game: Game, passenger: str, wish: Option) -> None:
        self._catch_up(game)
        self._wishes[passenger] = wish

    def heed(self, game: Game, decision: Decision, chosen: Option) -> None:
        """The player's answer for a passenger in a race says whether the crew may attack in it."""
        if is_racing_passenger(game, decision):
            self.preferences.may_attack = chosen.action.order == "shoot"

    def keep_trying(self, game: Game) -> None:
        """Until the roll succeeds."""
        self._catch_up(game)
        self._trying = True

    def _catch_up(self, game: Game) -> None:
        if self._beat != game.world.beat:
            self._beat = game.world.beat
            self.forget()

    def persists(self, game: Game, decision: Decision) -> Ruling | None:
        """The next try of `keep_trying`, which holds even when every question is asked."""
        self._catch_up(game)
        self._trying = self._trying and is_a_reroll(game, decision)
        return Ruling(decision.options[1].id) if self._trying else None

    def rule(self, game: Game, decision: Decision) -> Ruling | None:
        """None leaves it to the player."""
        kind, fight = decision.kind, game.world.fight
        if kind == "action":
            self._holding.discard(decision.actor.id)
        if kind in ASKED and not (kind == "interrupt" and decision.actor.id in self._holding):
            return None
        if kind == "choice":  # Who rolls is no choice worth a prompt.
            return None if len({it.at for it in decision.options}) > 1 else Ruling(decision.options[0].id)
        if kind == "roles" and self.own_roles:
            self.own_roles = False
            return None
        if kind == "support-role" and not decision.routine:
            return None
        if kind in BENNY_KINDS:
            return self._benny(game, decision)
        from solo.ui.counsel import options

        if fight and kind in ("turn", "move", "action"):
            chosen = self._in_a_fight(game, fight, decision)
        elif kind == "task":
            chosen = None if self._taken_over(decision) else options.obvious(game)
        else:
            chosen = options.best(game)
        return Ruling(chosen.id) if chosen else None

    def _taken_over(self, decision: Decision) -> bool:
        return self.preferences.order_of(decision.actor) == "ask"

    def _benny(self, game: Game, decision: Decision) -> Ruling | None:
        from solo.ui.counsel import bennies

        if self.preferences.bennies == "ask":
            spared = decision.routine or trifling(game, decision)
            return Ruling(decision.default) if spared and decision.default else None
        chosen, weighing = bennies.by_policy(game, self.preferences.bennies)
        if chosen is weighing.keep and has_failed(decision) and not (decision.routine or is_a_miss(decision)):
            phrase = "benny-kept-long-shot" if weighing.chance < 2 * bennies.HOPELESS else "benny-kept"
            return Ruling(chosen.id, Remark(decision.actor, phrase, kind=KEPT))
        return Ruling(chosen.id) if chosen else None

    def _in_a_fight(self, game: Game, fight: Fight, decision: Decision) -> Option | None:
        from solo.ui.counsel import options, plans, suggestion

        who, people = decision.actor, game.world.people
        marker = fight.marker_of(who.id)
        if (wish := self._wishes.pop(who.id, None)) and (found := decision.find(wish.id)):
            return found
        led = who.side == "foes" or any(
            people[id_].wild_card and not people[id_].guest for id_ in marker.crew
        )
        if not led and not self._taken_over(decision):
            if (answer := suggestion(game)) == HOLD:
                self._holding.add(who.id)
            return decision.find(answer)
        if who.id != marker.crew[0]:
            return None if self._taken_over(decision) else self._as_a_passenger(game, decision)
        if decision.kind == "turn" and who.shaken and not plans(game)[1:]:
            return decision.find(suggestion(game))
        if self._plan and decision.kind == "move":
            spots = (it for to in reversed(self._plan.spots) for it in decision.options if it.target == to)
            return next(spots, None) or options.best(game)
        if self._plan and decision.kind == "action":
            return self._as_planned(game, decision, self._plan, marker.spot == self._plan.spots[0])
        routine = decision.routine and fight.ground.chase
        return decision.find(decision.default or "") if routine else None

    def _as_a_passenger(self, game: Game, decision: Decision) -> Option | None:
        """A race need not come to blows, so whether it does is the player's to say, once."""
        from solo.ui.counsel import options

        chosen, allowed = options.obvious(game), self.preferences.may_attack
        if not is_racing_passenger(game, decision) or allowed:
            return chosen
        if allowed is None:
            return None if chosen and chosen.action.order == "shoot" else chosen
        peaceful = (it for it in options.rated(game) if it[0].action.order != "shoot")
        return max(peaceful, key=lambda it: it[1].total)[0]

    def _as_planned(self, game: Game, decision: Decision, plan: Plan, foreseen: bool) -> Option:
        """If the move went otherwise, and something much better is now on offer, that is done instead."""
        from solo.ui.counsel import options

        planned = plan.action and decision.find(plan.action.option.id)
        if planned and foreseen:
            return planned
        worths = {it: rating.total for it, rating in options.rated(game)}
        return max(worths, key=lambda it: worths[it] + (BETTER_THAN_PLANNED if it == planned else 0))
