"""Foes who work at a Dramatic Task of their own, in a race with the party's."""

from solo.model import SHARED, Person, TaskAttempt
from solo.model.content.scenes import Race
from solo.model.frames import Progress
from solo.rules.core.bennies import opening_pool
from solo.rules.story.party import create, number_apart, numbered
from solo.rules.table import Table
from solo.rules.task import tokens


def open_race(table: Table, id_: str) -> TaskAttempt | None:
    """In a fight the rivals are among its foes. Otherwise they come for the task."""
    world, task = table.world, table.content.tasks[id_]
    if not (race := task.race):
        return None
    foes = (
        [who for who in world.people.values() if who.side == "foes"] if world.fight else _bring(table, race)
    )
    crew = tuple(who.id for who in foes if who.character in race.crew)
    start = Progress(task.for_side("foes").parts[0].id)
    return TaskAttempt(id_, crew, {SHARED: start}, side="foes") if crew else None


def _bring(table: Table, race: Race) -> list[Person]:
    foes = [create(table, numbered(table, id_), id_, "foes", guest=True) for id_ in race.crew]
    number_apart(foes, {who.name for who in table.world.members})
    table.world.pool = opening_pool(table)
    return foes


def next_up(table: Table, attempt: TaskAttempt) -> TaskAttempt | None:
    """The side whose turn it is outside a fight: the one whose rollers hold the highest card goes first."""
    if not attempt.rivals:
        return attempt if attempt.order else None

    def best_card(side: TaskAttempt) -> int:
        crew = (table.world.people[id_] for id_ in side.crew)
        return max((who.card or 0 for who in crew if tokens.on_task(table, side, who)), default=0)

    return max((side for side in attempt.both if side.order), key=best_card, default=None)
