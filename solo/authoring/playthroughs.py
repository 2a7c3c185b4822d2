"""The games that a pack keeps, to see that they still end as they should."""

from collections import deque
from collections.abc import Callable

from solo.base import cards
from solo.campaign import mapped
from solo.engine import Game, Start
from solo.model import Content, Decision, Luck, Option, SoloError, listed, slug
from solo.model.events import Chose, Event
from solo.packs.problems import Fault, clipped, hint
from solo.rules.story.choices import Pick
from solo.rules.story.needs import holds
from solo.rules.story.values import held

LONGEST_GAME = 5_000


class Answers:
    def __init__(self, written: tuple[str, ...]) -> None:
        self.left = deque(":".join(map(slug, answer.split(":"))) for answer in written)
        self.offered: set[str] = set()
        """The options that the next answer has waited through."""
        self.passed: Decision | None = None
        """The first choice in the story that it has."""

    def give(self, decision: Decision) -> Option:
        if self.left and (option := decision.find(self.left[0]) or decision.find(f"do:{self.left[0]}")):
            self.left.popleft()
            self.offered.clear()
            self.passed = None
            return option
        if decision.kind in ("place", "choice") and not self.passed:
            self.passed = decision
        self.offered.update(option.id for option in decision.options)
        return decision.find(decision.default or "") or decision.options[0]

    def skip_unasked(self, events: list[Event], given: Option | None) -> None:
        """A choice with no alternative is taken without asking, yet its author may well have listed it."""
        chosen = [event.choice for event in events if isinstance(event, Chose)]
        for choice in chosen[1:] if given and isinstance(given.target, Pick) else chosen:
            if self.left and self.left[0] == choice:
                self.left.popleft()


def play_through(content: Content, id_: str, note: Callable[[list[Event]], None]) -> Fault | None:
    """What went wrong with a playthrough, if anything did. `note` is shown its events."""
    script, keys = content.playthroughs[id_], ("playthroughs", id_)
    luck = Luck(script.seed, dice=script.dice, cards=tuple(map(cards.parse, script.cards)))
    answers = Answers(script.answers)
    try:
        start = Start(
            script.play, script.at, script.flags, script.items, counters=tuple(script.counters.items())
        )
        game = Game.start(mapped(content, start, script.seed), start, luck, quiet=True)
        given = None
        for _ in range(LONGEST_GAME):
            note(game.events)
            answers.skip_unasked(game.events, given)
            if not game.decision or not (script.ending or answers.left):
                break
            given = answers.give(game.decision)
            game.choose(given.id)
    except SoloError as error:
        return Fault(keys, str(error))
    except Exception as error:  # The author is owed the rest of the report.
        return Fault(keys, f"This game met a fault in solo itself: {error!r}.")
    ending = game.world.ending
    how = f"ended in `{ending}`" if ending else f"had not ended after {LONGEST_GAME:,} decisions"
    if answers.left:
        stuck, at = answers.left[0], len(script.answers) - len(answers.left)
        message = f"`{clipped(stuck)}` was not on offer when its turn came, and the game {how}."
        if passed := answers.passed:
            ids = listed([f"`{it.id}`" for it in passed.options if not it.minor])
            message += f" The next choice, at `{passed.scene}`, offered {clipped(ids, 400)}."
        return Fault((*keys, "answers", at), message + hint(stuck, answers.offered, most=0))
    if script.ending and ending != script.ending:
        return Fault((*keys, "ending"), f"The game {how}, and should end in `{script.ending}`.")
    if not holds(game.table, script.expect):
        return Fault((*keys, "expect"), f"This did not hold at the end, with {_state(game)}.")
    return None


def _state(game: Game) -> str:
    counters = [f"{name} {held(game.table, name)}" for name in sorted(game.content.counters_kept)]
    flags = f"the flags {listed(sorted(game.world.flags))}" if game.world.flags else "no flags"
    return clipped(", ".join([f"coin {game.world.coin}", *counters, f"and {flags}"]), 600)
