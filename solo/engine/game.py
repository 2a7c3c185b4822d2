"""A game in progress."""

from collections.abc import Callable, Sequence
from hashlib import blake2b

import msgspec
from msgspec.structs import replace

from solo.base import cards
from solo.engine.record import CARD, Answer, Face, Record, Tape
from solo.model import Action, Content, Cue, Decision, Option, SoloError, UsageError, World
from solo.model.chance import Luck, Wanted
from solo.model.events import Event
from solo.rules.start import Start, empty_world, gather
from solo.rules.table import Beat, Table

MOST_RETURNS = 200
"""How often one place or scene may open between two decisions."""
MOST_BEATS = 20_000
"""Between two decisions."""
FACE, DRAWN = Action("face"), Action("card")


class IllegalAnswer(UsageError):
    """The answer is not among the options. The game is as it was."""


class Stuck(SoloError):
    """The pack's scenes go round and round without asking anything."""


class Game:
    """Read `decision`, answer with `choose`, and stop when `decision` is None and `world.ending` is set.

    `events` holds what happened on the way to the current decision. A `quiet` game tells no pack text.
    """

    decision: Decision | None
    drifted = False
    """On restoring: the rules or the pack have changed, so this is not quite the moment that was saved."""

    def __init__(self, content: Content, world: World, luck: Luck, quiet: bool = False) -> None:
        """Use `start`, `restore` or `fork`."""
        from solo.rules.flow import next_beat  # Late, since the title menu needs no rules.

        self.content, self.luck, self._next_beat = content, luck, next_beat
        self.events: list[Event] = []
        self._tape = Tape(luck)
        self.table = Table(content, world, self._tape, None if quiet else luck.seed)
        self._checkpoint = world
        self._answers: list[Answer] = []
        self._beat: Beat[None] | None = None
        self._wanted: Wanted | None = None

    @classmethod
    def start(cls, content: Content, start: Start, luck: Luck, quiet: bool = False) -> "Game":
        game = cls(content, empty_world(content, start), luck, quiet)
        gather(game.table, start)
        game.events = game.table.events[:]
        game._run(None)
        return game

    @classmethod
    def restore(cls, content: Content, record: Record, quiet: bool = False) -> "Game":
        """`events` then holds the beat so far. Answers that no longer fit are asked for again."""
        game = cls(content, record.checkpoint, replace(record.luck), quiet)
        game._replay(record.faces, record.answers)
        game.drifted = game._digest() != record.digest
        return game

    def fork(self, luck: Luck) -> "Game":
        """A quiet copy at this very decision, whose dice from here on are `luck`'s."""
        game = Game(self.content, self._checkpoint, luck, quiet=True)
        game._replay(self._tape.faces, self._answers)
        return game

    def record(self) -> Record:
        faces, answers = tuple(self._tape.faces), tuple(self._answers)
        return Record(self._checkpoint, faces, answers, replace(self.luck), self._digest())

    @property
    def world(self) -> World:
        return self.table.world

    @property
    def moment(self) -> tuple[int, int]:
        """The beat, and the answers given in it: the same however the game got here."""
        return self.table.world.beat, len(self._answers)

    def choose(self, option_id: str) -> list[Event]:
        decision = self.decision
        chosen = decision.find(option_id) if decision else None
        if not decision or not chosen:
            raise IllegalAnswer(f"{option_id} is not an option." if decision else "The game is over.")
        self.events = []
        if self._wanted:
            self._again([*self._tape.faces, chosen.target])
        else:
            self._answers.append((decision.kind, decision.actor.id, chosen.id))
            self._run(chosen)
        return self.events

    def amend(self, change: Callable[[World], None]) -> list[Event]:
        """Change the world as the beat began, and go back to its first decision, on the same faces."""
        checkpoint = self._checkpoint.copy()
        change(checkpoint)
        self._checkpoint, self.events = checkpoint, []
        self._replay(self._tape.faces, ())
        return self.events

    def set_luck(self, luck: Luck) -> list[Event]:
        """Take all further dice and cards from `luck`, one that the player was about to throw included."""
        self.luck = self._tape.source = luck
        self.events = []
        if self._wanted:
            self._again(self._tape.faces)
        return self.events

    def _again(self, faces: Sequence[Face]) -> None:
        """A rule cannot be resumed past a die that it was refused, so its beat is replayed instead."""
        told = len(self.table.events)
        self._replay(faces, self._answers)
        del self.events[:told]

    def _replay(self, faces: Sequence[Face], answers: Sequence[Answer]) -> None:
        self.table.world = self._checkpoint.copy()
        self._begin(faces)
        self._run(None, list(reversed(answers)))
        self._tape.drop_the_rest()

    def _begin(self, faces: Sequence[Face] = ()) -> None:
        table, self._answers, self._beat = self.table, [], None
        self._tape.rewind(faces)
        table.events.clear()
        table.triggered.clear()
        if not table.world.ending:
            table.world.beat += 1
            self._beat = self._next_beat(table)

    def _run(self, answer: Option | None, recorded: list[Answer] | None = None) -> None:
        """Play on to the next decision that `recorded` does not answer, or to the end."""
        table = self.table
        opened: dict[str, int] = {}
        last_beat = table.world.beat + MOST_BEATS
        self._wanted = self.decision = None
        while True:
            told = len(table.events)
            try:
                decision = self._beat and self._beat.send(answer)  # type: ignore[arg-type]
            except StopIteration:
                decision = None
            except Wanted as wanted:
                self._wanted, decision = wanted, self._throw_your_own(wanted)
            self.events += table.events[told:]
            if decision:
                if not recorded or not (answer := self._recall(decision, recorded.pop())):
                    self.decision = decision
                    return
                continue
            answer = recorded = None
            if table.world.stack and isinstance(cue := table.world.stack[-1], Cue):
                opened[cue.id] = opened.get(cue.id, 0) + 1
                if opened[cue.id] > MOST_RETURNS:
                    raise Stuck(f"The pack {self.content.pack.id} goes round in circles at {cue.id}.")
            if table.world.beat > last_beat:
                raise Stuck(
                    f"The pack {self.content.pack.id} goes on for ever: look at its resources and `daily`."
                )
            self._checkpoint = table.world.copy()
            self._begin()
            if not self._beat:
                return

    def _recall(self, decision: Decision, answer: Answer) -> Option | None:
        chosen = decision.find(answer[2]) if answer[:2] == (decision.kind, decision.actor.id) else None
        if chosen:
            self._answers.append(answer)
        return chosen

    def _throw_your_own(self, wanted: Wanted) -> Decision:
        purpose = f"{wanted.who.name}, {wanted.what}" if wanted.who else wanted.what.capitalize()
        if wanted.sides:
            faces = [Option(str(n), str(n), FACE, (wanted.sides, n)) for n in range(1, wanted.sides + 1)]
            return Decision("die", self.world.leader, f"{purpose}: roll a d{wanted.sides}.", faces)
        codes = [Option(cards.code(card), cards.code(card), DRAWN, (CARD, card)) for card in wanted.cards]
        return Decision("card", self.world.leader, f"{purpose}: draw a card.", codes)

    def _digest(self) -> str:
        asked = self.decision and (self.decision.kind, self.decision.actor.id)
        return blake2b(msgspec.json.encode((self.world, asked)), digest_size=8).hexdigest()
