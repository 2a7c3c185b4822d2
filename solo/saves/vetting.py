"""Fitting a world to its pack as that is today, so that no rule later meets an id that is gone."""

from collections.abc import Container, Iterable

from msgspec.structs import replace

from solo.model.content.pack import Content
from solo.model.content.scenes import Task
from solo.model.frames import SHARED, Closing, Cue, Fight, Frame, Leg, Progress, TaskAttempt, Visit
from solo.model.people import Person, Ride
from solo.model.world import World
from solo.saves.sanity import attempts


class Vetting:
    """Mends `world` where the game can go on without something, and otherwise notes what is missing."""

    def __init__(self, content: Content, world: World) -> None:
        self.content, self.world = content, world
        self.missing: list[str] = []
        self.notices: list[str] = []
        self._story()
        self._cast()
        for frame in world.stack:
            self._frame(frame)
        for attempt in attempts(world):
            if self._need("task", attempt.scene, content.tasks):
                self._attempt(attempt, content.tasks[attempt.scene])
        if world.place and not world.ending:
            self._need("place", world.place, content.places)
        elif world.place not in content.places:
            world.place = None

    def _need(self, noun: str, id_: str, known: Container[str]) -> bool:
        if id_ not in known and f"the {noun} `{id_}`" not in self.missing:
            self.missing.append(f"the {noun} `{id_}`")
        return id_ in known

    def _kept(self, noun: str, ids: Iterable[str], known: Container[str], holder: str) -> tuple[str, ...]:
        for id_ in dict.fromkeys(ids):
            if id_ not in known:
                self.notices.append(f"The {noun} `{id_}` has gone from the pack, and so from {holder}.")
        return _only(ids, known)

    def _story(self) -> None:
        content, world = self.content, self.world
        self._need("adventure", world.adventure, content.adventures)
        if world.alone:
            self._need("scene", world.alone, content.story)
        if world.ending and not (world.alone and world.ending in ("success", "failure", "timeout")):
            self._need("ending", world.ending, content.endings)
        if world.ending:
            world.stack.clear()
        world.items = self._kept("item", world.items, content.items, "the party")
        world.learnt = _only(world.learnt, content.circumstances)
        world.met = _only(world.met, content.story)

    def _cast(self) -> None:
        content, world = self.content, self.world
        markers = [marker for frame in world.stack if isinstance(frame, Fight) for marker in frame.markers]
        crews = [*(marker.crew for marker in markers), *(attempt.crew for attempt in attempts(world))]
        present = set(world.party).union(*crews)
        for who in list(world.people.values()):
            if who.id not in present and who.character not in content.characters:
                del world.people[who.id]
            elif self._need("character", who.character, content.characters):
                self._person(who)
        in_use = {*world.fleet, *(marker.ride for marker in markers)}
        for ride in list(world.rides.values()):
            if ride.id not in in_use and ride.vehicle not in content.vehicles:
                del world.rides[ride.id]
            elif self._need("vehicle", ride.vehicle, content.vehicles):
                self._ride(ride)

    def _person(self, who: Person) -> None:
        who.weapons = self._kept("weapon", who.weapons, self.content.weapons, who.name)
        who.injuries = self._kept("injury", who.injuries, self.content.injuries, who.name)
        who.lasting = _only(who.lasting, who.injuries)

    def _ride(self, ride: Ride) -> None:
        ride.lost_weapons = _only(ride.lost_weapons, self.content.weapons)

    def _frame(self, frame: Frame) -> None:
        content = self.content
        match frame:
            case Cue():
                self._need("place or scene", frame.id, content.story)
            case Visit():
                self._need("place", frame.place, content.places)
            case Closing():
                self._need("scene", frame.scene, content.story)
                if frame.then:
                    self._need("place or scene", frame.then, content.story)
            case Leg() if self._need("route", frame.route, content.routes):
                self._leg(frame)
            case Fight(layout="battle"):
                self._need("battle", frame.scene, content.battles)
            case Fight():
                self._need("chase", frame.scene, content.chases)

    def _leg(self, leg: Leg) -> None:
        places, route = self.content.places, self.content.routes[leg.route]
        if leg.to != route.to and not (leg.to == route.origin and leg.to in places):
            leg.to = route.to
            self.notices.append(f"{route.name} now leads to {places[route.to].name}.")
        if self.world.place not in places:
            self.world.place = route.origin if leg.to == route.to else route.to

    def _attempt(self, attempt: TaskAttempt, task: Task) -> None:
        before = (attempt.progress, attempt.leader)
        if (task.mode == "each") == (SHARED in attempt.progress):
            best = max(attempt.progress.values(), key=lambda progress: progress.tokens, default=Progress(""))
            attempt.progress = dict.fromkeys(attempt.crew if task.mode == "each" else (SHARED,), best)
        if task.mode != "lead":
            attempt.leader = None
        attempt.progress = {owner: _fitted(task, progress) for owner, progress in attempt.progress.items()}
        if (attempt.progress, attempt.leader) != before:
            self.notices.append(f"{task.name} has changed, and the work done so far has been fitted to it.")


def _fitted(task: Task, progress: Progress) -> Progress:
    """Work on a step that is gone goes to the first. Unfinished work always leaves a token to earn."""
    fallback = task.parts[-1 if progress.state == "done" else 0]
    step = next((step for step in task.parts if step.id == progress.step), fallback)
    most = step.tokens - (progress.state == "working")
    return replace(progress, step=step.id, tokens=min(progress.tokens, most))


def _only(ids: Iterable[str], known: Container[str]) -> tuple[str, ...]:
    return tuple(id_ for id_ in ids if id_ in known)
