"""What an effect is worth to the person on whom it falls."""

from solo.ai.fight.judge import ACTION, POINT, FightJudge
from solo.model import Person
from solo.model.content.effects import Effect, Quantity, Response
from solo.rules.core.bestowing import Bestow, room_for
from solo.rules.core.usage import CAST, at_hand
from solo.rules.fight.handling import manoeuvring_skill
from solo.rules.task import tokens

POWER_POINT = 0.002
LIKELY_ROUNDS = 3
"""Few fights leave time for more, whatever their limit."""

AT_ONCE: dict[Response, float] = {
    "refresh": 2 * POINT,
    "recover": ACTION,
    "rally": 1.5 * POINT,
    "support": POINT,
    "benny": 0.03,
    "recharge": POWER_POINT,
    "distract": -1.5 * POINT,
    "expose": -1.5 * POINT,
    "tire": -3 * POINT,
}
EACH_ROUND: dict[Quantity, float] = {
    "attacked": -0.5 * POINT,
    "damage-taken": -0.5 * POINT,
    "immobile": -0.5 * POINT,
}
"""For a point of these. One of anything else counts for about half a point on a roll."""


def boon(judge: FightJudge, it: Bestow, by: int) -> float:
    who, effect = it.who, it.effect
    harm = judge.harm(judge.fight.marker_of(who.id), who)
    if effect.do:
        room = room_for(who, effect)
        each = max(ACTION, harm[1] - harm[0]) if effect.do == "heal" else AT_ONCE.get(effect.do, 0.0)
        if effect.do == "recharge" and not at_hand(judge.table, who, CAST):
            each = 2 * POINT  # Without them, their powers are no use at all.
        return each * (by if room is None else min(by, room))
    if any(running.name == it.source.name for running in who.running) or not _matters(judge, who, effect):
        return 0.0
    rounds = min(1.5 if effect.ends else LIKELY_ROUNDS, effect.rounds or LIKELY_ROUNDS, judge.rounds)
    if effect.modifies == "helpless":
        return -2 * harm[0] * rounds
    return by * rounds * EACH_ROUND.get(effect.modifies or "roll", 0.5 * POINT)


def _matters(judge: FightJudge, who: Person, effect: Effect) -> bool:
    """It touches something that they are likely to do or suffer."""
    table, fight = judge.table, judge.fight
    marker, weapons = fight.marker_of(who.id), [table.content.weapons[id_] for id_ in who.weapons]
    if effect.modifies == "damage":
        return bool(weapons)
    if effect.modifies in ("armor", "toughness", "attacked", "parry"):
        foes = (table.world.people[id_] for it in fight.opponents(marker) for id_ in it.crew)
        return not fight.ground.chase or any(foe.weapons for foe in foes)
    rolled = {weapon.skill for weapon in weapons} or {"fighting"}
    if fight.ground.chase and who.id == marker.crew[0]:
        rolled = {manoeuvring_skill(table, marker)}
    if (attempt := fight.attempt_of(who)) and tokens.on_task(table, attempt, who):
        rolled = {tokens.token_roll(table, attempt, who).trait_id}
    return not effect.traits or not rolled.isdisjoint(effect.traits)
