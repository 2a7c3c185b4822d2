"""One person's choices in a Dramatic Task, alone or in a fight."""

from collections.abc import Sequence
from math import ceil

from msgspec.structs import replace

from solo.ai.chances import botch, successes
from solo.ai.task.best_play import MOST_BENNIES, Terms, Way, plan_for
from solo.base.cards import is_joker
from solo.model import ANY, Person, Result, Roll, TaskAttempt
from solo.model.content.effects import Effect
from solo.model.content.scenes import Task
from solo.odds.estimate import prospect
from solo.odds.tasks import CLUB, JOKER, PLAIN
from solo.rules.core.bennies import bennies
from solo.rules.table import Table
from solo.rules.task import tokens

MOST_TOKENS, MOST_TURNS = 12, 16
"""A longer task is planned as a scale model of itself."""
SHARING = ("pool", "rescue")
BENNIES_A_TURN = 2
"""So many of a friend's are as good as another roll."""
SUPPORT_EACH = 0.7
DIE_STEP = 0.6
"""A die type, in points on a roll."""
TOKENS_A_POINT = 0.22
"""What +1 on a token roll earns."""


def terms_of(table: Table, task: Task, roll: Roll, needed: int, price: float) -> Terms:
    total = sum(step.tokens for step in task.parts)
    planned, rules = min(total, MOST_TOKENS), table.content.rules
    spare = max(0, total - task.enough) * planned // total if task.enough else 0
    credit = 0.4 if task.grades or task.counter or task.enough else 0.01
    return Terms(
        roll.roller, needed, planned, spare, credit, round(price, 2),
        rules.club_fails_task, rules.jokers_wild and roll.who.wild_card,
    )  # fmt: skip


def help_for(task: Task, people: int) -> int:
    """The Support that a leader can count on."""
    return min(3, round(SUPPORT_EACH * (people - 1))) if task.mode == "lead" else 0


def _card_of(attempt: TaskAttempt, who: Person) -> int:
    return CLUB if tokens.complicated(attempt, who) else JOKER if is_joker(who.card) else PLAIN


def _usual_roll(table: Table, attempt: TaskAttempt, who: Person) -> Roll:
    """Without this round's card or Support."""
    roll = tokens.token_roll(table, attempt, who)
    return replace(roll, modifier=roll.modifier - _card_of(attempt, who) - who.support)


def _rivals_need(table: Table, attempt: TaskAttempt) -> int:
    """The rounds after this one that the other side of a race is likely to leave."""
    ours = table.world.fight.attempt if table.world.fight else table.world.top
    if not isinstance(ours, TaskAttempt) or not ours.rivals:
        return ANY
    theirs = ours if attempt.side == "foes" else ours.rivals
    task, people = tokens.task_of(table, theirs), [table.world.people[id_] for id_ in theirs.crew]
    rolls = (tokens.token_roll(table, theirs, it) for it in people if tokens.on_task(table, theirs, it))
    pace = sum(sum(successes(roll, 3)) for roll in rolls) + TOKENS_A_POINT * help_for(task, len(people))
    wanted = sum(step.tokens for step in task.parts) - tokens.standing(task, theirs)
    return int(wanted / pace) if pace else ANY


class TaskJudge:
    """Each method gives what an option adds to the chance of success, less the Bennies that it costs."""

    def __init__(self, table: Table, attempt: TaskAttempt, who: Person, price: float) -> None:
        task, people = tokens.task_of(table, attempt), table.world.people
        crew = [people[id_] for id_ in attempt.crew if people[id_].standing]
        self.card = _card_of(attempt, who)
        self.help = help_for(task, len(crew))
        # Where all earn for all, the turns to come are mostly other people's.
        usual = replace(attempt, approach=None, rolled=())
        sharing = [it for it in crew if tokens.may_roll(table, usual, it)] if task.mode in SHARING else []
        rolls = sorted((_usual_roll(table, usual, it) for it in sharing or [who]), key=prospect)
        roll = rolls[len(rolls) * 2 // 3]
        self.plan = plan_for(terms_of(table, task, roll, roll.target - roll.modifier - self.help, price))

        turns = min(task.rounds - attempt.round, _rivals_need(table, attempt))
        if task.mode in SHARING:
            turns = turns * len(crew) + sum(it is not who and it.id not in attempt.rolled for it in crew)
            turns += min(turns, sum(it.bennies for it in sharing if it is not who)) // BENNIES_A_TURN
        progress = attempt.progress[tokens.owner(attempt, who)]
        self.bonus = tokens.approach_of(task, tokens.step_of(task, progress), attempt).bonus
        have = tokens.standing(task, attempt) if task.mode == "rescue" else tokens.earned(task, progress)
        wanted = max(1, sum(step.tokens for step in task.parts) - have)
        scale = max(1, wanted / MOST_TOKENS, turns / MOST_TURNS)
        self.turns, self.wanted = round(turns / scale), min(ceil(wanted / scale), MOST_TOKENS)
        self.bennies = min(bennies(table, who), MOST_BENNIES)

    def roll(self, roll: Roll) -> float:
        turns, wanted, bennies = self.turns, self.wanted, self.bennies
        rolled = self.plan.rolling(
            turns, wanted, bennies, roll.target - roll.modifier, self.card == CLUB, 0, self._way(roll)
        )
        return rolled - self.plan.waiting(turns, wanted, bennies)

    def _way(self, roll: Roll) -> Way | None:
        way = Way(roll.roller, self.bonus)
        return None if way == (self.plan.terms.roller, 0) else way

    def way_out(self) -> float:
        """Of being rid of a Club."""
        plain, club = (self.plan.keeping(self.turns, self.wanted, self.bennies, it) for it in (PLAIN, CLUB))
        return plain - club

    def support(self, roll: Roll) -> float:
        turns, wanted, bennies = self.turns + 1, self.wanted, self.bennies
        token = self.plan.waiting(turns, wanted - 1, bennies) - self.plan.waiting(turns, wanted, bennies)
        return (sum(successes(roll)) - 2 * botch(roll)) * TOKENS_A_POINT * token

    def boost(self, roll: Roll, effects: Sequence[Effect]) -> float:
        """A power is like Support that counts in every round that is left."""
        share = DIE_STEP if all(it.modifies == "die" for it in effects) else 1
        return self.support(roll) * share * (self.turns + 1)

    def reroll(self, result: Result, roll: Roll, paid: bool) -> float:
        turns, wanted, club = self.turns, self.wanted, self.card == CLUB
        earned, needed = (
            min(result.successes and result.successes + self.bonus, wanted),
            roll.target - roll.modifier,
        )
        again = self.plan.rolling(turns, wanted, self.bennies - paid, needed, club, earned, self._way(roll))
        return again - self.plan.stopping(turns, wanted, self.bennies, club, earned)

    def redraw(self) -> float:
        turns, wanted, bennies = self.turns, self.wanted, self.bennies
        kept = self.plan.keeping(turns, wanted, bennies, self.card)
        return self.plan.drawing(turns, wanted, bennies - 1, self.card) - kept
