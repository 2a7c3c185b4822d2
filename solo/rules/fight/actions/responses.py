"""What effects do when their moment comes."""

from collections.abc import Sequence

from solo.model import Consequence, Fight, Marker, Person, Score, Spot
from solo.model.content.effects import Asset, Effect, Target, Trigger
from solo.model.content.fields import Situation
from solo.model.content.talents import Power
from solo.model.events import EffectChanged
from solo.model.sheet import Named
from solo.rules.core.bestowing import Bestow, room_for, unless_resisted
from solo.rules.core.durations import in_rounds
from solo.rules.core.rolling import CERTAIN, make
from solo.rules.core.traits import joker_damage, trait_roll
from solo.rules.fight.actions.free_attacks import FreeAttack, FreeBlow, OffHand
from solo.rules.fight.blows import Hit
from solo.rules.fight.consequences import Shake
from solo.rules.fight.regroup import regroup
from solo.rules.fight.track import aboard
from solo.rules.table import Beat, Table


def _consequence(
    table: Table, source: Asset, effect: Effect, bearer: Person, whom: Person
) -> Consequence | None:
    fight = table.world.fight
    if effect.do == "strike":
        return FreeBlow(bearer, whom)
    if effect.do == "off-hand":
        return OffHand(bearer, whom, ranged="ranged" in effect.situations)
    if effect.do != "damage":
        return Shake(whom, bearer) if effect.do == "shake" else Bestow(whom, source, effect, bearer)
    if not fight or not effect.dice:
        return None
    situations: list[Situation] = ["power"] if isinstance(source, Power) else []
    modifiers = (*table.sheet(whom).effects.modifiers("damage-taken", situations), *joker_damage(bearer))
    dice = effect.dice.wielded(table.sheet(bearer).traits["strength"].die)
    return Hit(bearer, fight.marker_of(whom.id), whom, dice, 0, modifiers, ranged=True, singled_out=True)


def falling_on(
    table: Table, source: Asset, effects: Sequence[Effect], bearer: Person, whom: Person
) -> list[Consequence]:
    """What these effects, which all have one target, do to one person."""
    following = [it for effect in effects if (it := _consequence(table, source, effect, bearer, whom))]
    welcome = effects[0].target in ("friend", "followers") or (effects[0].on == "use" and whom is bearer)
    return following if welcome else unless_resisted(table, source, whom, following)


def by_target(effects: Sequence[Effect]) -> dict[Target, list[Effect]]:
    return {it.target: [other for other in effects if other.target == it.target] for it in effects}


def crowd(table: Table, target: Target, source: Asset, bearer: Person) -> list[Person]:
    """Those whom an effect falls on with nobody picking them."""
    fight = table.world.fight
    if target == "self" or not fight:
        return [bearer] if target == "self" else []
    marker = fight.marker_of(bearer.id)
    if target == "foes":
        return [who for other in fight.opponents(marker) for who in aboard(table, other)]
    friends = [who for other in _near(fight, marker, source.use.reach) for who in aboard(table, other)]
    return [who for who in friends if who is not bearer and not (target == "followers" and who.wild_card)]


def _near(fight: Fight, marker: Marker, cards: int) -> list[Marker]:
    return [it for it in fight.side(marker.side) if fight.ground.distance(marker.spot, it.spot) <= cards]


def ready(table: Table, who: Person, moment: Trigger, situations: Sequence[Situation] = ()) -> list[Named]:
    """Their effects that this moment would set off."""
    waiting = table.sheet(who).effects.waiting.get(moment, [])
    fitting = ((name, it) for name, it in waiting if it.modifies or it.counts(situations))
    return [(name, it) for name, it in fitting if who.responded.count(f"{name}:{moment}") < it.limit]


def answering(table: Table, who: Person, moment: Trigger, situations: Sequence[Situation] = ()) -> list[str]:
    """The names of the Edges that would give them a free attack at this moment."""
    if who.shaken or moment not in table.sheet(who).effects.waiting:
        return []
    return [name for name, it in ready(table, who, moment, situations) if it.do in ("strike", "off-hand")]


def lying_in_wait(table: Table, fight: Fight, marker: Marker, to: Spot) -> list[str]:
    """The same, of the foes whom a move would come alongside."""
    there = (
        who for it in fight.opponents(marker) if it.spot == to != marker.spot for who in aboard(table, it)
    )
    return [name for who in there for name in answering(table, who, "foe-alongside")]


def and_responses(table: Table, rule: Beat[None]) -> Beat[None]:
    yield from rule
    if table.triggered and not table.world.ending:
        yield from respond(table)


def respond(table: Table) -> Beat[None]:
    """Play the responses to every moment that is waiting, and to those that these bring in turn."""
    while table.triggered:
        moment, who, foe, situations = table.triggered.pop(0)
        if table.world.people.get(who.id) is not who or who.dead or not (who.standing or moment == "new-day"):
            continue
        sheet, due = table.sheet(who), ready(table, who, moment, situations)
        for name in dict.fromkeys(name for name, _ in due):
            effects = [effect for its, effect in due if its == name]
            yield from _set_off(table, sheet.sources[name], effects, who, foe)
        if fight := table.world.fight:
            yield from regroup(table, fight)


def _set_off(
    table: Table, source: Asset, effects: list[Effect], who: Person, foe: Person | None
) -> Beat[None]:
    mark, following = f"{source.name}:{effects[0].on}", []
    for target, alike in by_target(effects).items():
        people = (
            [foe] if target == "foe" and foe else [] if target == "foe" else crowd(table, target, source, who)
        )
        if target == "friend":
            people = [it for it in people if any(room_for(it, effect) != 0 for effect in alike)][:1]
        elif target == "foes":  # Ten of one kind of horror are no worse than the first.
            people = [it for it in people if mark not in it.responded]
            for it in people:
                it.responded += (mark,)
        elif target == "self" and source.resist and any(it.name == source.name for it in who.running):
            people = []
        following += [it for whom in people for it in falling_on(table, source, alike, who, whom)]
    if all(isinstance(it, FreeAttack) and not it.possible(table) for it in following):
        return
    if in_rounds(who):
        who.responded += (mark,)
    if source.resist or any(effect.do for effect in effects):
        table.report(EffectChanged(who, source.name, "set-off"))
    score = CERTAIN
    if source.check:
        raises = int(any(it.raise_ is not None for it in effects))
        result = yield from make(table, trait_roll(table, who, source.check, "check", raises=raises), False)
        score = Score(result.successes, result)
    for consequence in following if score.successes else ():
        yield from consequence.apply(table, score) or ()
