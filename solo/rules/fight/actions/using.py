"""Casting a power in a fight, or using an item or an Edge that takes an action."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from solo.model import Consequence, Modifier, Option, Person, Roll, Stake
from solo.model.content.effects import Asset
from solo.model.content.fields import Situation
from solo.model.content.talents import Power
from solo.model.events import Acted
from solo.rules.core.conditions import VULNERABLE
from solo.rules.core.usage import CAST, USE, Usage, at_hand, effects_of, use_roll, use_stake, uses_on
from solo.rules.fight.actions.aiming import defence_of, exposure, parry_of, posture, shelter
from solo.rules.fight.actions.base import FightAction, Turn
from solo.rules.fight.actions.needs import violence
from solo.rules.fight.actions.responses import by_target, crowd, falling_on
from solo.rules.fight.blows import Spread
from solo.rules.fight.melee import engaged
from solo.rules.fight.track import aboard, exposed


class Employ(FightAction[Usage]):
    def subjects(self, turn: Turn) -> Iterable[tuple[str, Asset]]:
        return at_hand(turn.table, turn.who, self) if turn.table.sheet(turn.who).usable else ()

    def options(self, turn: Turn, subject: tuple[str, Asset]) -> Iterator[Option[Usage]]:
        table, (id_, asset) = turn.table, subject
        for hostile in (False,) if violence(turn) else (False, True):
            effects = effects_of(asset, turn.who, hostile)
            targets = {effect.target for effect in effects}
            if targets & {"friend", "foe"}:
                for who in _within_reach(turn, asset, hostile):
                    yield from uses_on(table, self, id_, Usage(asset, effects, who), named=True)
            elif effects and all(crowd(table, target, asset, turn.who) for target in targets):
                yield from uses_on(table, self, id_, Usage(asset, effects, turn.who), named=False)

    def stake(self, turn: Turn, target: Usage) -> Stake:
        table, who, asset = turn.table, turn.who, target.asset
        roll, following = _roll(turn, target), list[Consequence]()
        for whom, effects in by_target(target.effects).items():
            people = _caught(turn, target) if whom in ("friend", "foe") else crowd(table, whom, asset, who)
            each = [falling_on(table, asset, effects, who, it) for it in people]
            if each[1:] and whom == "foe":
                following.append(Spread([(roll.target if roll else 0, part) for part in each]))
            else:
                following += (it for part in each for it in part)
        return use_stake(who, asset, roll, following)

    def begin(self, turn: Turn, target: Usage, stake: Stake) -> None:
        turn.table.report(
            Acted(turn.who, self, "" if target.on is turn.who else target.on.name, target.asset.name)
        )


class Cast(Employ, like=CAST):
    """Spend Power Points, and roll an arcane skill. A Critical Failure brings Backlash."""

    rank = 46

    def lacking(self, turn: Turn) -> str:
        return turn.says("{who} [have] no power with the points to cast it and somebody in range")


class Use(Employ, like=USE):
    """Use an item, which uses it up, or an Edge that takes an action."""

    rank = 70

    def lacking(self, turn: Turn) -> str:
        return turn.says("{who} [have] nothing to use, or nobody in reach to use it on")


def _within_reach(turn: Turn, asset: Asset, hostile: bool) -> list[Person]:
    table, fight = turn.table, turn.fight
    inches = asset.use.smarts * table.sheet(turn.who).traits["smarts"].die.sides
    markers = fight.opponents(turn.marker) if hostile else fight.side(turn.marker.side)
    near = (it for it in markers if turn.cards_to(it) <= max(asset.use.reach, inches // fight.increment))
    return [who for marker in near for who in (exposed if hostile else aboard)(table, marker)]


def _caught(turn: Turn, usage: Usage) -> list[Person]:
    """Whoever it is aimed at, and as many more foes on that card as its area takes in."""
    if not usage.hostile:
        return [usage.on]
    spot = turn.fight.marker_of(usage.on.id).spot
    near = (
        who for it in turn.fight.opponents(turn.marker) if it.spot == spot for who in aboard(turn.table, it)
    )
    return [usage.on, *(who for who in near if who is not usage.on)][: usage.asset.use.area]


def _roll(turn: Turn, usage: Usage) -> Roll | None:
    """Damage that is aimed at one foe is a ranged attack, though with no penalty for range."""
    table, victim = turn.table, usage.on
    if not any(it.target == "foe" for it in usage.effects):
        return use_roll(table, turn.who, usage, turn.penalties)
    situations: list[Situation] = ["power"] if isinstance(usage.asset, Power) else []
    marker = turn.fight.marker_of(victim.id)
    if usage.asset.use.area > 1 or not any(it.dice for it in usage.effects):
        wards = (it for it in table.sheet(victim).effects.lasting.get("attacked", ()) if it[1].when)
        modifiers: list[Modifier] = [(label, it.by) for label, it in wards if it.counts(situations)]
        modifiers.append(("Vulnerable", VULNERABLE if victim.vulnerable else 0))
        return use_roll(table, turn.who, usage, (*modifiers, *turn.penalties), situations)
    situations += ["ranged", "sight"]
    defence = defence_of(posture(table, marker, victim), tuple(situations))
    modifiers = [shelter(turn, marker, defence), *exposure(turn, marker, victim, defence)]
    roll = use_roll(table, turn.who, usage, (*modifiers, *turn.penalties), situations)
    if roll and engaged(table, turn.marker, marker):
        return replace(roll, target=parry_of(table, marker, victim))
    return roll
