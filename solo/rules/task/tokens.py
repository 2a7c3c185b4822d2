"""Token rolls and Support in a Dramatic Task, wherever it runs."""

from msgspec.structs import replace

from solo.model.cards import is_club
from solo.model.content.scenes import Step, Task, Verdict
from solo.model.events import Acted, Complicated, TaskMoved, TokensChanged
from solo.model.frames import SHARED, Effort, Progress
from solo.model.people import Person
from solo.model.rolls import Haste, Roll
from solo.model.sheet import Modifier
from solo.rules.core.rolling import make
from solo.rules.core.traits import best_roll
from solo.rules.story.text import tell
from solo.rules.table import Beat, Table

CLUB: Modifier = ("Complication", -2)


def owner(effort: Effort, who: Person) -> str:
    return SHARED if SHARED in effort.progress else who.id


def step_of(task: Task, progress: Progress) -> Step:
    return next(step for step in task.parts if step.id == progress.step)


def earned(task: Task, progress: Progress) -> int:
    """Tokens in all, those of finished steps included."""
    parts = task.parts
    return sum(step.tokens for step in parts[: parts.index(step_of(task, progress))]) + progress.tokens


def may_roll(table: Table, effort: Effort, who: Person) -> bool:
    return (
        who.id in effort.crew
        and who.standing
        and who.id not in effort.rolled
        and effort.leader in (None, who.id)
        and effort.progress[owner(effort, who)].state == "working"
    )


def token_roll(table: Table, effort: Effort, who: Person, haste: Haste = ()) -> Roll:
    task, progress = table.content.tasks[effort.scene], effort.progress[owner(effort, who)]
    step = step_of(task, progress)
    modifiers = [("the task", task.modifier + step.modifier), *haste, *[CLUB] * is_club(who.card)]
    raises = step.tokens - progress.tokens - 1
    return best_roll(table, who, step.skills, "token", modifiers, raises=raises, situations=task.situations)


def task_support_roll(table: Table, effort: Effort, who: Person, helped: Person, haste: Haste = ()) -> Roll:
    task = table.content.tasks[effort.scene]
    step = step_of(task, effort.progress[owner(effort, helped)])
    modifiers = [*haste, *[CLUB] * (is_club(who.card) or is_club(helped.card))]
    skills = step.support or step.skills
    return best_roll(
        table, who, skills, "support", modifiers, raises=1, situations=(*task.situations, "support")
    )


def warn_of_club(table: Table, effort: Effort, who: Person) -> None:
    if is_club(who.card) and may_roll(table, effort, who):
        table.report(Complicated(who))
        tell(table, table.content.tasks[effort.scene].complication, who)


def roll_for_tokens(table: Table, effort: Effort, who: Person, haste: Haste = ()) -> Beat[None]:
    task, key = table.content.tasks[effort.scene], owner(effort, who)
    progress = effort.progress[key]
    step = step_of(task, progress)
    effort.rolled += (who.id,)
    table.report(Acted(who, "token", step.name or task.name))
    result = yield from make(table, token_roll(table, effort, who, haste))
    tokens = (
        max(0, progress.tokens - 1)
        if result.critical
        else min(step.tokens, progress.tokens + result.successes)
    )
    table.report(TokensChanged(who, tokens - progress.tokens, tokens, step.tokens, task.things))
    progress = replace(progress, tokens=tokens)
    if not result.successes and is_club(who.card) and table.content.rules.club_fails_task:
        progress = replace(progress, state="failed")
        table.report(TaskMoved("botched", who))
    elif tokens == step.tokens and step != task.parts[-1]:
        progress = begin_step(table, task.parts[task.parts.index(step) + 1], who)
    elif tokens == step.tokens:
        progress = replace(progress, state="done")
        if key != SHARED:
            table.report(TaskMoved("done", who))
    effort.progress = effort.progress | {key: progress}


def begin_step(table: Table, step: Step, who: Person | None) -> Progress:
    if step.name:
        table.report(TaskMoved("step", who, step.name))
    tell(table, step.text, who)
    return Progress(step.id)


def settled(table: Table, effort: Effort) -> bool:
    """Nobody is left with anything to roll for."""
    people = table.world.people
    return table.world.beaten or not any(
        people[id_].standing and effort.progress[owner(effort, people[id_])].state == "working"
        for id_ in effort.crew
    )


def passed(task: Task, progress: Progress) -> bool:
    enough = task.enough is not None and progress.state != "failed" and earned(task, progress) >= task.enough
    return progress.state == "done" or enough


def task_verdict(task: Task, effort: Effort) -> Verdict:
    return "success" if all(passed(task, progress) for progress in effort.progress.values()) else "failure"
