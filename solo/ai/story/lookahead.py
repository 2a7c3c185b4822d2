"""Reading ahead in a pack: what an outcome is worth, with the scenes that it leads to."""

from collections.abc import Callable, Sequence
from functools import partial
from operator import mul
from typing import TypeVar

from solo.ai.chances import botch, logistic, successes
from solo.ai.story.resources import Resources, hours_left
from solo.ai.task.best_play import worth_at_the_start
from solo.ai.task.judge import MOST_TURNS, help_for, terms_of
from solo.model import Roll
from solo.model.content.fields import GRADES, Grade
from solo.model.content.outcomes import Choice, Outcome
from solo.model.content.road import Place
from solo.model.content.scenes import Battle, Chase, Encounter, Ending, QuickEncounter, Task, Verdicts
from solo.odds.estimate import prospect
from solo.rules.core.traits import trait_roll
from solo.rules.story.choices import is_spent, leaves, modifier_of
from solo.rules.story.drawing import Weighted, drawable, lots
from solo.rules.story.needs import holds
from solo.rules.story.parts import can_cast
from solo.rules.story.quick import QuickFight
from solo.rules.story.values import expected_amounts

T = TypeVar("T")

ENDINGS = {"win": 0.4, "draw": -0.4, "loss": -0.6}
"""Against playing on."""
SCENES_AHEAD = 5
CHASE, BATTLE, AMBUSH = (0.55, 0.05), (0.7, 0.07), (0.85, 0.04)
"""The chance of winning one, and what it costs in Wounds and Bennies."""
TASK_COST = 0.02
MOST_WEIGHED = 60
"""Of the encounters in one pool."""


def grade_chances(roll: Roll) -> dict[Grade, float]:
    (success, raise_), botched = successes(roll), botch(roll)
    return dict(zip(GRADES, (botched, 1 - success - botched, success - raise_, raise_), strict=True))


