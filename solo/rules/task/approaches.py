"""What a pack gives a party to decide in a task: how to go about each round, and ways out of a Club."""

from msgspec.structs import replace

from solo.model import Action, Barred, Consequence, Decision, Option, Person, Score, Stake, TaskAttempt
from solo.model.content.outcomes import Choice
from solo.model.content.scenes import Approach
from solo.model.events import Chose, Complicated
from solo.odds.estimate import prospect
from solo.rules.core.rolling import CERTAIN
from solo.rules.story.choices import Menu, Pick
from solo.rules.story.needs import SECRET, lock
from solo.rules.story.outcomes import play
from solo.rules.story.text import tell, words
from solo.rules.table import Beat, Table, ask
from solo.rules.task import tokens

USUAL_WAY = Action("usual", because="Nothing else is worth its cost or its risk.", names_roller=True)
APPROACH = Action("approach", because="The tokens are worth what it costs and risks.", names_roller=True)
FACE_IT = Choice(id="face-it", label="Keep the Club")


class Adopt(Consequence, frozen=True):
    """The party goes about this round in one way. None is the usual."""

    attempt: TaskAttempt
    approach: Approach | None

    @property
    def adopted(self) -> TaskAttempt:
        """A copy of the attempt as it would then be."""
        return replace(self.attempt, approach=self.approach.id if self.approach else None)

    def apply(self, table: Table, score: Score) -> Beat[None]:
        attempt, approach = self.attempt, self.approach
        if approach:
            attempt.approach, attempt.tried = approach.id, (*attempt.tried, approach.id)
            who = best_roller(table, attempt)
            table.report(Chose(attempt.scene, approach.id, words(table, approach.label, who)))
            yield from play(table, approach.cost, who)


def begin_round(table: Table, attempt: TaskAttempt) -> None:
    for it in attempt.both:
        it.round += 1
        it.rolled = it.waited = it.freed = ()
    task = tokens.task_of(table, attempt)
    if attempt.round == 1 or not task.one_approach:
        attempt.approach, attempt.choosing = None, bool(task.all_approaches)


def rollers(table: Table, attempt: TaskAttempt) -> list[Person]:
    fight = table.world.fight
    crew = (table.world.people[id_] for id_ in attempt.crew if not (fight and fight.marker_of(id_).out))
    return [who for who in crew if tokens.may_roll(table, attempt, who)]


def best_roller(table: Table, attempt: TaskAttempt) -> Person:
    return max(rollers(table, attempt), key=lambda who: prospect(tokens.token_roll(table, attempt, who)))


def choose_approach(table: Table, attempt: TaskAttempt) -> Beat[None]:
    task, attempt.choosing = tokens.task_of(table, attempt), False
    steps = [
        tokens.step_of(task, attempt.progress[tokens.owner(attempt, it)]) for it in rollers(table, attempt)
    ]
    if not steps:
        return
    options, barred = [USUAL_WAY.option(words(table, task.usual), Adopt(attempt, None))], []
    for it in (*task.approaches, *(it for step in task.steps if step in steps for it in step.approaches)):
        reason = SECRET if it.once and it.id in attempt.tried else lock(table, it.needs)
        label = words(table, it.label, best_roller(table, (adopt := Adopt(attempt, it)).adopted))
        if reason is None:
            options.append(APPROACH.option(label, adopt, it.id))
        elif reason != SECRET:
            barred.append(Barred(APPROACH, label, reason, general=False))

    def stake(chosen: Option[Adopt]) -> Stake:
        adopted = chosen.target.adopted
        staked = tokens.token_stake(table, adopted, best_roller(table, adopted))
        return replace(staked, always=(chosen.target,))

    prompt = "How do you go about it?" if task.one_approach else "How do you go about it this round?"
    who = best_roller(table, attempt)
    decision = Decision("approach", who, prompt, options, options[0].id, False, stake, barred.copy)
    decision.scene = attempt.scene
    yield from (yield from ask(decision)).target.apply(table, CERTAIN)


def face_club(table: Table, attempt: TaskAttempt, who: Person) -> Beat[None]:
    """As the turn of someone who rolls for tokens starts."""
    if not tokens.complicated(attempt, who) or not tokens.may_roll(table, attempt, who):
        return
    task = tokens.task_of(table, attempt)
    table.report(Complicated(who))
    tell(table, task.complication, who, passing=True)
    menu = Menu(table).add(Pick(attempt.scene, it, who) for it in task.ways_out)
    if menu.options:
        menu.add([Pick(attempt.scene, FACE_IT, who)])
        taken = yield from menu.ask(
            who, f"Is there a way for {who.name} to roll without the Club?", attempt.scene, FACE_IT.id
        )
        if taken.went_well and taken.pick.choice is not FACE_IT:
            attempt.freed += (who.id,)
