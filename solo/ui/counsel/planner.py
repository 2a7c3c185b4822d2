"""The few whole turns that are worth choosing between: a stance, a move and an action."""

from functools import cache

from msgspec.structs import replace

from solo.ai.chances import successes
from solo.ai.fight.judge import FightJudge
from solo.ai.fight.prices import appraise
from solo.engine import Game
from solo.model import HANDY, Action, Luck, Option, Roll, Spot, Stake
from solo.model.frames import COURSES
from solo.rules.fight import track
from solo.rules.fight.actions.moves import moving_words
from solo.rules.fight.consequences import GainGround, Remain, TakeStance
from solo.rules.fight.turns import foresee
from solo.ui.counsel.options import needless
from solo.ui.plan import Part, Plan

MOST_PLANS = 4
USEFUL = 0.01
"""An action that is worth less is no reason for a plan."""
IN_THE_RUNNING = 0.2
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
    if keep_stance or not (stance := planner.better_stance()):
        return planner.plans()
    after = game.fork(Luck(0))
    after.choose(stance.id)
    names = [game.content.stances[id_].name for id_ in COURSES[stance.target]] or ["go straight"]
    return [
        replace(plan, label=f"{plan.label} ({names[0]})", answers=(stance.id, *plan.answers))
        for plan in Planner(after).plans()
    ]


class Planner:
    def __init__(self, game: Game) -> None:
        assert game.decision
        self.game, self.decision, self.fight = game, game.decision, track.fight_at(game.table)
        self.judge = FightJudge(game.table, self.fight, self.decision)
        self.marker = self.judge.marker
        self.actions_at = cache(self._actions_at)

    def better_stance(self) -> Option | None:
        wanted = self.judge.best_stance()
        return next(
            (it for it, stance in self.decision.leading_to(TakeStance) if stance.stance == wanted), None
        )

    def plans(self) -> list[Plan]:
        found = [*self._on_the_spot(), *self._rolling(), *self._stepping()]
        found.sort(key=lambda plan: -plan.worth)
        if not found or found[0].worth < 0:
            return [self._nothing()]
        floors = (0.0, 1e-9, *[IN_THE_RUNNING * found[0].worth] * (MOST_PLANS - 2))
        return [plan for plan, floor in zip(found, floors, strict=False) if plan.worth >= floor]

    def _actions_at(self, spot: Spot) -> list[Choice]:
        """The best of each useful action there, best first."""
        game = self.game.fork(Luck(0))
        decision = foresee(game.table, game.world.people[self.decision.actor.id], spot)
        judge = FightJudge(game.table, track.fight_at(game.table), decision)
        best: dict[Action, Choice] = {}
        options = (it for it in decision.options if it.rarity <= HANDY and not needless(game, decision, it))
        rated = [(appraise(judge, decision.stake(it)).total, Part(game, decision, it)) for it in options]
        for worth, part in sorted(rated, key=lambda it: -it[0]):
            if worth >= USEFUL:
                best.setdefault(part.option.action, (worth, part))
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
        stay, here = self._staying(), self.marker.spot
        return [
            Plan(
                _then("Stay, and", part) if stay else part.option.label,
                stay or (part.option.id,),
                None,
                part,
                (here,),
                worth,
            )
            for worth, part in self.actions_at(here)
        ]

    def _rolling(self) -> list[Plan]:
        """Change Position, with everything or keeping the action."""
        found, doing = [], _doing(self.judge)
        moves = list(self.decision.leading_to(GainGround, HANDY))
        for chosen, gain in moves:
            stake, acts = self.decision.stake(chosen), gain.keeps_action and not self.decision.actor.shaken
            assert isinstance(stake.roll, Roll)
            success, raise_ = successes(stake.roll)[:2]
            near, far = (self._landing(cards, acts) for cards in (1, 2))
            risk = appraise(self.judge, Stake(stake.roll, critical=stake.critical)).total
            risk += (1 - success) * self._best_at(self.marker.spot) if acts else 0
            further = self._place(far) + (self._best_at(far) if acts else 0)
            choices: list[tuple[float, Part | None]] = [*self.actions_at(near)[:2]] if acts else [(0.0, None)]
            if not choices and (self._best_at(far) or not moves[1:]):
                choices = [(0.0, None)]
            for worth, action in choices:
                arrived = self._place(near) + worth
                label = (
                    _then(f"{doing}, then", action)
                    if action
                    else chosen.label.replace(_words(self.judge), doing)
                )
                total = risk + success * arrived + raise_ * max(0.0, further - arrived)
                spots = (
                    (near, far)
                    if further
                    > arrived + (0.05 if action and not track.gap(self.fight, self.marker, near) else 0)
                    else (near,)
                )
                if self._place(near) > 0 or worth > self._best_at(self.marker.spot) or further > arrived:
                    found.append(Plan(label, (chosen.id,), self._part(chosen), action, spots, total))
        return found

    def _stepping(self) -> list[Plan]:
        """The moves that need no roll, where they gain something."""
        found = []
        for chosen, move in self.decision.leading_to(track.Move, HANDY):
            place = self._place(move.to)
            if place > 0 or (self.marker.goal in track.HUNTING and self._nearer(move.to)):
                choices: list[tuple[float, Part | None]] = [*self.actions_at(move.to)[:2]] or [(0.0, None)]
                for worth, action in choices:
                    label = (
                        _then(f"{chosen.label.partition(',')[0]}, then", action) if action else chosen.label
                    )
                    found.append(
                        Plan(label, (chosen.id,), self._part(chosen), action, (move.to,), place + worth)
                    )
        return _one_of_each(found)

    def _nearer(self, spot: Spot) -> bool:
        return track.gap(self.fight, self.marker, spot) < self.judge.gap

    def _place(self, spot: Spot) -> float:
        return self.judge.place(spot)

    def _landing(self, cards: int, acts: bool) -> Spot:
        spots = self.fight.ground.onward(self.marker.spot, cards)
        return max(spots, key=lambda to: self._place(to) + (self._best_at(to) if acts else 0))


def _one_of_each(found: list[Plan]) -> list[Plan]:
    """Going one card or two for the same action is no real difference."""
    best: dict[object, Plan] = {}
    for plan in sorted(found, key=lambda plan: -plan.worth):
        best.setdefault(tuple(part.option.action for part in plan.parts), plan)
    return list(best.values())


def _words(judge: FightJudge) -> str:
    return moving_words(judge.fight, judge.marker)


def _doing(judge: FightJudge) -> str:
    marker = judge.marker
    if marker.held_by or judge.fight.ground.directed:
        return _words(judge)
    return (
        "Head for the finish"
        if marker.goal == "race"
        else "Keep clear"
        if marker.goal in track.PURSUED
        else "Close in"
    )


def _then(start: str, action: Part) -> str:
    label = action.option.label
    return f"{start} {label[0].lower()}{label[1:]}"
