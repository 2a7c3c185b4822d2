"""One unattended game, and what is noted about it."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import Literal

from msgspec import Struct, field

from solo.ai import View, player
from solo.campaign import mapped
from solo.engine import Game, Start, Stuck
from solo.model import Content, Decision, Luck, Option, Person, mix
from solo.model import events as ev
from solo.packs import Recipe, load
from solo.rules.story.choices import Pick
from solo.rules.story.values import held
from solo.rules.task.approaches import Adopt

MOST_DECISIONS = 200_000
SEEDS = 10**9
HARM = (ev.WoundsChanged, ev.RideWoundsChanged, ev.TableRolled)
HAPPENINGS = (*HARM, ev.Moved, ev.MarkerOut, ev.MarkerChanged, ev.TokensChanged)
COMMONPLACE = {ev.Rolled, ev.Dealt, ev.Acted}
Fate = Literal["dead", "incapacitated", "injured"]
FATES: tuple[Fate, ...] = ("dead", "incapacitated", "injured")
"""What may befall a hero. Only a lasting injury counts."""


class Trial(Struct, frozen=True, dict=True):
    """What is played, and by whom."""

    recipe: Recipe
    start: Start
    ai: str = "heuristic"
    foe_ai: str = "heuristic"
    settings: tuple[tuple[str, str], ...] = ()
    """In a comparison, what was changed, each with its value. That is empty for the game as it is."""

    @property
    def label(self) -> str:
        changed = ", ".join(f"{name}={value}" for name, value in self.settings if value)
        return changed or "as it is" * bool(self.settings)

    @cached_property
    def content(self) -> Content:
        return load(self.recipe)


def baselines(trials: Sequence[Trial]) -> list[int]:
    """For each, the one that it is set against: the first that differs only in the last setting."""
    rows = [it.settings[:-1] for it in trials]
    return [rows.index(it) for it in rows]


def run_seed(seed: int, number: int) -> int:
    """Hashed, so that neighbouring values of `--seed` share no runs."""
    return mix(seed, number + 1) % SEEDS


def steps(
    trial: Trial, seed: int, quiet: bool = True
) -> Iterator[tuple[Game, Decision | None, Option | None]]:
    """The game at its start, then after each answer, with that answer."""
    players = {"party": player(trial.ai, seed), "foes": player(trial.foe_ai, seed)}
    try:
        game = Game.start(mapped(trial.content, trial.start, seed), trial.start, Luck(seed), quiet)
        yield game, None, None
        view = View(game)
        for _ in range(MOST_DECISIONS):
            if not (decision := game.decision):
                return
            answer = players[decision.side].choose(view)
            game.choose(answer)
            yield game, decision, decision.find(answer)
    except Stuck as error:
        raise Stuck(f"{error} To see it, add --replay {seed}.") from None
    raise Stuck(f"A game had no ending after {MOST_DECISIONS:,} decisions. To see it, add --replay {seed}.")


class Run(Struct):
    """Wounds and Bennies are the party's."""

    seed: int
    outcome: str = ""
    result: str = ""
    where: str = ""
    """The scene, place or route at which it ended, after `deadline at` or `defeat at` if that was why."""
    decisions: int = 0
    rounds: int = 0
    hours: int = 0
    wounds: int = 0
    vehicle_wounds: int = 0
    bennies: int = 0
    counters: dict[str, int] = {}
    """As it ended."""
    flags: tuple[str, ...] = ()
    heroes: dict[str, str] = {}
    """Their names, by id."""
    fates: set[tuple[str, Fate]] = field(default_factory=set)
    met: set[tuple[str, str]] = field(default_factory=set)
    """The kind and id of every scene, place and route."""
    verdicts: Counter[tuple[str, str]] = field(default_factory=Counter)
    """By scene: its verdicts, its `rounds`, and how many of them were `idle`."""
    offered: Counter[tuple[str, str, str]] = field(default_factory=Counter)
    """By side, decision kind and verb."""
    used: Counter[tuple[str, str, str]] = field(default_factory=Counter)

    def befell(self, fate: Fate) -> int:
        """How many heroes."""
        return sum(it == fate for _, it in self.fates)


