"""A person's numbers, with every effect on them worked in. They are worked out only when those change."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from solo.model.builds import Build, Running
from solo.model.content.cast import Character
from solo.model.content.effects import Asset, Effect, Feature, Plight, Quantity, Source, StanceId, Trigger
from solo.model.content.fields import Attribute, Situation
from solo.model.content.pack import Content
from solo.model.content.talents import flaw_of
from solo.model.dice import Die
from solo.model.people import MOST_WOUNDS

Modifier = tuple[str, int]
"""A label and an amount."""
Named = tuple[str, Effect]
"""An effect, after the name of its source."""

UNSKILLED = "unskilled"


class Effects:
    """Some sources' effects, by the quantity that they modify or the moment that they wait for."""

    def __init__(self, effects: Iterable[Named]) -> None:
        self.all = list(effects)
        self.lasting: dict[Quantity, list[Named]] = defaultdict(list)
        self.waiting: dict[Trigger, list[Named]] = defaultdict(list)
        for name, effect in self.all:
            if effect.on:
                self.waiting[effect.on].append((name, effect))
            elif effect.modifies:
                self.lasting[effect.modifies].append((effect.label or name, effect))

    def modifiers(self, of: Quantity, when: Sequence[Situation] = (), trait: str = "") -> list[Modifier]:
        if of not in self.lasting:
            return []
        return [(name, it.by) for name, it in self.on_trait(of, trait) if it.counts(when)]

    def on_trait(self, quantity: Quantity, trait: str) -> list[Named]:
        return [it for it in self.lasting.get(quantity, ()) if not it[1].traits or trait in it[1].traits]

    def total(self, quantity: Quantity, trait: str = "", when: Sequence[Situation] = ()) -> int:
        if quantity not in self.lasting:
            return 0
        return sum([by for _, by in self.modifiers(quantity, when, trait)])

    def best(self, quantity: Quantity, trait: str = "", when: Sequence[Situation] = ()) -> Modifier | None:
        """For a quantity whose modifiers do not add up."""
        found = quantity in self.lasting and self.modifiers(quantity, when, trait)
        return max(found, key=lambda modifier: modifier[1]) if found else None


class Trait(Struct, frozen=True):
    name: str
    die: Die
    trained: bool
    always: tuple[Modifier, ...]
    sometimes: tuple[Named, ...]
    """Those that hang on a situation or on gear, which a roll lists after the occasion's own."""


class Sheet(Struct, frozen=True, eq=False):
    character: Character
    build: Build
    features: tuple[Feature, ...]
    effects: Effects
    traits: dict[str, Trait]
    size: int
    pace: int
    parry: int
    toughness: int
    """Armor included."""
    armor: int
    wild_die: int
    """Its sides, whenever they roll one."""
    has_wild_die: bool
    """Even if they are an Extra."""
    wound_cap: int | None
    """On their own hits."""
    ignore_wounds: int
    extra_wounds: int
    """Those that they can bear beyond the usual."""
    power_points: int
    arcane_skill: str
    """Their best of those that cast powers, or Spirit for a creature with none."""
    helpless: bool
    """They can take no actions."""
    immobile: bool
    links: dict[str, Attribute]
    """The skills that an Edge has linked to another attribute."""
    sources: dict[str, Asset]
    """All that has effects on them, by name."""
    usable: dict[str, Asset]
    """The Edges, abilities, powers and items that they can use, by the id that their options have."""
    varies: bool
    """Some effect counts only while they are in a plight."""

    def linked(self, skill_id: str, usual: Attribute) -> Attribute:
        return self.links.get(skill_id, usual)

    def has(self, hindrance_id: str) -> bool:
        """At either severity."""
        return flaw_of(hindrance_id) in map(flaw_of, self.build.hindrances)

    def bennies(self, usual: int) -> int:
        if self.character.bennies is not None:
            return self.character.bennies
        return max(0, usual + self.effects.total("bennies"))


def named(sources: Iterable[Source]) -> list[Named]:
    return [(source.name, effect) for source in sources for effect in source.all_effects()]


@lru_cache(maxsize=4096)
def stance_effects(content: Content, stances: tuple[StanceId, ...], own: Effects | None = None) -> Effects:
    return Effects(named(content.stances[id_] for id_ in stances) + (own.all if own else []))


