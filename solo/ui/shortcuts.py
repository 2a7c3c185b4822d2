"""The rows that cut a chase or battle short."""

from solo.engine import Game
from solo.rules.fight.closing import quick_chase, why_not_quick
from solo.rules.fight.track import fight_at
from solo.ui.menu import Row
from solo.ui.screens.notes import of_quick


def shortcuts(game: Game) -> list[Row]:
    handing_over = Row("Let the computer play it out", command="auto scene", note="with a short account")
    if why_not_quick(game.table):
        return [handing_over]
    note = ", ".join(filter(None, of_quick(game, quick_chase(game.table, fight_at(game.table)))))
    return [
        Row("Settle it quickly, with one roll each (first round only)", command="quick", note=note),
        handing_over,
    ]
