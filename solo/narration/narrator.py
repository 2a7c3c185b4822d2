"""What every wording is handed: the events ahead, names, and a way to say a sentence."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from solo.base.cards import Card
from solo.base.text import capital
from solo.console.lines import Lettering, Line, Part, Tone, card_name
from solo.engine import Game
from solo.model import Marker, Person, Ride, listed, mix
from solo.model import events as e
from solo.model.grammar import PRONOUNS, fill, inflect, likeness
from solo.model.names import noun, the
from solo.model.phrases import PHRASES, PRONOUN_NAMES

Wordings = dict[type, Callable[["Narrator", Any], None]]
Subject = Person | Marker | Ride | str | list[Person]
E = TypeVar("E", bound=e.Event)

_CONSEQUENCES = (e.StateChanged, e.WoundsChanged, e.FatigueChanged, e.BenniesChanged)
_ROUTINE = (
    e.RoundBegan, e.Acted, e.Rolled, e.ContestSettled, e.DamageRolled, e.Soaked, e.Supported, e.Moved,
    e.StanceTaken, e.TokensChanged, e.ActionLost, e.EffectChanged, e.RolesGiven,
)  # fmt: skip
"""Events that are no turning point, unless their wording says so."""
_FLAVOUR = 0x7E47_5EED
"""Keeps the wording's stream apart from that of the dice."""
_PRONOUNS = PRONOUNS | {"you": ("you", "your"), "we": ("us", "our")}


class Remark(Struct, frozen=True):
    """What the front end has to say between two events: that it kept a Benny back, or who the crew are."""

    who: Subject
    phrase: str
    """An id in `PHRASES`."""
    given: dict[str, object] = {}
    kind: str = "remark"


Happening = e.Event | Remark


class Narrator:
    def __init__(
        self,
        events: Sequence[Happening],
        game: Game,
        lettering: Lettering,
        later: Sequence[Happening],
        told: Sequence[str],
    ) -> None:
        self.game, self.content, self.lettering = game, game.content, lettering
        self.lines: list[Line] = []
        self.ahead, self.later = list(events), later
        self.last: Happening | None = None
        """The event before the one being told."""
        self.party = game.content.pack.voice
        self.routine = False
        """The lines of the event being told are."""
        self._past, self._told = game.content.pack.tense == "past", list(told)
        self._kind, self._gap, self._bout = "", False, 0
        self._starts: Part = ""
        beat, answers = game.moment
        self._seed = mix(game.luck.seed + _FLAVOUR, beat * 1000 + answers)

    def __iter__(self) -> Iterator[Happening]:
        while self.ahead:
            event = self.ahead.pop(0)
            self._kind, self.routine = event.kind, isinstance(event, _ROUTINE)
            yield event
            self.last = event

    def next_is(self, kind: type[E]) -> E | None:
        return self.ahead[0] if self.ahead and isinstance(self.ahead[0], kind) else None

    def take_alike(self, event: E, *fields: str) -> list[E]:
        """`event`, and those in the same run of consequences that do the same to other people."""
        run: list[Any] = [event]
        rest: list[Happening] = []
        while self.ahead and isinstance(self.ahead[0], _CONSEQUENCES):
            other: Any = self.ahead.pop(0)
            alike = type(other) is type(event) and all(getattr(other, f) == getattr(event, f) for f in fields)
            fresh = other.who and all(told.who and told.who.id != other.who.id for told in run)
            (run if alike and fresh else rest).append(other)
        self.ahead[:0] = rest
        return run

    def tell_as(self, event: E, wording: Callable[["Narrator", E], None]) -> None:
        """Tell another event in the middle of this one."""
        kind, self._kind = self._kind, event.kind
        wording(self, event)
        self._kind = kind

    def paragraph(self, starts: Part = "") -> None:
        self._gap, self._starts, self._bout = True, starts, len(self.lines)

    def bout(self) -> None:
        self._starts, self._bout = self._starts or "bout", len(self.lines)

    def add(self, text: str, tone: Tone = "story", brief: str = "") -> None:
        if not text:
            return
        if tone == "story" and not self.routine:  # What led to a turning point is part of it.
            self.lines[self._bout :] = [replace(it, routine=False) for it in self.lines[self._bout :]]
        line = Line(text, tone, self._kind, self._gap, starts=self._starts, routine=self.routine, brief=brief)
        self.lines.append(line)
        self._gap, self._starts = False, ""
        self._told.append("" if tone == "heading" else text)

    def say(
        self,
        who: Subject,
        phrase: str,
        tone: Tone = "story",
        brief: str = "",
        stock: tuple[str, ...] = (),
        **given: object,
    ) -> None:
        """A line of the phrase with this id, about `{who}`. An action brings its own `stock` wordings."""
        self.add(capital(self._filled(who, self.wording(phrase, stock), given)), tone, brief)

    def sentence(self, who: Subject, phrase: str, **given: object) -> str:
        return capital(self.words(who, phrase, **given))

    def words(self, who: Subject, phrase: str, **given: object) -> str:
        """For a part of a sentence."""
        return self._filled(who, self.wording(phrase), given)

    def form(self, phrase: str) -> str:
        """In the pack's tense, with its names still to be filled in."""
        return inflect(self.wording(phrase), past=self._past)

    def wording(self, phrase: str, stock: tuple[str, ...] = ()) -> str:
        """The least worn of the pack's, or else of ours."""
        wordings = self.content.voice.get(phrase, stock or PHRASES[phrase].wordings)
        if isinstance(wordings, str) or not wordings[1:]:
            return "".join(wordings)
        first = mix(self._seed, len(self.lines)) % len(wordings)
        return min(wordings[first:] + wordings[:first], key=lambda it: self.wear(likeness(it, self._past)))

    def _filled(self, who: Subject, wording: str, given: dict[str, object]) -> str:
        name = self.name(who)
        several = isinstance(who, list) and len(who) > 1 and name != "everyone"
        one = who[0] if isinstance(who, list) else who
        named = name != "everyone" and noun(self.content, one if isinstance(one, str) else one.name).plural
        plural = several or named or who is self.party
        pronoun = "they" if plural or name == "everyone" else "it"
        if who is self.party:
            pronoun = name
        elif isinstance(one, Person) and pronoun == "it":
            pronoun = self.content.characters[one.character].pronoun
        pronouns = dict(zip(PRONOUN_NAMES, _PRONOUNS[pronoun], strict=True))
        text = fill(inflect(wording, plural, self._past), {"who": name, **pronouns, **given})
        return text if text.strip() else ""

    def wear(self, wording: re.Pattern[str]) -> tuple[int, int]:
        """How many lines have used it: in this scene, and of late."""
        in_scene = lately = 0
        for line in self._told:
            used = bool(line and wording.search(line))
            in_scene, lately = in_scene + used if line else 0, lately + used
        return in_scene, lately

    def name(self, who: Subject) -> str:
        if who is self.party:
            return self.party
        if not isinstance(who, list):
            return the(self.content, who if isinstance(who, str) else who.name)
        if len(who) > 2 and {person.id for person in who} == {
            person.id for person in self.game.world.members
        }:
            return "everyone"
        return listed([self.name(person) for person in who])

    def card(self, card: Card) -> str:
        return card_name(card, self.lettering)
