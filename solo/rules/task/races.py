"""Foes who work at a Dramatic Task of their own, in a race with the party's."""

from solo.model import SHARED, TaskAttempt
from solo.model.frames import Progress
from solo.rules.core.bennies import opening_pool
from solo.rules.story.growth import bring
from solo.rules.story.party import number_apart
from solo.rules.story.rivalry import rival_of
from solo.rules.table import Table
from solo.rules.task import tokens


def open_race(table: Table, id_: str) -> TaskAttempt | None:
    """In a fight the rivals are among its foes. Otherwise they come for the task."""
    world, task = table.world, table.content.tasks[id_]
    if not (race := task.race):
        return None
    rival = rival_of(table.content, world) if race.rival else None
    ids = rival.crew if rival else race.crew
    if world.fight:
        foes = [who for who in world.people.values() if who.side == "foes" and who.character in ids]
    else:
        foes = [bring(table, it, "foes", race.rival) for it in ids]
        number_apart(foes, {who.name for who in world.members})
        world.pool = opening_pool(table) if foes else 0
    start = Progress(task.for_side("foes").parts[0].id)
    return TaskAttempt(id_, tuple(who.id for who in foes), {SHARED: start}, side="foes") if foes else None


def next_up(table: Table, attempt: TaskAttempt) -> TaskAttempt | None:
    """The side whose turn it is outside a fight: the one whose rollers hold the highest card goes first."""
    if not attempt.rivals:
        return attempt if attempt.order else None

    def best_card(side: TaskAttempt) -> int:
        crew = (table.world.people[id_] for id_ in side.crew)
        return max((who.card or 0 for who in crew if tokens.on_task(table, side, who)), default=0)

    return max((side for side in attempt.both if side.order), key=best_card, default=None)
