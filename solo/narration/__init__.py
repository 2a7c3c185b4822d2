"""Events, told as prose with the dice on quieter lines."""

from collections.abc import Sequence

from solo.console.lines import Lettering, Line
from solo.engine import Game
from solo.narration import dice, fights, harm, story
from solo.narration.narrator import Happening, Narrator

WORDINGS = story.WORDINGS | dice.WORDINGS | harm.WORDINGS | fights.WORDINGS


def narrate(
    events: Sequence[Happening],
    game: Game,
    lettering: Lettering = "symbols",
    later: Sequence[Happening] = (),
    told: Sequence[str] = (),
) -> list[Line]:
    """The lines for `events`, which with any `later` ones have just brought `game` to where it is.

    The wording varies with the game's seed and moment, uses none of its dice, and avoids what the scene has
    `told` so far. Runs of like events are merged, so the more that are told at once, the better they read.
    """
    narrator = Narrator(events, game, lettering, later, told)
    for event in narrator:
        WORDINGS[type(event)](narrator, event)
    return narrator.lines
