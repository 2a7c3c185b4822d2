"""Setting up a quick chase or task by answering questions. Enter always has an answer."""

from collections.abc import Mapping
from typing import Literal, TypeVar

from msgspec.structs import replace

from solo.console.basic import Console
from solo.console.lines import Line
from solo.model import ChaseLayout, Content, Die, UsageError, slug
from solo.model.content.cast import Vehicle
from solo.model.content.fields import MOST_ROUNDS
from solo.sandbox import plans
from solo.sandbox.plans import ON_FOOT, Goal, Plan, QuickChase, QuickTask
from solo.saves.format import Played

T = TypeVar("T")

READY_MADE: dict[tuple[str, str], Plan] = {
    ("Car chase", "Shake off a gun truck"): QuickChase(foe_vehicle="gun-truck", gap=1),
    ("Horse chase", "Ride down a thief"): QuickChase(vehicle="horse", goal="stop", gap=1),
    ("Boat race", "Three speedboats, one finish"): QuickChase(vehicle="speedboat", goal="race", foes=2),
    ("Dogfight", "Two biplanes in an open sky"): QuickChase(vehicle="biplane", goal="defeat", layout="grid"),
    ("Task", "A repair against the clock"): QuickTask(),
}
_GOALS: dict[Goal, str] = {
    "escape": "Escape",
    "stop": "Stop them getting away",
    "defeat": "Defeat them",
    "race": "Race them to the finish",
}
_LAYOUTS: dict[ChaseLayout, str] = {"line": "A line, like a road", "grid": "A grid, four by four"}
_SIDES: dict[Played, str] = {"party": "The heroes", "foes": "The foes", "both": "Both"}
_MODES: dict[Literal["lead", "pool", "each"], str] = {
    "lead": "One leads, and the rest Support",
    "pool": "Anyone, for shared tokens",
    "each": "Each, for their own tokens",
}
_SIZES = {
    (4, 3): "Challenging: 4 tokens in 3 rounds",
    (6, 4): "Difficult: 6 tokens in 4 rounds",
    (8, 5): "Complex: 8 tokens in 5 rounds",
}
_KINDS = {"driving": "Wheels", "riding": "Hooves", "boating": "Water", "piloting": "Air"}


class Wizard:
    """Every way of asking raises EOFError if the player leaves."""

    def __init__(self, console: Console, stock: Content) -> None:
        self.console, self.stock = console, stock

    def run(self) -> tuple[Plan, Played]:
        items: list[str | tuple[str, str]] = [*READY_MADE, "Set up your own chase", "Set up your own task"]
        at = self.console.choose("What shall it be?", items, default=0)
        if at < len(READY_MADE):
            return list(READY_MADE.values())[at], "party"
        if at == len(READY_MADE):
            return self._chase(), self._pick("Which side do you play?", _SIDES)
        return self._task(), "party"

    def _chase(self) -> QuickChase:
        self._show_vehicles()
        ours = self._vehicle("What do the heroes ride?", QuickChase().vehicle)
        theirs = self._vehicle("And the foes?", ours)
        plan = QuickChase(
            vehicle=ours,
            foe_vehicle=theirs,
            foes=self._number("How many foes, each with one of those?", 1, 1, plans.MOST_FOES),
            die=self._die("The heroes' manoeuvring die, from d4 to d12?", QuickChase().die),
            foe_die=self._die("And the foes'?", QuickChase().foe_die),
            goal=self._pick("What do the heroes want?", _GOALS),
            layout=self._pick("On what?", _LAYOUTS),
        )
        return replace(
            plan,
            gap=self._number(
                "How many cards apart do they start?", plans.usual_gap(plan), 0, plans.widest_gap(plan)
            ),
            rounds=self._number("How many rounds at most?", plans.usual_rounds(plan), 1, MOST_ROUNDS),
        )

    def _task(self) -> QuickTask:
        tokens, rounds = self._pick("How big is the task?", _SIZES)
        die = self._die("The heroes' die, from d4 to d12?", QuickTask().die)
        crew = self._number("How many heroes?", 1, 1, plans.MOST_CREW)
        mode = self._pick("Who rolls?", _MODES) if crew > 1 else "lead"
        return QuickTask(tokens=tokens, rounds=rounds, die=die, crew=crew, mode=mode)

    def _show_vehicles(self) -> None:
        kinds: dict[str, list[Vehicle]] = {kind: [] for kind in _KINDS.values()}
        for vehicle in self.stock.vehicles.values():
            kinds[_KINDS.get(vehicle.skill, "Wheels")].append(vehicle)
        rows = [f"{kind}: {', '.join(it.name.lower() for it in alike)}" for kind, alike in kinds.items()]
        self.console.say("There is a choice of:", gap=True)
        self.console.show(Line(row, lead="  ") for row in (*rows, f"Or on {ON_FOOT}"))

    def _vehicle(self, question: str, default: str) -> str:
        while True:
            typed = slug(self._ask(question, default))
            begun = [id_ for id_ in self.stock.vehicles if id_.startswith(typed)]
            try:
                id_, vehicle = plans.stock_vehicle(self.stock, begun[0] if len(begun) == 1 else typed)
            except UsageError as error:
                self.console.say(str(error), "warning")
                continue
            if vehicle:
                figures = f"Handling {vehicle.handling:+}, Toughness {vehicle.toughness}"
                self.console.say(f"{vehicle.text} {figures}, {vehicle.top_speed:g} mph.", "quiet")
            return id_

    def _die(self, question: str, default: str) -> str:
        while True:
            typed = self._ask(question, default)
            try:
                return str(Die.parse(f"d{typed}" if typed.isdecimal() else typed))
            except ValueError as error:
                self.console.say(f"{error}.", "warning")

    def _number(self, question: str, default: int, least: int, most: int) -> int:
        numbers = [str(number) for number in range(least, most + 1)]
        while (typed := self._ask(question, str(default))) not in numbers:
            self.console.say(f"Type a number from {least} to {most}.", "warning")
        return int(typed)

    def _ask(self, question: str, default: str) -> str:
        if (typed := self.console.ask(question, default)).lower() == "quit":
            raise EOFError
        return typed

    def _pick(self, question: str, labels: Mapping[T, str]) -> T:
        return list(labels)[self.console.choose(question, list(labels.values()), default=0)]
