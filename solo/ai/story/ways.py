"""Rating what a pack offers in a task: its approaches, and its ways out of a Complication."""

from msgspec.structs import replace

from solo.ai.chances import successes
from solo.ai.rating import NOTHING, Rated, Rating
from solo.ai.story.judge import StoryJudge
from solo.ai.story.prices import Prices
from solo.ai.task.judge import TaskJudge
from solo.ai.view import View
from solo.model import Option, Roll, TaskAttempt
from solo.model.content.outcomes import Outcome
from solo.rules.story.choices import Pick
from solo.rules.story.values import expected
from solo.rules.table import Table
from solo.rules.task.approaches import FACE_IT, Adopt, rollers
from solo.rules.task.tokens import token_roll

A_POINT = 0.02
"""What -1 on one token roll costs, as a share of the task."""
LATER_ROUNDS = 0.7
"""The chance that each is played."""
FUSS = 0.004
"""An approach has to be this much better than the usual way."""


def attempt_at(table: Table) -> TaskAttempt | None:
    """The one under way, alone or in a fight."""
    attempt = table.world.fight.attempt if table.world.fight else table.world.top
    return attempt if isinstance(attempt, TaskAttempt) else None


def rate_ways(view: View, attempt: TaskAttempt) -> list[Rated]:
    table, decision, story = view.table, view.decision, StoryJudge(view)
    prices, task = Prices(table, decision.actor, attempt.scene), table.content.tasks[attempt.scene]
    rounds = 1 + LATER_ROUNDS * (task.rounds - 1) if task.one_approach else 1

    def blunting(outcome: Outcome | None) -> float:
        """Harm tells on the rolls that are left, even in an adventure's last scene."""
        levels = expected(table, outcome.wounds) + expected(table, outcome.fatigue) if outcome else 0
        return A_POINT * levels * (1 + task.rounds - attempt.round)

    def adopting(it: Adopt) -> Rating:
        adopted, tokens, failures = it.adopted, 0.0, 0.0
        for who in rollers(table, adopted):
            judge, roll = TaskJudge(table, adopted, who, prices.afterwards), token_roll(table, adopted, who)
            roll = replace(roll, modifier=roll.modifier + judge.help)
            tokens, failures = tokens + max(0.0, judge.roll(roll)), failures + 1 - successes(roll)[0]
        if not it.approach:
            return Rating(0, rounds * tokens)
        cost, risk = (
            story.lookahead.outcome(each, False) / prices.stake - blunting(each)
            for each in (it.approach.cost, it.approach.risk)
        )
        return Rating(cost + rounds * failures * risk - FUSS, rounds * tokens)

    def rate(chosen: Option[Adopt | Pick]) -> Rating:
        if isinstance(chosen.target, Adopt):
            return adopting(chosen.target)
        if chosen.target.choice is FACE_IT:
            return NOTHING
        roll = decision.stake(chosen).roll
        freed = TaskJudge(table, attempt, decision.actor, prices.afterwards).way_out()
        choice, chance = chosen.target.choice, successes(roll)[0] if isinstance(roll, Roll) else 1
        harm = blunting(choice) + (1 - chance) * blunting(choice.on.failure if choice.on else None)
        return Rating(story.worth(chosen) / prices.stake - harm, freed * chance)

    return [(chosen, rate(chosen)) for chosen in decision.options]
