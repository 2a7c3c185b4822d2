"""Token rolls and Support in a Dramatic Task, wherever it runs."""

from itertools import takewhile

from msgspec.structs import replace

from solo.base.cards import is_club
from solo.model import Consequence, Modifier, Penalties, Person, Roll, Score, Stake
from solo.model.content.scenes import Approach, Step, Task, Verdict
from solo.model.events import Acted, TaskMoved, TokensChanged
from solo.model.frames import SHARED, Progress, TaskAttempt
from solo.rules.core.answers import ROLL_FOR_TOKENS
from solo.rules.core.rolling import resolve
from solo.rules.core.support import support_roll
from solo.rules.core.traits import trait_roll
from solo.rules.story.outcomes import play
from solo.rules.story.text import tell
from solo.rules.table import Beat, Table

CLUB: Modifier = ("Complication", -2)
MOST_FOR_CROWDING = 2
USUAL_WAY = Approach(id="", label="")


def task_of(table: Table, attempt: TaskAttempt) -> Task:
    return table.content.tasks[attempt.scene].for_side(attempt.side)


def owner(attempt: TaskAttempt, who: Person) -> str:
    return SHARED if SHARED in attempt.progress else who.id


def step_of(task: Task, progress: Progress) -> Step:
    parts = task.parts
    return next(step for step in parts if step.id == progress.step) if len(parts) > 1 else parts[0]


def earned(task: Task, progress: Progress) -> int:
    """Tokens in all, those of finished steps included."""
    finished = takewhile(lambda step: step.id != progress.step, task.parts)
    return sum(step.tokens for step in finished) + progress.tokens


def standing(task: Task, attempt: TaskAttempt) -> int:
    """The tokens that count towards the task: all the rescuers', or those of whoever has fewest."""
    each = [earned(task, progress) for progress in attempt.progress.values()]
    return sum(each) if task.mode == "rescue" else min(each)


def taken(task: Task, attempt: TaskAttempt, who: Person) -> int:
    """The tokens of the step that `who` is on that are no longer to be had."""
    return standing(task, attempt) if task.mode == "rescue" else attempt.progress[owner(attempt, who)].tokens


def may_roll(table: Table, attempt: TaskAttempt, who: Person) -> bool:
    due = who.id in attempt.crew and who.id not in attempt.rolled and attempt.leader in (None, who.id)
    return due and who.standing and attempt.progress[owner(attempt, who)].state == "working"


def complicated(attempt: TaskAttempt, who: Person) -> bool:
    return is_club(who.card) and who.id not in attempt.freed


def approach_of(task: Task, step: Step, attempt: TaskAttempt) -> Approach:
    if not attempt.approach:
        return USUAL_WAY
    return next((it for it in (*task.approaches, *step.approaches) if it.id == attempt.approach), USUAL_WAY)


def _crowding(table: Table, attempt: TaskAttempt, task: Task) -> list[Modifier]:
    """More hands than an adventure was written for would make a certainty of any shared work."""
    spare = sum(map(attempt.crew.__contains__, table.world.spare_hands))
    return [("a large party", -min(spare, MOST_FOR_CROWDING))] if spare and task.mode != "each" else []


def token_roll(table: Table, attempt: TaskAttempt, who: Person, penalties: Penalties = ()) -> Roll:
    task, progress = task_of(table, attempt), attempt.progress[owner(attempt, who)]
    step = step_of(task, progress)
    approach = approach_of(task, step, attempt)
    modifiers = [("the task", task.modifier + step.modifier), ("the approach", approach.modifier), *penalties]
    modifiers += (CLUB,) if complicated(attempt, who) else ()
    modifiers += _crowding(table, attempt, task) if table.world.spare_hands else ()
    raises = max(0, step.tokens - taken(task, attempt, who) - 1 - approach.bonus)
    return trait_roll(
        table,
        who,
        approach.skills or step.skills,
        "token",
        modifiers,
        raises=raises,
        situations=task.setting,
    )


def task_support_roll(
    table: Table, attempt: TaskAttempt, who: Person, helped: Person, penalties: Penalties = ()
) -> Roll:
    task = task_of(table, attempt)
    step = step_of(task, attempt.progress[owner(attempt, helped)])
    skills = approach_of(task, step, attempt).skills or step.support or step.skills
    modifiers = (*penalties, CLUB) if complicated(attempt, who) or complicated(attempt, helped) else penalties
    return support_roll(table, who, skills, modifiers, task.setting)


