"""Fitting a world to its pack as that is today, so that no rule later meets an id that is gone."""

from typing import Any

from msgspec.structs import replace

from solo.model import SHARED, Content, Fight, Leg, TaskAttempt, World
from solo.model.content.road import steps_of
from solo.model.content.scenes import Task
from solo.model.frames import Progress
from solo.packs.wording import noun
from solo.saves.references import GONE, Reference, attempts, in_pack, in_world, rewrite


class Vetting:
    """Mends `world` where the game can go on without something, and otherwise notes what is missing."""

    def __init__(self, content: Content, world: World) -> None:
        self.content, self.world = content, world
        self.missing: list[str] = []
        self.notices: list[str] = []
        if world.ending:
            world.stack.clear()
            world.place = world.place if world.place in content.places else None
        self._forget_the_absent()
        for frame in world.stack:
            if isinstance(frame, Leg) and frame.route in content.routes:
                self._leg(frame)
        self._own = in_world(world)
        rewrite(world, self._vet)
        if leg := world.leg:  # One of its roles may have gone.
            leg.steps = tuple(filter(steps_of(leg.roles).__contains__, leg.steps))
        for attempt in attempts(world):
            self._race(attempt)
        for attempt in attempts(world):
            if task := content.tasks.get(attempt.scene):
                self._attempt(attempt, task.for_side(attempt.side))
        for fight in (frame for frame in world.stack if isinstance(frame, Fight)):
            if scene := (content.chases if fight.ground.chase else content.battles).get(fight.scene):
                fight.round = min(fight.round, scene.rounds)

    def _vet(self, it: Reference) -> Any:
        known = self._own[it.kind] if it.kind in self._own else in_pack(self.content, it)
        if known is None or it.id in known:
            return it.id
        kind = ("chases" if it.owner.ground.chase else "battles") if it.kind == "fights" else it.kind
        thing = f"{noun(kind)} `{it.id}`"
        if not it.listed:
            self.missing += [] if f"the {thing}" in self.missing else [f"the {thing}"]
            return it.id
        notice = f"The {thing} has gone from the pack, and so from {getattr(it.owner, 'name', 'the party')}."
        if not it.quiet and notice not in self.notices:
            self.notices.append(notice)
        return GONE

    def note_lost_counters(self) -> None:
        """They are kept, in case an alias comes later."""
        self.notices += [
            f"The pack no longer counts `{name}`, which stood at {value}. A new name needs an alias."
            for name, value in self.world.counters.items()
            if value and name not in self.content.counters_kept
        ]

    def _forget_the_absent(self) -> None:
        """Whoever and whatever has left the story is not missed."""
        content, world = self.content, self.world
        markers = [marker for frame in world.stack if isinstance(frame, Fight) for marker in frame.markers]
        present = set(world.party).union(*(it.crew for it in markers), *(it.crew for it in attempts(world)))
        in_use = {*world.fleet, *(marker.ride for marker in markers)}
        present |= {id_ for id_, who in world.people.items() if who.character in content.characters}
        world.people = {id_: who for id_, who in world.people.items() if id_ in present}
        world.rides = {
            id_: it for id_, it in world.rides.items() if id_ in in_use or it.vehicle in content.vehicles
        }

    def _leg(self, leg: Leg) -> None:
        places, route = self.content.places, self.content.routes[leg.route]
        if leg.to != route.to and not (leg.to == route.origin and leg.to in places):
            leg.to = route.to
            self.notices.append(f"{route.name} now leads to {places[route.to].name}.")
        if self.world.place not in places:
            self.world.place = route.origin if leg.to == route.to else route.to

    def _race(self, attempt: TaskAttempt) -> None:
        task = self.content.tasks.get(attempt.scene)
        if task and attempt.rivals and not task.race:
            if attempt in self.world.stack:
                self.world.dismiss_foes()
            attempt.rivals = None
            self.notices.append(f"{task.name} is no longer a race.")

    def _attempt(self, attempt: TaskAttempt, task: Task) -> None:
        attempt.round = min(attempt.round, task.rounds)
        before = (attempt.progress, attempt.leader)
        if task.own_tokens == (SHARED in attempt.progress):
            best = max(attempt.progress.values(), key=lambda progress: progress.tokens, default=Progress(""))
            first, *others = attempt.crew if task.own_tokens else (SHARED,)
            # Rescuers' tokens are added up, so only one of them can have those earned so far.
            theirs = replace(best, tokens=0) if task.mode == "rescue" else best
            attempt.progress = {first: best} | dict.fromkeys(others, theirs)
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
