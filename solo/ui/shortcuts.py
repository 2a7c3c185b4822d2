"""The rows that cut a chase or battle short."""

from solo.engine import Game
from solo.rules.fight.closing import quick_chase, why_not_quick
from solo.rules.fight.track import fight_at
from solo.ui.menu import Row
from solo.ui.screens.stakes import chance


def shortcuts(game: Game) -> list[Row]:
    handing_over = Row("Let the computer play it out", command="auto scene", note="with a short account")
    if why_not_quick(game.table):
        return [handing_over]
    rolls = quick_chase(game.table, fight_at(game.table)).rolls(game.table)
    each = ", ".join(f"{roll.who.name} {chance(roll)}" for roll in rolls)
    return [Row("Settle it with one roll each (a Quick Encounter)", command="quick", note=each), handing_over]
