"""Whether a world read from a file is one that the rules could have made, whatever its pack holds."""

from collections.abc import Iterator, Sequence
from typing import Any

import msgspec

from solo.engine import Record
from solo.model import Spot, World
from solo.model.content.road import steps_of
from solo.model.frames import SHARED, Closing, Cue, Fight, Frame, Leg, TaskAttempt
from solo.saves.format import Damaged, as_text
from solo.saves.references import Reference, attempts, in_world, rewrite

Checks = Iterator[tuple[Any, str]]
"""What must be true, and what it is about. Each may count on those before it."""

MOST_BENNIES = 1000
MOST_MODIFIER = 400
"""Both are far beyond any game's. The odds cost more to work out as they grow."""


def sane(record: Record) -> Record:
    """A copy of `record` whose text is only text. Raises Damaged. Its types hold each number to its range."""
    record = msgspec.convert(as_text(msgspec.to_builtins(record)), Record)
    own = in_world(record.checkpoint)

    def resolved(it: Reference) -> str:
        if it.kind in own and it.id not in own[it.kind] and not it.quiet:
            raise Damaged(f"it makes no sense of `{it.id}`")
        return it.id

    rewrite(record.checkpoint, resolved)
    for holds, subject in _world(record.checkpoint):
        if not holds:
            raise Damaged(f"it makes no sense of {subject}")
    return record


def _world(world: World) -> Checks:
    yield world.party and _distinct(world.party), "the party"
    yield not world.alone or world.ending or world.alone in map(_scene, world.stack), "the scene"
    yield from ((id_ == who.id, who.name) for id_, who in world.people.items())
    yield from ((id_ == ride.id, ride.name) for id_, ride in world.rides.items())
    yield from _numbers(world)
    for below, frame in zip([None, *world.stack], world.stack, strict=False):
        if isinstance(frame, Leg):
            yield from _leg(frame)
        elif isinstance(frame, Fight):
            yield from _fight(frame)
        elif isinstance(frame, TaskAttempt):
            yield not frame.decides or isinstance(below, Closing), "the task"
    for attempt in attempts(world):
        yield {*attempt.order, attempt.leader} <= {*attempt.crew, None}, "the task's crew"
        yield SHARED in attempt.progress or set(attempt.crew) == set(attempt.progress), "the task's tokens"
        if rivals := attempt.rivals:
            yield (
                attempt.side == "party" and rivals.side == "foes" and rivals.scene == attempt.scene,
                "the race",
            )
            yield rivals.crew and set(rivals.progress) == {SHARED}, "the race"


def _numbers(world: World) -> Checks:
    yield world.pool <= MOST_BENNIES, "the foes' Bennies"
    for who in world.people.values():
        bonuses = (rating.bonus for rating in who.build.ratings) if who.build else ()
        yield who.bennies <= MOST_BENNIES and _modest(who.support, *bonuses), who.name
    for ride in world.rides.values():
        yield _modest(ride.fatigue), ride.name
    yield not world.leg or _modest(*(modifier for *_, modifier in world.leg.nudges)), "the roles"


def _modest(*modifiers: int) -> bool:
    return sum(map(abs, modifiers)) <= MOST_MODIFIER


def _scene(frame: Frame) -> str | None:
    return frame.id if isinstance(frame, Cue) else getattr(frame, "scene", None)


def _leg(leg: Leg) -> Checks:
    steps = steps_of(leg.roles)
    yield leg.steps and set(leg.steps) <= set(steps) and leg.steps[-1] == steps[-1], "the journey"
    yield _distinct(steps) and {*leg.holders, *leg.helpers.values()} <= set(leg.roles), "the roles"
    for role in leg.roles:
        if f"{role}:after" in leg.steps:
            yield role in leg.grades or role in leg.steps[: leg.steps.index(f"{role}:after")], "the roles"


def _fight(fight: Fight) -> Checks:
    ground = fight.ground
    yield {marker.side for marker in fight.markers} == {"party", "foes"}, "the sides"
    yield _distinct([marker.id for marker in fight.markers]), "the order of turns"
    if ground.chase and not ground.directed:
        yield (fight.first, len(fight.track)) == (1, len(ground.spots)), "the Chase Cards"
    for marker in fight.markers:
        yield marker.crew and marker.ride in (None, marker.id), marker.name
        yield _on_the_ground(fight, marker.spot), f"the position of {marker.name}"
    yield not fight.finish or _on_the_ground(fight, fight.finish), "the finish"
    aboard = {id_ for marker in fight.markers for id_ in marker.crew}
    yield not fight.attempt or all(aboard.issuperset(it.crew) for it in fight.attempt.both), "the task's crew"


def _on_the_ground(fight: Fight, spot: Spot) -> bool:
    return 1 <= spot[0] <= fight.ground.rows and spot[1] in fight.columns


def _distinct(ids: Sequence[str]) -> bool:
    return len(set(ids)) == len(ids)
