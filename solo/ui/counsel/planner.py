"""The few whole turns that are worth choosing between: a stance, a move and an action."""

from functools import cache

from msgspec.structs import replace

from solo.ai.chances import successes
from solo.ai.fight.judge import FightJudge
from solo.ai.fight.prices import appraise, weigh
from solo.base.text import capital
from solo.engine import Game
from solo.model import HANDY, Action, Fight, Luck, Marker, Option, Roll, Spot, Stake
from solo.model.frames import COURSES
from solo.rules.core.support import Help
from solo.rules.core.usage import Usage
from solo.rules.fight import track
from solo.rules.fight.actions.moves import moving_words
from solo.rules.fight.consequences import GainGround, Remain, TakeStance
from solo.rules.fight.handling import further_cards
from solo.rules.fight.turns import foresee
from solo.ui.counsel.options import needless
from solo.ui.plan import Part, Plan
from solo.ui.situations import is_racing_passenger

CAUTIOUS = {"hold": "Hold, and let them come", "defend": "Defend, and leave it to the others"}
MOST_PLANS = 4
USEFUL = 0.01
"""An action that is worth less is no reason for a plan."""
IN_THE_RUNNING = 0.35
"""The share of the best plan's worth that a third or fourth must have."""


Choice = tuple[float, Part]


def has_plans(game: Game) -> bool:
    """It is the start of a marker's turn."""
    decision, fight = game.decision, game.world.fight
    if not decision or not fight or decision.kind not in ("turn", "action"):
        return False
    return decision.kind == "turn" or (not fight.ground.chase and any(decision.leading_to(track.Move)))


def plans(game: Game, keep_stance: bool = False) -> list[Plan]:
    """The best comes first. There is always one."""
    planner = Planner(game)
    if is_racing_passenger(game, planner.decision):
        found, peace = planner.plans(), planner.holding_fire()
        return list({plan.answers: plan for plan in (*found, peace)}.values())
    if keep_stance or not (stance := planner.better_stance()):
        return planner.plans()
    after = game.fork(Luck(0))
    after.choose(stance.id)
    names = [game.content.stances[id_].name for id_ in COURSES[stance.target]] or ["Straighten out"]
    whole = []
    for plan in Planner(after).plans():
        label, remarks = f"{names[0]}, {_lower(plan.label)}", (*plan.remarks, stance.action.because)
        whole.append(replace(plan, label=label, answers=(stance.id, *plan.answers), remarks=remarks))
    return whole


