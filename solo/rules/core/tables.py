"""Rolling on a pack's tables."""

from solo.model import Dice, Person
from solo.model.content.rulebook import Row
from solo.model.events import TableRolled
from solo.rules.table import Table


def total_of(table: Table, dice: Dice, who: Person | None, what: str) -> int:
    """Dice that do not ace."""
    return sum(table.chance.die(sides, who, what) for sides in dice.sides) + dice.bonus


def consult(table: Table, table_id: str, who: Person | None, victim: str) -> Row:
    chart = table.content.tables[table_id]
    faces = tuple(table.chance.die(sides, who, chart.name) for sides in chart.dice.sides)
    row = next(row for row in chart.rows if sum(faces) + chart.dice.bonus in row.rolls)
    table.report(TableRolled(table_id, chart.name, faces, row.name, victim))
    return consult(table, row.table, who, victim) if row.table else row
