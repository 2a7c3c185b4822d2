"""Effects that last a while: how they start, and how they run out."""

from msgspec.structs import replace

from solo.model import Person
from solo.model.builds import Running
from solo.model.content.effects import Effect
from solo.model.events import EffectChanged
from solo.model.wording import effect_text
from solo.rules.table import Table


def in_rounds(who: Person) -> bool:
    return who.card is not None


def start(table: Table, who: Person, name: str, effect: Effect) -> None:
    """The same effect starts afresh, and does not add up. One that lasts rounds needs a scene with them."""
    if effect.rounds and not in_rounds(who):
        return
    until = table.world.hours + effect.hours if effect.hours else 0
    fresh = Running(name, replace(effect, on=None, while_=None), effect.rounds, until)
    who.running = (*(it for it in who.running if (it.name, it.effect) != (name, fresh.effect)), fresh)
    table.report(EffectChanged(who, name, "set-off", effect_text(table.content, fresh.effect)))


def next_round(table: Table, who: Person) -> None:
    who.responded = ()
    if who.running:
        who.running = tuple(replace(it, rounds=max(0, it.rounds - 1)) for it in who.running)
        expire(table, who)


def expire(table: Table, who: Person) -> None:
    over = [it for it in who.running if not it.rounds and it.until <= table.world.hours]
    who.running = tuple(it for it in who.running if it not in over)
    for name in dict.fromkeys(it.name for it in over):
        table.report(EffectChanged(who, name, "ended"))