class Planner:
    def __init__(self, game: Game) -> None:
        assert game.decision
        self.game, self.decision, self.fight = game, game.decision, track.fight_at(game.table)
        self.judge = FightJudge(game.table, self.fight, self.decision)
        self.marker = self.judge.marker
        self.actions_at = cache(self._actions_at)

    def better_stance(self) -> Option | None:
        wanted = self.judge.best_stance
        return next(
            (it for it, stance in self.decision.leading_to(TakeStance) if stance.stance == wanted), None
        )

    def plans(self) -> list[Plan]:
        found = [*self._on_the_spot(), *self._rolling(), *self._stepping(), *self._cautious()]
        found.sort(key=lambda plan: -plan.worth)
        if not found or found[0].worth < 0:
            return [self._nothing()]
        floors = (0.0, 1e-9, *[IN_THE_RUNNING * found[0].worth] * (MOST_PLANS - 2))
        return [plan for plan, floor in zip(found, floors, strict=False) if plan.worth >= floor]

    def holding_fire(self) -> Plan:
        """The best that can be done without attacking."""
        peaceful = (it for it in self.decision.options if it.rarity <= HANDY and it.action.order != "shoot")
        chosen = max(peaceful, key=lambda it: appraise(self.judge, self.decision.stake(it)).total)
        return Plan(f"Hold fire, and {_words(part := self._part(chosen))}", (chosen.id,), None, part)

    def _actions_at(self, spot: Spot) -> list[Choice]:
        """The best of each useful action there, best first. Support is only for want of anything else."""
        if self._finishes(spot) or self.decision.actor.id in self.fight.early:
            return []
        game = self.game.fork(Luck(0))
        decision = foresee(game.table, game.world.people[self.decision.actor.id], spot)
        judge = FightJudge(game.table, track.fight_at(game.table), decision)
        best: dict[tuple[Action, str], Choice] = {}
        options = (it for it in decision.options if it.rarity <= HANDY and not needless(game, decision, it))
        rated = [(appraise(judge, decision.stake(it)).total, Part(game, decision, it)) for it in options]
        for worth, part in sorted(rated, key=lambda it: -it[0]):
            if worth >= USEFUL and not (best and decision.stake(part.option).find(Help)):
                it = part.option  # Each power is an action of its own, but each weapon is not.
                best.setdefault((it.action, it.using if isinstance(it.target, Usage) else ""), (worth, part))
        return list(best.values())

    def _best_at(self, spot: Spot) -> float:
        return next((worth for worth, _ in self.actions_at(spot)), 0.0)

    def _part(self, chosen: Option) -> Part:
        return Part(self.game, self.decision, chosen)

    def _staying(self) -> tuple[str, ...]:
        return tuple(it.id for it, _ in self.decision.leading_to(Remain))

    def _nothing(self) -> Plan:
        idle = self._staying() or tuple(it.id for it in self.decision.options if it.action.idle)
        return Plan("Stay where you are", idle, spots=(self.marker.spot,))

    def _on_the_spot(self) -> list[Plan]:
        stay, here, found = self._staying(), self.marker.spot, []
        for worth, part in self.actions_at(here):
            label = f"Stay, and {_words(part)}" if stay else capital(_words(part))
            found.append(Plan(label, stay or (part.option.id,), None, part, (here,), worth))
        return found

    def _rolling(self) -> list[Plan]:
        """Change Position, with everything or keeping the action."""
        moves = list(self.decision.leading_to(GainGround, HANDY))
        if self.decision.actor.shaken or not moves[1:]:
            return [self._rolled(chosen, None, "{doing}") for chosen, _ in moves]
        found = []
        for chosen, gain in moves:
            near, far = (self.actions_at(self._landing(cards, acts=True)) for cards in (1, 2))
            if not gain.keeps_action:
                label = "{doing} with everything" if self.marker.held_by else "{doing} flat out"
                found.append(self._rolled(chosen, None, label))
            elif near:
                found += [self._rolled(chosen, it, "{doing}, then {action}") for it in near[:2]]
            elif far:
                hopeful = self._rolled(chosen, (0.0, far[0][1]), "{doing}, and {action} if it goes well")
                found.append(replace(hopeful, cards=2))
        return found

    def _rolled(self, chosen: Option, choice: Choice | None, label: str) -> Plan:
        """If the roll fails, or gains two cards, the best action from there is taken."""
        stake, acts, (worth, action) = self.decision.stake(chosen), bool(choice), choice or (0.0, None)
        assert isinstance(stake.roll, Roll)
        success, raise_ = successes(stake.roll)[:2]
        near, far = (self._landing(cards, acts) for cards in (1, 2))
        arrived = self._place(near) + worth
        further = self._place(far) + (self._best_at(far) if acts else 0)
        total = success * arrived + raise_ * max(0.0, further - arrived)
        total += appraise(self.judge, Stake(stake.roll, critical=stake.critical)).total
        total += (1 - success) * self._best_at(self.marker.spot) if acts else 0
        alongside = (
            acts and self.marker.goal in track.HUNTING and not track.gap(self.fight, self.marker, near)
        )
        spots = (near, far) if further > arrived and not alongside else (near,)
        label = label.format(doing=_doing(self.fight, self.marker), action=action and _words(action))
        better = self.actions_at(far)[:1] if worth and spots[1:] and self._best_at(far) > 2 * worth else []
        hope = tuple(f"If it gains two cards: {_words(part)} instead." for _, part in better)
        gains = max(self._place(to) for to in spots) > 0 or worth > self._best_at(self.marker.spot)
        total = total if gains else -1
        return Plan(label, (chosen.id,), self._part(chosen), action, spots, total, remarks=hope)

    def _stepping(self) -> list[Plan]:
        """The moves that need no roll, where they gain something."""
        found = []
        for chosen, move in self.decision.leading_to(track.Move, HANDY):
            place = self._place(move.to)
            if place > 0 or (self.marker.goal in track.HUNTING and self._nearer(move.to)):
                if not self.fight.ground.chase and 0 < self._best_at(self.marker.spot) >= self._best_at(
                    move.to
                ):
                    continue  # In a battle, a step is only for the sake of a better action.
                plan = Plan(chosen.label, (chosen.id,), self._part(chosen), None, (move.to,), place)
                then = f"{chosen.label.partition(',')[0]}, then"
                found += [
                    replace(plan, label=f"{then} {_words(it)}", action=it, worth=place + worth)
                    for worth, it in self.actions_at(move.to)[:2]
                ] or [plan]
        return _one_of_each(found)

    def _cautious(self) -> list[Plan]:
        found = []
        for chosen in self.judge.options:
            label = CAUTIOUS.get(chosen.verb)
            if label and (worth := weigh(self.judge, chosen)[1].total) >= USEFUL:
                found.append(Plan(label, (chosen.id,), None, self._part(chosen), (self.marker.spot,), worth))
        return found

    def _nearer(self, spot: Spot) -> bool:
        return track.gap(self.fight, self.marker, spot) < self.judge.gap

    def _finishes(self, spot: Spot) -> bool:
        finish = self.fight.finish
        return bool(finish and self.marker.goal == "race" and not self.fight.ground.to_go(spot, finish))

    def _place(self, spot: Spot) -> float:
        return 1.1 - self.judge.standing if self._finishes(spot) else self.judge.place(spot)

    def _landing(self, cards: int, acts: bool) -> Spot:
        cards += further_cards(self.judge.table, self.fight, self.marker)
        spots = self.fight.ground.onward(self.marker.spot, cards)
        return max(spots, key=lambda to: self._place(to) + (self._best_at(to) if acts else 0))


def _one_of_each(found: list[Plan]) -> list[Plan]:
    """Going one card or two for the same action is no real difference."""
    best: dict[object, Plan] = {}
    for plan in sorted(found, key=lambda plan: -plan.worth):
        best.setdefault(tuple(part.option.action for part in plan.parts), plan)
    return list(best.values())


def _doing(fight: Fight, marker: Marker) -> str:
    if marker.held_by:
        return "Break free"
    if fight.ground.directed:
        return moving_words(fight, marker)
    if marker.goal == "race":
        return "Head for the finish"
    return "Pull clear" if marker.goal in track.PURSUED else "Close in"


def _words(action: Part) -> str:
    chosen, target = action.option, action.game.world.people.get(action.option.at)
    return chosen.action.briefly.format(target=target and target.name) or _lower(chosen.label)


def _lower(label: str) -> str:
    return label[:1].lower() + label[1:]
