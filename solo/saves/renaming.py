"""Following a pack's `aliases` through everything in a world that holds an id."""

from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from itertools import product

from msgspec.structs import replace

from solo.model.content.pack import Content
from solo.model.frames import Closing, Cue, Fight, Frame, Leg, TaskAttempt, Visit
from solo.model.world import World
from solo.saves.sanity import attempts


class Renaming:
    """An old id stays wherever the pack still uses it: a place may be renamed while an item of the same
    id is not."""

    def __init__(self, content: Content, in_use: Mapping[str, Container[str]]) -> None:
        """`in_use` holds the pack's `flags`, `counters` and other `names`, which have no tables."""
        self.content, self.in_use = content, in_use
        self.people: dict[str, str] = {}
        self.rides: dict[str, str] = {}

    def apply(self, world: World) -> None:
        content = self.content
        world.adventure = self._id(world.adventure, content.adventures)
        world.alone = world.alone and self._story(world.alone)
        world.place = world.place and self._story(world.place)
        world.ending = world.ending and (world.ending if world.alone else self._story(world.ending))
        world.met = self._ids(world.met, content.story)
        world.taken = tuple(self._choice(*taken.partition(":")[::2]) for taken in world.taken)
        world.items = self._ids(world.items, content.items)
        world.learnt = self._ids(world.learnt, content.circumstances)
        world.flags = self._ids(world.flags, self.in_use["flags"])
        world.counters = {self._id(id_, self.in_use["counters"]): n for id_, n in world.counters.items()}
        self._people(world)
        self._rides(world)
        for frame in world.stack:
            self._frame(frame)
        for attempt in attempts(world):
            self._attempt(attempt)

    def person(self, id_: str) -> str:
        return self.people.get(id_, id_)

    def spellings(self, option_id: str) -> Iterator[str]:
        """What a recorded answer may be called now. Only the decision that it answers can tell."""
        parts = option_id.split(":")[:6]
        readings = (dict.fromkeys((part, self._numbered(part), self._id(part, ()))) for part in parts)
        return (":".join(reading) for reading in product(*readings))

    def _numbered(self, id_: str) -> str:
        stem, _, number = id_.rpartition("-")
        return f"{self._id(stem, ())}-{number}" if number.isdecimal() else id_

    def _id(self, id_: str, known: Container[str]) -> str:
        return id_ if id_ in known else self.content.aliases.get(id_, id_)

    def _ids(self, ids: Iterable[str], known: Container[str]) -> tuple[str, ...]:
        return tuple(self._id(id_, known) for id_ in ids)

    def _story(self, id_: str) -> str:
        return self._id(id_, self.content.story)

    def _choice(self, scene: str, choice: str) -> str:
        scene = self._story(scene)
        offered = [choice.id for choice in getattr(self.content.story.get(scene), "choices", ())]
        return f"{scene}:{self._id(choice, offered)}"

    def _people(self, world: World) -> None:
        """A party member goes by their character's id, so that changes with it. A guest's is the world's."""
        content = self.content
        for who in world.people.values():
            character = self._id(who.character, content.characters)
            if who.id == who.character and character not in (*world.people, *self.people.values()):
                self.people[who.id] = character
            who.id, who.character = self.person(who.id), character
            who.weapons = self._ids(who.weapons, content.weapons)
            who.fired = self._ids(who.fired, content.weapons)
            who.injuries = self._ids(who.injuries, content.injuries)
            who.lasting = self._ids(who.lasting, content.injuries)
        world.people = {who.id: who for who in world.people.values()}
        world.party = _each(self.person, world.party)

    def _rides(self, world: World) -> None:
        content = self.content
        for ride in world.rides.values():
            vehicle = self._id(ride.vehicle, content.vehicles)
            if ride.id == ride.vehicle and vehicle not in (*world.rides, *self.rides.values()):
                self.rides[ride.id] = vehicle
            ride.id, ride.vehicle = self._ride(ride.id), vehicle
            ride.lost_weapons = self._ids(ride.lost_weapons, content.weapons)
            ride.fired = self._ids(ride.fired, content.weapons)
            systems = content.vehicles[vehicle].systems if vehicle in content.vehicles else ()
            ride.lost_systems = self._ids(ride.lost_systems, systems)
        world.rides = {ride.id: ride for ride in world.rides.values()}
        world.fleet = _each(self._ride, world.fleet)

    def _ride(self, id_: str) -> str:
        return self.rides.get(id_, id_)

    def _frame(self, frame: Frame) -> None:
        match frame:
            case Cue():
                frame.id = self._story(frame.id)
            case Visit():
                frame.place = self._story(frame.place)
            case Closing():
                frame.scene, frame.then = self._story(frame.scene), frame.then and self._story(frame.then)
            case Leg():
                frame.route, frame.to = self._id(frame.route, self.content.routes), self._story(frame.to)
                frame.holders = {role: self.person(id_) for role, id_ in frame.holders.items()}
                frame.helpers = {self.person(id_): role for id_, role in frame.helpers.items()}
            case Fight():
                self._fight(frame)

    def _fight(self, fight: Fight) -> None:
        ids = {m.id: self._ride(m.id) if m.id in self.rides else self.person(m.id) for m in fight.markers}
        fight.scene = self._story(fight.scene)
        fight.order = _each(ids.__getitem__, fight.order)
        fight.bumps = tuple((ids.get(by, self.person(by)), ids.get(id_, id_)) for by, id_ in fight.bumps)
        fight.manned = tuple(
            (self._id(gun, self.content.weapons), self.person(by)) for gun, by in fight.manned
        )
        for marker in fight.markers:
            marker.id, marker.held_by = ids[marker.id], marker.held_by and ids[marker.held_by]
            marker.crew, marker.ride = (
                _each(self.person, marker.crew),
                marker.ride and self._ride(marker.ride),
            )

    def _attempt(self, attempt: TaskAttempt) -> None:
        attempt.scene = self._story(attempt.scene)
        attempt.leader = attempt.leader and self.person(attempt.leader)
        attempt.crew, attempt.order = _each(self.person, attempt.crew), _each(self.person, attempt.order)
        attempt.waited, attempt.rolled = (
            _each(self.person, attempt.waited),
            _each(self.person, attempt.rolled),
        )
        task = self.content.tasks.get(attempt.scene)
        steps = [step.id for step in task.parts] if task else []
        attempt.progress = {
            self.person(owner): replace(progress, step=self._id(progress.step, steps))
            for owner, progress in attempt.progress.items()
        }


def _each(rename: Callable[[str], str], ids: Iterable[str]) -> tuple[str, ...]:
    return tuple(map(rename, ids))
