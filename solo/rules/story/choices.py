"""Choices, in encounters and at places."""

from collections.abc import Iterable

from solo.model.content.outcomes import Check, Choice
from solo.model.content.scenes import Encounter
from solo.model.decisions import Barred, Decision, Option
from solo.model.events import Chose
from solo.model.frames import Closing
from solo.model.people import Person
from solo.model.rolls import Roll
from solo.odds.estimate import prospect
from solo.rules.core.rolling import make
from solo.rules.core.traits import trait_roll
from solo.rules.story.needs import SECRET, lock
from solo.rules.story.outcomes import go, play
from solo.rules.story.text import words
from solo.rules.table import Beat, Table, ask


class Menu:
    """The choices, open and locked. A choice's id takes its best roller; `id:person` names another."""

    def __init__(self, table: Table, scene: str, choices: Iterable[Choice], prefix: str = "") -> None:
        self.table, self.scene = table, scene
        self.options: list[Option] = []
        self.barred: list[Barred] = []
        self._offers: dict[str, tuple[Choice, Roll | None]] = {}
        for choice in choices:
            reason = self._lock(choice)
            if reason is None:
                self._offer(choice, prefix + choice.id)
            elif reason != SECRET:
                self.barred.append(Barred(choice.id, words(table, choice.label), reason))

    def stake(self, chosen: Option) -> Roll | None:
        return self._offers[chosen.id][1] if chosen.id in self._offers else None

    def take(self, chosen: Option) -> Beat[tuple[str | None, bool]]:
        """Returns what comes next, and whether the choice went well."""
        table = self.table
        choice, roll = self._offers[chosen.id]
        actor = roll.who if roll else None
        table.report(Chose(self.scene, choice.id, words(table, choice.label, actor)))
        if choice.once:
            table.world.taken += (f"{self.scene}:{choice.id}",)
        then = yield from play(table, choice, actor)
        if not actor or not choice.roll:
            return then, True
        roll = self._roll(actor, choice, choice.roll)  # Afresh: the choice's own effects count on it.
        result = yield from make(table, roll, worth_a_benny=bool(choice.on or table.world.alone))
        outcome = choice.on.of(result.grade) if choice.on else None
        return (yield from play(table, outcome, actor)) or then, result.successes > 0

    def _lock(self, choice: Choice) -> str | None:
        table, check = self.table, choice.roll
        if choice.once and f"{self.scene}:{choice.id}" in table.world.taken:
            return SECRET
        reason = lock(table, choice.needs)
        if reason is not None or not check:
            return reason
        if not self._rollers(check):
            return SECRET
        skill = table.content.skills.get(check.skill)
        on_foot = choice.needs and choice.needs.vehicle is False
        return (
            "needs a working vehicle"
            if skill and skill.operates and table.world.walking and not on_foot
            else None
        )

    def _rollers(self, check: Check) -> list[Person]:
        return [who for who in self.table.world.able if check.who in (None, who.id)]

    def _roll(self, who: Person, choice: Choice, check: Check) -> Roll:
        raises = int(bool(choice.on and choice.on.raise_))
        modifiers = [("difficulty" if check.modifier < 0 else "advantage", check.modifier)]
        return trait_roll(
            self.table, who, check.skill, "choice", modifiers, raises=raises, situations=check.situations
        )

    def _offer(self, choice: Choice, id_: str) -> None:
        rolls = (
            [self._roll(who, choice, choice.roll) for who in self._rollers(choice.roll)]
            if choice.roll
            else []
        )
        rolls.sort(key=prospect, reverse=True)
        best = rolls[0] if rolls else None
        label = words(self.table, choice.label, best.who if best else None)
        self.options.append(Option(id_, label, "choose", choice.id))
        self._offers[id_] = choice, best
        for roll in rolls[1:]:
            label = f"{words(self.table, choice.label, roll.who)} ({roll.who.name})"
            self.options.append(
                Option(f"{id_}:{roll.who.id}", label, "choose", choice.id, roll.who.id, minor=True)
            )
            self._offers[self.options[-1].id] = choice, roll


def meet(table: Table, id_: str, encounter: Encounter) -> Beat[None]:
    """Play an encounter from start to end. Healers get a try only if it has Wounded someone."""
    before = {who.id: who.wounds for who in table.world.members}
    then, went_well = (yield from play(table, encounter)), True
    menu = Menu(table, id_, encounter.choices)
    if menu.options and not table.world.beaten:
        leader = table.world.leader
        chosen = yield from ask(
            Decision(
                "choice",
                leader,
                "What do you do?",
                menu.options,
                None,
                False,
                menu.stake,
                menu.barred.copy,
                id_,
            )
        )
        chosen_next, went_well = yield from menu.take(chosen)
        then = chosen_next or then
    table.world.may_heal |= any(who.wounds > before.get(who.id, 0) for who in table.world.members)
    if table.world.alone == id_:
        table.world.stack.append(Closing(id_, "success" if went_well else "failure"))
    go(table, then)
