"""Random play that favours what it has not seen.

Every other game picks up from a decision of an earlier one, close to something unseen, and the dice lean
for or against the party. So a game can be played again only after those before it, from the same first seed.
"""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from solo.authoring.flow import Flow, table_of
from solo.campaign import mapped
from solo.engine import Game, Start, Stuck
from solo.model import Decision, Luck, Option, Person
from solo.model.content.outcomes import Needs
from solo.model.content.walk import choices_in
from solo.model.events import Chose, Ended, Event, Overtaken, RolePlayed, SceneClosed, SceneOpened, SetOut
from solo.packs.draft import Draft
from solo.packs.problems import Keys
from solo.rules.journey.places import DEAD_END, GIVE_UP, REST
from solo.rules.journey.trade import SELL
from solo.rules.task.approaches import Adopt

LONGEST_GAME = 1_500
"""Decisions. A game that runs on is left, and is no failure: a random walk can be very long."""
PATIENCE = 150
"""Decisions at a place with no open route, before it counts as a dead end."""


class LeaningLuck(Luck):
    """Dice rolled twice, keeping the better for the party or the worse, so that rare results come sooner."""

    lean: int = 0

    def die(self, sides: int, who: Person | None, what: str) -> int:
        if not self.lean or who is None:
            return super().die(sides, who, what)
        keep = max if (who.side == "party") == (self.lean > 0) else min
        return keep(super().die(sides, who, what), super().die(sides, who, what))


class Failure(NamedTuple):
    seed: int
    keys: Keys
    message: str


class Bookmark(NamedTuple):
    game: Game
    trail: tuple[str, ...]
    scene: str
    options: list[str]