@lru_cache(maxsize=4096)
def sheet_of(
    content: Content,
    character_id: str,
    build: Build | None = None,
    injuries: tuple[str, ...] = (),
    running: tuple[Running, ...] = (),
    items: tuple[str, ...] = (),
    plights: tuple[Plight, ...] = (),
    weather: tuple[str, ...] = (),
    side: str = "party",
) -> Sheet:
    gear = {id_: item for id_ in items if (item := content.items[id_]).effects or item.bonuses}
    if len(gear) < len(items):  # Most items have no effects, and so need no sheet of their own.
        return sheet_of(content, character_id, build, injuries, running, tuple(gear), plights, weather, side)
    character = content.characters[character_id]
    build = build or Build.of(character)
    edges = [(id_, content.edges[id_]) for id_ in build.edges]
    outgrown = {id_ for _, edge in edges for id_ in edge.replaces}
    owned: list[tuple[str, Feature]] = [
        *((id_, edge) for id_, edge in edges if id_ not in outgrown),
        *((id_, content.hindrances[id_]) for id_ in build.hindrances),
        *((id_, content.abilities[id_]) for id_ in character.abilities),
        *((id_, content.injuries[id_]) for id_ in injuries),
        *((id_, it) for id_, it in content.house_rules.items() if it.covers(character.wild_card, side)),
    ]
    features = tuple(feature for _, feature in owned)
    dice = {id_: Die(4) for id_, skill in content.skills.items() if skill.core} | build.dice
    personal = [(name, _narrowed(effect, dice)) for name, effect in named(features)]
    personal, carried = personal + [(it.name, it.effect) for it in running], named(gear.values())
    carried += named(content.weather[id_] for id_ in weather)
    own, kit, effects = (
        Effects(it for it in found if it[1].while_ in (None, *plights))
        for found in (personal, carried, personal + carried)
    )
    traits = {id_: _trait(content, id_, dice.get(id_), effects, own, kit) for id_ in content.trait_names}
    wild_steps, caps = effects.total("wild-die"), [by for _, by in effects.modifiers("wound-cap")]
    fighting = traits["fighting"].die.half if traits["fighting"].trained else 0
    size, armor = character.size + effects.total("size"), max(0, build.armor + effects.total("armor"))
    assets: list[tuple[str, Asset]] = [
        *owned,
        *((id_, content.powers[id_]) for id_ in character.powers),
        *gear.items(),
    ]
    arcane = [id_ for id_ in dice if id_ in content.skills and content.skills[id_].arcane]
    points, helpless = character.power_points, effects.total("helpless") > 0
    return Sheet(
        character=character,
        build=build,
        features=features,
        effects=effects,
        traits=traits,
        size=size,
        pace=character.pace + effects.total("pace"),
        parry=2 + fighting + effects.total("parry") + character.parry_bonus,
        toughness=2
        + traits["vigor"].die.half
        + size
        + armor
        + effects.total("toughness")
        + character.toughness_bonus,
        armor=armor,
        wild_die=content.rules.wild_die.stepped(
            wild_steps - (wild_steps > 0 and not character.wild_card)
        ).sides,
        has_wild_die=wild_steps > 0,
        wound_cap=max(1, min(caps)) if caps else None,
        ignore_wounds=effects.total("ignore-wounds"),
        extra_wounds=max(0, content.scale(size).wounds - MOST_WOUNDS + effects.total("wounds")),
        power_points=max(0, effects.total("power-points")) if points is None else points,
        arcane_skill=max(arcane, key=dice.__getitem__, default="spirit"),
        helpless=helpless,
        immobile=helpless or effects.total("immobile") > 0,
        links={skill: attribute for _, edge in edges for skill, attribute in edge.links.items()},
        sources={asset.name: asset for _, asset in assets},
        usable=_usable(assets, plights),
        varies=any(effect.while_ for _, effect in personal + carried),
    )


def _narrowed(effect: Effect, dice: dict[str, Die]) -> Effect:
    if effect.pick != "best" or not effect.traits:
        return effect
    return replace(effect, traits=(max(effect.traits, key=lambda id_: dice.get(id_, Die(4, -2))),))


def _usable(assets: list[tuple[str, Asset]], plights: tuple[Plight, ...]) -> dict[str, Asset]:
    """Each table has its own ids, so two things may share one."""
    usable: dict[str, Asset] = {}
    for id_, asset in assets:
        if any(it.on == "use" and it.while_ in (None, *plights) for it in asset.effects):
            usable[
                f"{id_}-{type(asset).__name__.lower()}" if usable.get(id_, asset) is not asset else id_
            ] = asset
    return usable


def _trait(
    content: Content, id_: str, die: Die | None, effects: Effects, own: Effects, kit: Effects
) -> Trait:
    steps = effects.total("die", id_)
    if steps and (die or steps > 0):
        die = die.stepped(steps) if die else Die(4).stepped(steps - 1)
    sometimes = [it for it in own.on_trait("roll", id_) if it[1].when or it[1].unless]
    sometimes += kit.on_trait("roll", id_)
    always = [(label, it.by) for label, it in own.on_trait("roll", id_) if not (it.when or it.unless)]
    return Trait(
        name=content.trait_names[id_],
        die=die or Die(4),
        trained=die is not None,
        always=(*(() if die else ((UNSKILLED, content.rules.unskilled),)), *always),
        sometimes=tuple(sometimes),
    )