def on_task(table: Table, attempt: TaskAttempt | None, who: Person) -> bool:
    """They roll for tokens, this round or next."""
    return attempt is not None and may_roll(table, replace(attempt, rolled=()), who)


class Tokens(Consequence, frozen=True):
    """A token for the success and each raise, or one lost to a Critical Failure."""

    attempt: TaskAttempt
    who: Person
    fatal: bool
    """A failure fails the task."""
    approach: Approach = USUAL_WAY
    aim = "make headway"

    @property
    def words(self) -> tuple[str, ...]:
        least = 1 + self.approach.bonus
        return (f"{least} tokens", f"{least + 1} or more") if least > 1 else ("a token", "two or more")

    def apply(self, table: Table, score: Score) -> Beat[None]:
        self._count(table, score)
        if not score.successes:
            yield from play(table, self.approach.risk, self.who)

    def _count(self, table: Table, score: Score) -> None:
        attempt, who = self.attempt, self.who
        won = score.successes and score.successes + self.approach.bonus
        task, key = task_of(table, attempt), owner(attempt, who)
        progress = attempt.progress[key]
        step, before = step_of(task, progress), taken(task, attempt, who)
        change = max(-progress.tokens, min(step.tokens - before, -1 if score.critical else won))
        tokens, progress = before + change, replace(progress, tokens=progress.tokens + change)
        table.report(TokensChanged(who, change, tokens, step.tokens, task))
        if self.fatal and not score.successes:
            progress = replace(progress, state="failed")
            table.report(TaskMoved("botched", who))
        elif tokens == step.tokens and task.mode == "rescue":
            progress, others = replace(progress, state="done"), attempt.progress.items()
            attempt.progress = {
                id_: replace(it, state="done") if it.state == "working" else it for id_, it in others
            }
        elif tokens == step.tokens and step != task.parts[-1]:
            progress = begin_step(table, task.parts[task.parts.index(step) + 1], who)
        elif tokens == step.tokens:
            progress = replace(progress, state="done")
            if attempt.side == "foes":
                table.report(TaskMoved("first", who))
            elif key != SHARED:
                table.report(TaskMoved("done", who))
        attempt.progress = attempt.progress | {key: progress}


def token_stake(table: Table, attempt: TaskAttempt, who: Person, penalties: Penalties = ()) -> Stake:
    task, fatal = task_of(table, attempt), complicated(attempt, who)
    approach = approach_of(task, step_of(task, attempt.progress[owner(attempt, who)]), attempt)
    earning = Tokens(attempt, who, fatal and table.content.rules.club_fails_task, approach)
    return Stake(token_roll(table, attempt, who, penalties), scored=(earning,))


def roll_for_tokens(table: Table, attempt: TaskAttempt, who: Person, penalties: Penalties = ()) -> Beat[None]:
    task = task_of(table, attempt)
    attempt.rolled += (who.id,)
    step = step_of(task, attempt.progress[owner(attempt, who)])
    table.report(Acted(who, ROLL_FOR_TOKENS, step.name or task.name))
    yield from resolve(table, token_stake(table, attempt, who, penalties))


def begin_step(table: Table, step: Step, who: Person | None) -> Progress:
    if step.name:
        table.report(TaskMoved("step", who, step.name))
    tell(table, step.text, who)
    return Progress(step.id)


def outraced(attempt: TaskAttempt) -> bool:
    return attempt.rivals is not None and attempt.rivals.progress[SHARED].state == "done"


def settled(table: Table, attempt: TaskAttempt) -> bool:
    """Nobody is left with anything to roll for."""
    people = table.world.people
    return (
        table.world.beaten
        or outraced(attempt)
        or not any(
            people[id_].standing and attempt.progress[owner(attempt, people[id_])].state == "working"
            for id_ in attempt.crew
        )
    )


def passed(task: Task, progress: Progress) -> bool:
    enough = task.enough is not None and progress.state != "failed" and earned(task, progress) >= task.enough
    return progress.state == "done" or enough


def did_well(task: Task, progress: Progress) -> bool:
    return (
        progress.state != "failed" and progress.tokens > 0
        if task.mode == "rescue"
        else passed(task, progress)
    )


def task_verdict(task: Task, attempt: TaskAttempt) -> Verdict:
    if task.mode == "rescue":
        return "success" if standing(task, attempt) >= (task.enough or task.parts[0].tokens) else "failure"
    return "success" if all(passed(task, progress) for progress in attempt.progress.values()) else "failure"