class Watcher:
    """Fills in a Run from a game's events and answers."""

    def __init__(self, seed: int) -> None:
        self.run = Run(seed)
        self._scene = self._chase = ""
        self._idle = self._turns_taken = False

    def answered(self, decision: Decision, chosen: Option) -> None:
        run, side, kind = self.run, decision.side, decision.kind
        run.decisions += 1
        run.used[side, kind, _verb(chosen)] += 1
        kinds = decision.options
        if not decision.scene:  # A fight's dozens of options come to a few verbs.
            kinds = [*{(it.action, it.detail): it for it in kinds}.values()]
        for verb in set(map(_verb, kinds)):
            run.offered[side, kind, verb] += 1

    def see(self, event: ev.Event) -> None:
        run = self.run
        if isinstance(event, HAPPENINGS):
            self._idle = False
        match event:
            case ev.RoundBegan():
                self._end_round()
                run.rounds += 1
                self._idle = True
            case ev.TurnBegan():  # A task that outlasts its chase has rounds, and no turns.
                self._turns_taken = True
            case ev.WoundsChanged(who, change) if change > 0 and who.side == "party":
                run.wounds += change
            case ev.RideWoundsChanged(ride, change) if change > 0 and not ride.guest:
                run.vehicle_wounds += change
            case ev.BennySpent(who) if who.side == "party":
                run.bennies += 1
            case ev.StateChanged(who, "dead" | "incapacitated" as fate, True) if _is_a_hero(who):
                run.fates.add((who.id, fate))
            case ev.InjuryChanged(who, _, "lasting") if _is_a_hero(who):
                run.fates.add((who.id, "injured"))
            case ev.SceneOpened() | ev.SetOut() | ev.SceneClosed() | ev.Overtaken() | ev.Ended():
                self._follow_story(event)

    def _follow_story(self, event: ev.Event) -> None:
        run = self.run
        match event:
            case ev.SceneOpened(_, "encounter", ""):
                pass  # A nameless encounter only steers the story.
            case ev.SceneOpened(id_, what):
                self._scene = id_
                self._chase = id_ if what == "chase" else self._chase
                run.met.add((what, id_))
                self._idle = False
            case ev.SetOut(route):
                self._scene, run.where = route, ""
                run.met.add(("route", route))
            case ev.SceneClosed(id_, _, verdict, rounds):
                run.verdicts[id_, verdict] += 1
                run.verdicts[id_, "rounds"] += rounds
                if id_ == self._chase:
                    self._end_round()
                    self._chase = ""
            case ev.Overtaken(by):
                run.where = f"{by} at {self._scene}"
            case ev.Ended(id_, _, result):
                run.outcome, run.result = id_, result
                run.where = run.where or self._scene

    def _end_round(self) -> None:
        if self._idle and self._turns_taken and self._chase:
            self.run.verdicts[self._chase, "idle"] += 1
        self._idle = self._turns_taken = False


def _is_a_hero(who: Person) -> bool:
    return who.wild_card and who.side == "party" and not who.guest


def _verb(option: Option) -> str:
    action = option.action
    if isinstance(option.target, Pick):
        return f"{option.target.scene}:{option.target.choice.id}"
    if isinstance(adopt := option.target, Adopt):
        return f"{adopt.attempt.scene}:{adopt.approach.id if adopt.approach else option.verb}"
    return option.id if action.wares else f"{action.verb}:{option.detail}" if option.detail else action.verb


class Abandoned(Exception):
    """A run was stopped before its end, and counts for nothing."""


def play(trial: Trial, seed: int, stopped: Callable[[], bool] = bool) -> Run:
    watcher = Watcher(seed)
    for game, decision, chosen in steps(trial, seed):
        if stopped():
            raise Abandoned
        if decision and chosen:
            watcher.answered(decision, chosen)
        for event in game.events:
            if type(event) not in COMMONPLACE:
                watcher.see(event)
    run, world = watcher.run, game.world
    run.hours, run.flags, routes = world.hours, world.flags, game.content.routes
    run.heroes = {id_: who.name for id_, who in world.people.items() if _is_a_hero(who)}
    run.fates -= {(id_, "injured") for id_ in run.heroes if world.people[id_].dead}
    run.met = {(what, routes[id_].kind or id_) if what == "route" else (what, id_) for what, id_ in run.met}
    run.counters = {name: held(game.table, name) for name in sorted(trial.content.counters_kept)}
    return run
