"""What effects do when their moment comes."""

from collections.abc import Callable

from solo.model import Consequence, Person, Score
from solo.model.content.effects import Effect, Response
from solo.model.events import EffectChanged
from solo.rules.core.bennies import award
from solo.rules.core.conditions import recover
from solo.rules.core.durations import in_rounds, start
from solo.rules.core.healing import heal, refresh
from solo.rules.core.rolling import CERTAIN
from solo.rules.fight.actions.attacks import Strike
from solo.rules.fight.actions.base import Turn, offered
from solo.rules.fight.actions.weapons import weapon_of
from solo.rules.fight.consequences import Shake
from solo.rules.fight.goals import interrupted
from solo.rules.fight.regroup import regroup
from solo.rules.table import Beat, Table

_CHANGES: dict[Response, Callable[[Table, Person, int], None]] = {
    "recover": lambda table, who, by: recover(table, who),
    "heal": heal,
    "refresh": lambda table, who, by: refresh(table, who, by, fed=True),
    "benny": lambda table, who, by: award(table, who, by if who.wild_card else 0, "story"),
}


class Bestow(Consequence, frozen=True):
    """An effect of the source so named falls on someone: it starts to run, or changes them at once."""

    who: Person
    name: str
    effect: Effect
    words = ("works",)

    def apply(self, table: Table, score: Score) -> None:
        if self.effect.do:
            _CHANGES[self.effect.do](table, self.who, self.effect.by)
        else:
            start(table, self.who, self.name, self.effect)


class FreeBlow(Consequence, frozen=True):
    """Someone strikes a foe with their heaviest melee weapon, if they can, and it is no action."""

    who: Person
    foe: Person
    words = ("strikes",)

    def apply(self, table: Table, score: Score) -> Beat[None]:
        fight, who = table.world.fight, self.who
        if not fight or who.shaken or fight.marker_of(who.id).out or interrupted(table, fight):
            return
        options = offered(turn := Turn(table, fight, fight.marker_of(who.id), who))
        plain = (it for it in options if isinstance(it.action, Strike) and not it.minor)
        if blows := [it for it in plain if it.target.target == self.foe.id]:
            yield from turn.play(max(blows, key=lambda it: weapon_of(turn, it.target.weapon).damage.mean))


def consequence_of(name: str, effect: Effect, bearer: Person, other: Person | None) -> Consequence | None:
    """`other` is the friend or foe that the moment concerns, if any."""
    if not (whom := bearer if effect.target == "self" else other):
        return None
    if effect.do == "strike":
        return FreeBlow(bearer, whom)
    return Shake(whom, bearer) if effect.do == "shake" else Bestow(whom, name, effect)


def and_responses(table: Table, rule: Beat[None]) -> Beat[None]:
    return _followed(table, rule) if table.content.triggers else rule


def _followed(table: Table, rule: Beat[None]) -> Beat[None]:
    yield from rule
    if table.triggered and not table.world.ending:
        yield from respond(table)


def respond(table: Table) -> Beat[None]:
    """Play the responses to every moment that is waiting, and to those that these bring in turn."""
    while table.triggered:
        moment, who, foe = table.triggered.pop(0)
        if table.world.people.get(who.id) is not who or who.dead or not (who.standing or moment == "new-day"):
            continue
        waiting = table.sheet(who).effects.waiting.get(moment, [])
        due = [(name, it) for name, it in waiting if who.responded.count(f"{name}:{moment}") < it.limit]
        for source in dict.fromkeys(name for name, _ in due):
            effects = [effect for name, effect in due if name == source]
            if in_rounds(who):
                who.responded += (f"{source}:{moment}",)
            if any(effect.do for effect in effects):
                table.report(EffectChanged(who, source, "set-off"))
            for effect in effects:
                if consequence := consequence_of(source, effect, who, foe):
                    yield from consequence.apply(table, CERTAIN) or ()
        if fight := table.world.fight:
            yield from regroup(table, fight)
