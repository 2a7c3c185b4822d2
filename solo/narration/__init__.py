"""Events, told as prose with the dice on quieter lines."""

from collections.abc import Sequence

from solo.console.lines import Lettering, Line
from solo.engine import Game
from solo.model.events import Event
from solo.narration import dice, fights, harm, story
from solo.narration.narrator import Narrator

WORDINGS = story.WORDINGS | dice.WORDINGS | harm.WORDINGS | fights.WORDINGS


def narrate(
    events: Sequence[Event], game: Game, lettering: Lettering = "symbols", later: Sequence[Event] = ()
) -> list[Line]:
    """The lines for `events`, which with any `later` ones have just brought `game` to where it is.

    The wording varies with the game's seed and moment, and uses none of its dice. Runs of like events
    are merged, so the more that are told at once, the better they read.
    """
    narrator = Narrator(events, game, lettering, later)
    for event in narrator:
        WORDINGS[type(event)](narrator, event)
    return narrator.lines