def sample(these: Sequence[T], most: int) -> Sequence[T]:
    """Evenly spaced."""
    return these[:: 1 + (len(these) - 1) // most] if these else these


def _mean(weighted: Weighted[T], worth: Callable[[T], float]) -> float:
    return sum(weight * worth(it) for it, weight in weighted) / sum(weight for _, weight in weighted)


class Lookahead:
    """Conditions are judged as things stand now, and not as they will stand on the way."""

    def __init__(self, resources: Resources) -> None:
        self.resources, self.table = resources, resources.table
        self._known: dict[str, float] = {}
        self._depth = 0
        self._rolls: dict[tuple[tuple[str, ...], int], Roll] = {}

    def outcome(self, outcome: Outcome | None, everyone: bool = True, otherwise: str | None = None) -> float:
        """`otherwise` is what follows if the outcome does not say."""
        worth, hours, then = 0.0, 0, otherwise
        while outcome:
            amounts = expected_amounts(self.table, outcome)
            worth += self.resources.effects(outcome, amounts, everyone)
            hours, then = hours + amounts.hours, outcome.then or then
            if outcome.one_of and (open_ := lots(self.table, outcome)):
                worth += _mean(open_, partial(self.outcome, everyone=everyone, otherwise=then)) - self.scene(
                    then
                )
            if outcome.draw and (cards := drawable(self.table, self.table.content.tagged(outcome.draw))):
                worth += self.any_of(cards) - self.scene(then)
            cases = outcome.cases
            outcome = next((case for case in cases if holds(self.table, case.needs)), None) if cases else None
        return worth - (self.resources.delay(hours) if hours else 0) + self.scene(then)

    def any_of(self, encounters: Weighted[str]) -> float:
        return _mean(sample(encounters, MOST_WEIGHED), self.scene) if encounters else 0.0

    def choice(
        self, scene: str, choice: Choice, roll: Roll | None = None, otherwise: str | None = None
    ) -> float:
        then = choice.then or otherwise
        talk = self._talk(scene, choice, then) if choice.choices else 0.0
        if not choice.roll or not (choice.on or talk):
            return self.outcome(choice, otherwise=otherwise) + talk
        roll = roll or self._best_roll((choice.roll.skill,), modifier_of(self.table, choice.roll))
        results = map(mul, grade_chances(roll).values(), self.results(choice, then))
        return (
            self.outcome(choice, False) - self.scene(choice.then) + sum(results) + successes(roll)[0] * talk
        )

    def results(self, choice: Choice, then: str | None) -> list[float]:
        """The worth of each grade of its roll. Two grades often share an outcome."""
        worths: list[float] = []
        last = None
        for grade in GRADES:
            outcome = choice.on.of(grade) if choice.on else None
            worths.append(worths[-1] if worths and outcome is last else self.outcome(outcome, False, then))
            last = outcome
        return worths

    def _talk(self, scene: str, owner: Choice | Encounter, then: str | None) -> float:
        """What its choices add to going straight on. In a hub the party can have all the good ones."""
        table, gains, exits = self.table, 0.0, []
        for choice in owner.choices:
            if (
                holds(table, choice.needs)
                and not is_spent(table, scene, choice, owner.hub)
                and can_cast(table, choice.cast)
            ):
                if owner.hub and not leaves(table.content, choice):
                    gains += max(0.0, self.choice(scene, choice))
                else:
                    exits.append(self.choice(scene, choice, otherwise=then))
        return gains + (max(exits) - self.scene(then) if exits else 0)

    def scene(self, id_: str | None) -> float:
        if id_ is None or (id_ not in self._known and self._depth >= SCENES_AHEAD):
            return 0.0
        if id_ not in self._known:
            self._known[id_] = 0.0  # Coming round to it again adds nothing.
            self._depth += 1
            self._known[id_] = self._scene(id_)
            self._depth -= 1
        return self._known[id_]

    def _scene(self, id_: str) -> float:
        node = self.table.content.story[id_]
        if isinstance(node, Ending):
            return ENDINGS[node.result]
        if isinstance(node, Place):
            return -self.resources.delay(0, hours_left(self.table.content, id_))
        if isinstance(node, Encounter):
            return self.outcome(node) + self._talk(id_, node, node.then)
        if isinstance(node, Task):
            return self._task(node)
        if isinstance(node, Chase | Battle):
            return self.fight(node)
        return self.quick(QuickFight(id_, node.roll))

    def _either(self, on: Verdicts, chance: float) -> float:
        return chance * self.outcome(on.success) + (1 - chance) * self.outcome(on.failure)

    def fight(self, scene: Chase | Battle, ambush: bool = False) -> float:
        chance, cost = CHASE if isinstance(scene, Chase) else AMBUSH if ambush else BATTLE
        return self._either(scene.on, chance) - cost * self.resources.future

    def quick(self, quick: QuickFight) -> float:
        surplus = harm = 0.0
        for roll in quick.rolls(self.table):
            surplus += sum(successes(roll, 3)) - 1
            for grade, chance in grade_chances(roll).items():
                harm += chance * self.resources.cost(roll.who, quick.cost(grade))
        scene = self.table.content.story[quick.scene]
        assert isinstance(scene, Battle | QuickEncounter)
        return self._either(scene.on, logistic(0.8 + surplus)) + harm

    def _task(self, task: Task) -> float:
        step, people = task.parts[0], len(self.table.world.able)
        roll = self._best_roll(step.skills, task.modifier + step.modifier)
        # In a pool the others roll too, and with `each` they all have to get through.
        edge = help_for(task, people) - (task.mode != "lead")
        terms = terms_of(self.table, task, roll, roll.target - roll.modifier - edge, 0)
        turns = min(MOST_TURNS, task.rounds * (people if task.mode in ("pool", "rescue") else 1))
        chance = worth_at_the_start(terms, turns, min(1, roll.who.bennies))
        earned = chance * sum(part.tokens for part in task.parts)
        grade = max((it for it in task.grades if it.tokens <= earned), key=lambda it: it.tokens, default=None)
        return self._either(task.on, chance) + self.outcome(grade) - TASK_COST * self.resources.future

    def _best_roll(self, traits: tuple[str, ...], modifier: int) -> Roll:
        if (traits, modifier) not in self._rolls:
            people = self.table.world.able or [self.table.world.leader]
            rolls = (trait_roll(self.table, who, traits, "choice", [("", modifier)]) for who in people)
            self._rolls[traits, modifier] = max(rolls, key=prospect)
        return self._rolls[traits, modifier]
