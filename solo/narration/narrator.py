"""What every wording is handed: the events ahead, names, and a way to say a sentence."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

from solo.console.lines import Lettering, Line, Tone, capital, card_name
from solo.engine import Game
from solo.model import Marker, Person, Ride, listed, mix
from solo.model import events as e
from solo.model.cards import Card
from solo.narration.names import is_plural, the

Wordings = dict[type[e.Event], Callable[["Narrator", Any], None]]
Subject = Person | Marker | Ride | str | list[Person]
E = TypeVar("E", bound=e.Event)

_CONSEQUENCES = (e.StateChanged, e.WoundsChanged, e.FatigueChanged, e.BenniesChanged)
_AGREEMENT = re.compile(r"\[(\w*)(?:/(\w*))?\]")
_FLAVOUR = 0x7E47_5EED
"""Keeps the wording's stream apart from that of the dice."""


class Narrator:
    def __init__(
        self, events: Sequence[e.Event], game: Game, lettering: Lettering, later: Sequence[e.Event]
    ) -> None:
        self.game, self.content, self.lettering = game, game.content, lettering
        self.lines: list[Line] = []
        self.ahead, self.later = list(events), later
        self.last: e.Event | None = None
        """The event before the one being told."""
        self._kind, self._gap = "", False
        beat, answers = game.moment
        self._seed = mix(game.luck.seed + _FLAVOUR, beat * 1000 + answers)

    def __iter__(self) -> Iterator[e.Event]:
        while self.ahead:
            event = self.ahead.pop(0)
            self._kind = event.kind
            yield event
            self.last = event

    def next_is(self, kind: type[E]) -> E | None:
        return self.ahead[0] if self.ahead and isinstance(self.ahead[0], kind) else None

    def take_alike(self, event: E, *fields: str) -> list[E]:
        """`event`, and those in the same run of consequences that do the same to other people."""
        run: list[Any] = [event]
        rest: list[e.Event] = []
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

    def paragraph(self) -> None:
        self._gap = True

    def add(self, text: str, tone: Tone = "story") -> None:
        if text:
            self.lines.append(Line(text, tone, self._kind, self._gap))
            self._gap = False

    def say(self, who: Subject, *wordings: str, tone: Tone = "story", **given: object) -> None:
        """One of `wordings`, about `{who}`. `close[s]` and `[is/are]` are made to agree with them."""
        name = self.name(who)
        several = isinstance(who, list) and len(who) > 1 and name != "everyone"
        band = isinstance(who, Marker) and who.group and name.endswith("s")
        form = 2 if several or band or is_plural(name) else 1
        wording = wordings[mix(self._seed, len(self.lines)) % len(wordings)]
        agreed = _AGREEMENT.sub(lambda verb: verb[form] or "", wording)
        self.add(capital(agreed.format(who=name, **given)), tone)

    def name(self, who: Subject) -> str:
        if not isinstance(who, list):
            return the(self.content, who if isinstance(who, str) else who.name)
        if len(who) > 2 and {person.id for person in who} == {
            person.id for person in self.game.world.members
        }:
            return "everyone"
        return listed([self.name(person) for person in who])

    def card(self, card: Card) -> str:
        return card_name(card, self.lettering)
