"""One run told in full, with every answer."""

from solo.console.basic import Console
from solo.model.events import Event
from solo.narration import narrate
from solo.playtest.runs import Trial, steps
from solo.rules.core.answers import KEEP


def tell_run(trial: Trial, seed: int, console: Console) -> None:
    untold: list[Event] = []
    for game, decision, chosen in steps(trial, seed, quiet=False):
        # The narration already shows what came of a routine answer, or of keeping a roll.
        usual = decision and chosen and chosen.id == decision.default
        if decision and chosen and not (usual and (decision.routine or chosen.action is KEEP)):
            console.show(narrate(untold, game, console.lettering))
            console.say(f"> {decision.actor.name}: {chosen.label}", tone="quiet")
            untold = []
        untold += game.events
    console.show(narrate(untold, game, console.lettering))
    console.say(f"Outcome: {game.world.ending}. Seed: {seed}.", gap=True)
