"""Whether a world read from a file is one that the rules could have made, whatever its pack holds."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import msgspec

from solo.engine import Record
from solo.model.cards import FULL_DECK, Deck
from solo.model.content.fields import ROLES
from solo.model.frames import SHARED, Closing, Cue, Fight, Frame, Leg, Marker, TaskAttempt
from solo.model.world import World
from solo.rules.fight.track import GRID, STRIP
from solo.rules.journey.legs import STEPS
from solo.saves.format import Damaged, as_text

LARGEST = 10**15
MOST_OF_A_COUNT = 100_000

Checks = Iterator[tuple[Any, str]]
"""What must be true, and what it is about. Each may count on those before it."""


def sane(record: Record) -> Record:
    """A copy of `record` whose text is only text. Raises Damaged."""
    record = msgspec.convert(as_text(msgspec.to_builtins(record)), Record)
    for holds, subject in _world(record.checkpoint):
        if not holds:
            raise Damaged(f"it makes no sense of {subject}")
    return record


def attempts(world: World) -> list[TaskAttempt]:
    frames = (frame.attempt if isinstance(frame, Fight) else frame for frame in world.stack)
    return [frame for frame in frames if isinstance(frame, TaskAttempt)]


def _world(world: World) -> Checks:
    yield world.party and _among(world.party, world.people) and _distinct(world.party), "the party"
    yield not world.alone or world.ending or world.alone in map(_scene, world.stack), "the scene"
    yield _among(world.fleet, world.rides), "the party's vehicles"
    numbers = (world.beat, world.hours, world.coin, *map(abs, world.counters.values()))
    yield all(0 <= number < LARGEST for number in numbers) and _counts(world.pool), "the clock or the purse"
    yield _deck(world.deck), "the deck"
    for id_, who in world.people.items():
        marks = (who.bennies, who.wounds, who.fatigue, who.hunger, who.distracted, who.vulnerable, who.aiming)
        in_time = 0 <= who.hurt_since < LARGEST and abs(who.support) < MOST_OF_A_COUNT
        yield id_ == who.id and _counts(*marks) and in_time and who.card in (None, *FULL_DECK), who.name
    for id_, ride in world.rides.items():
        hits = (ride.wounds, ride.guidance_hits, ride.locomotion_hits, ride.fatigue)
        yield id_ == ride.id and _counts(*hits), ride.name
    for below, frame in zip([None, *world.stack], world.stack, strict=False):
        if isinstance(frame, Leg):
            yield from _leg(frame)
        elif isinstance(frame, Fight):
            yield from _fight(world, frame)
        elif isinstance(frame, TaskAttempt):
            yield not frame.decides or isinstance(below, Closing), "the task"
    for attempt in attempts(world):
        yield from _attempt(world, attempt)


def _scene(frame: Frame) -> str | None:
    return frame.id if isinstance(frame, Cue) else getattr(frame, "scene", None)


def _leg(leg: Leg) -> Checks:
    yield leg.steps and _among(leg.steps, STEPS) and leg.steps[-1] == STEPS[-1], "the journey"
    yield 0 < leg.time < MOST_OF_A_COUNT and _counts(*(abs(nudge[2]) for nudge in leg.nudges)), "the journey"
    for role in ROLES:
        if f"{role}:after" in leg.steps:
            yield role in leg.grades or role in leg.steps[: leg.steps.index(f"{role}:after")], "the roles"


def _attempt(world: World, attempt: TaskAttempt) -> Checks:
    yield _among(attempt.crew, world.people) and _among(attempt.order, attempt.crew), "the task's crew"
    yield attempt.leader in (None, *attempt.crew), "the task's leader"
    yield SHARED in attempt.progress or set(attempt.crew) == set(attempt.progress), "the task's tokens"
    tokens = (progress.tokens for progress in attempt.progress.values())
    yield _counts(attempt.round, *tokens) and _deck(attempt.deck), "the task"


def _fight(world: World, fight: Fight) -> Checks:
    ids = [marker.id for marker in fight.markers]
    yield {marker.side for marker in fight.markers} == {"party", "foes"}, "the sides"
    yield _distinct(ids) and _among(fight.order, ids), "the order of turns"
    yield _counts(fight.round, fight.increment - 1) and _deck(fight.deck), "the round"
    yield set(fight.track) <= set(FULL_DECK), "the Chase Cards"
    yield fight.layout != "grid" or (fight.first, len(fight.track)) == (1, GRID**2), "the grid"
    for marker in fight.markers:
        yield marker.crew and _among(marker.crew, world.people), f"the crew of {marker.name}"
        yield marker.ride in (None, *world.rides) and marker.held_by in (None, *ids), marker.name
        yield marker.ride in (None, marker.id), marker.name
        yield _on_the_track(fight, marker), f"the position of {marker.name}"
    aboard = {id_ for marker in fight.markers for id_ in marker.crew}
    yield not fight.attempt or aboard.issuperset(fight.attempt.crew), "the task's crew"


def _on_the_track(fight: Fight, marker: Marker) -> bool:
    row, column = marker.spot
    if fight.layout == "grid":
        return 1 <= row <= GRID and 1 <= column <= GRID
    if fight.layout == "battle":
        return row == 1 and 1 <= column <= STRIP
    return row == 1 and fight.first <= column < fight.first + len(fight.track)


def _among(ids: Iterable[str], known: Iterable[str]) -> bool:
    return set(ids) <= set(known)


def _distinct(ids: Sequence[str]) -> bool:
    return len(set(ids)) == len(ids)


def _counts(*numbers: int) -> bool:
    return all(0 <= number < MOST_OF_A_COUNT for number in numbers)


def _deck(deck: Deck) -> bool:
    return set(deck.left + deck.dealt) <= set(FULL_DECK)