class Explorer:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.content = content = draft.content
        self.starts = [id_ for id_ in content.adventures if draft.owns(("adventures", id_))]
        self.starts = self.starts or list(content.adventures)
        self.decisions = self.failed_games = 0
        self.failures: dict[Keys, Failure] = {}
        self.met: set[str] = set()
        self.chosen: set[tuple[str, str]] = set()
        self.trail: list[str] = []
        """The latest game, step by step."""
        self._leads = Flow(content).leads
        self._tries: Counter[tuple[str, str]] = Counter()
        self._bookmarks: dict[tuple[str, ...], Bookmark] = {}
        self._played = 0
        self._overdue: set[str] = set()
        self._where: Keys = ()
        waits = (entry.after_days or 0 for _, entry in draft.entries if isinstance(entry, Needs))
        self._longest_wait = 24 * max(waits, default=0)

    def play(self, seed: int) -> None:
        whim = Luck(~seed)
        luck = LeaningLuck(seed, lean=(1, 1, 0, -1)[whim.pick(4)])
        self._played += 1
        try:
            game = self._begin(luck, whim)
            self._play_on(game, whim)
            self._overdue |= {game.world.adventure} if game.world.overdue else set()
            if game.world.ending == DEAD_END:
                self._fail(seed, "Random play ran into a dead end here: there was no way on.")
        except Stuck as error:
            self._fail(seed, f"Random play met a loop with no decision. {error}")
        except Exception as error:  # The author is owed the seed and the rest of the report.
            self._fail(seed, f"Random play met a fault in solo itself near here: {error!r}.")

    def note(self, events: list[Event]) -> None:
        """Count what a game has seen."""
        for event in events:
            if isinstance(event, Chose):
                self.chosen.add((event.scene, event.choice))
            elif isinstance(event, Ended) or (isinstance(event, SceneOpened) and event.what != "adventure"):
                self.met.add(event.id)
                if event.id != DEAD_END and event.id in self.content.story:
                    self._where = table_of(self.content, event.id), event.id
            if step := _step(event):
                self.trail.append(step)

    def never_reached(self) -> dict[str, list[str]]:
        content = self.content
        own = [id_ for id_ in content.story if self.draft.owns((table_of(content, id_), id_))]
        return {
            "scenes": [id_ for id_ in own if id_ not in self.met and id_ not in content.endings],
            "choices": [
                f"{id_}:{choice.id}"
                for id_ in own
                for choice in choices_in(content.story[id_])
                if (id_, choice.id) not in self.chosen
            ],
            "endings": [id_ for id_ in own if id_ not in self.met and id_ in content.endings],
        }

    def _fail(self, seed: int, message: str) -> None:
        self.failed_games += 1
        self.failures.setdefault(self._where, Failure(seed, self._where, message))

    def _begin(self, luck: Luck, whim: Luck) -> Game:
        marks = next(filter(None, self._promising()), None) if self._played % 2 == 0 else None
        if marks:
            mark = marks[whim.pick(len(marks))]
            self.trail, self._where = list(mark.trail), (table_of(mark.game.content, mark.scene), mark.scene)
            return mark.game.fork(luck)
        adventure = self.starts[self._played // 2 % len(self.starts)]
        self.trail, self._where = [], ("adventures", adventure)
        content = mapped(self.content, Start(adventure), luck.seed)
        game = Game.start(content, Start(adventure), luck, quiet=True)
        self.note(game.events)
        return game

    def _promising(self) -> Iterator[list[Bookmark]]:
        """Decisions with an option never taken; failing those, near a scene never met; failing those, any."""
        marks = list(self._bookmarks.values())
        yield [mark for mark in marks if any(not self._tries[mark.scene, id_] for id_ in mark.options)]
        yield [mark for mark in marks if self._near_the_unseen(mark.scene)]
        yield marks

    def _near_the_unseen(self, scene: str) -> bool:
        for step in self._leads.get(scene, ()):
            onward = () if step in self.content.places else self._leads[step]
            if not self.met.issuperset((step, *onward)):
                return True
        return False

    def _play_on(self, game: Game, whim: Luck) -> None:
        lingered: Counter[object] = Counter()
        adventure = game.world.adventure
        deadline = self.content.adventures[adventure].deadline
        dawdling = deadline and adventure not in self._overdue and not whim.pick(10)
        for _ in range(LONGEST_GAME):
            if not (decision := game.decision):
                return
            self.decisions += 1
            if decision.kind not in ("place", "choice") and not isinstance(decision.options[0].target, Adopt):
                answer = _tactic(decision, whim)
            elif dawdling and not game.world.overdue and (rest := decision.find("rest")):
                answer = rest
            elif GIVE_UP in decision.options and lingered[decision.scene] >= PATIENCE:
                self._where, answer = ("places", decision.scene), GIVE_UP
            else:
                shut_in = GIVE_UP in decision.options
                lingered[decision.scene] += shut_in and game.world.hours >= self._longest_wait
                answer = self._least_tried(game, decision, whim)
            try:
                game.choose(answer.id)
            finally:
                self.note(game.events)

    def _least_tried(self, game: Game, decision: Decision, whim: Luck) -> Option:
        scene = decision.scene
        options = [option for option in decision.options if not option.minor and option != GIVE_UP]
        ids = [option.id for option in options]
        # A party that is short of time gets no further, so an earlier visit is the better one to go back to.
        known = self._bookmarks.get((scene, *ids))
        if known is None or game.world.hours < known.game.world.hours:
            self._bookmarks[scene, *ids] = Bookmark(game.fork(game.luck), tuple(self.trail), scene, ids)
        # Idling as often as travelling would lose most games to the deadline.
        rare = {REST: 6, SELL: 3}
        tries = [self._tries[scene, option.id] * rare.get(option.action, 1) for option in options]
        fewest = [option for option, count in zip(options, tries, strict=True) if count == min(tries)]
        pool = options if min(tries) and not whim.pick(4) else fewest
        answer = pool[whim.pick(len(pool))]
        self._tries[scene, answer.id] += 1
        return answer


def _tactic(decision: Decision, whim: Luck) -> Option:
    """Mostly what a player would do, since the story beyond a scene is seen only by those who survive it."""
    if not whim.pick(8):
        return decision.options[whim.pick(len(decision.options))]
    return decision.find(decision.default or "") or decision.options[0]


def _step(event: Event) -> str | None:
    match event:
        case SceneOpened():
            return f"{event.what} {event.id}"
        case SetOut():
            return f"route {event.route}"
        case Chose():
            return f"  chose {event.choice}"
        case RolePlayed():
            return f"  {event.role}: {event.grade.replace('_', ' ')}"
        case SceneClosed():
            return f"  {event.verdict}"
        case Overtaken():
            return event.by
        case Ended():
            return f"ending {event.id}"
    return None
