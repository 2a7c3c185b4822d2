"""Finding people for the parts that a scene calls for."""

from collections.abc import Callable, Sequence

from solo.model.content.story import Part
from solo.model.sheet import Sheet, sheet_of
from solo.rules.story.rivalry import rival_of
from solo.rules.table import Table

Casting = dict[str, str]
"""Each part, with the id of someone in the party or of another character."""


def can_cast(table: Table, parts: Sequence[str]) -> bool:
    if not parts[1:]:
        return not parts or bool(fitting(table, parts[0]))
    return _casting(parts, lambda id_: fitting(table, id_)) is not None


def cast_parts(table: Table, parts: Sequence[str], afresh: bool = True) -> bool:
    """Give each part to a different person, if that can be done."""
    world = table.world

    def in_order(id_: str) -> list[str]:
        part, fit = table.content.parts[id_], fitting(table, id_)
        if (holder := world.playing(id_)) in fit and (part.lasting or not afresh):
            return [holder] if part.lasting else sorted(fit, key=lambda it: it != holder)
        first = table.chance.pick(len(fit)) if fit[1:] and not (part.best or part.worst) else 0
        return fit[first:] + fit[:first]

    if not parts or (casting := _casting(parts, in_order)) is None:
        return not parts
    ours = {part: id_ for part, id_ in casting.items() if id_ in world.party}
    world.parts = {part: id_ for part, id_ in world.parts.items() if part not in casting} | ours
    world.outsiders = {part: id_ for part, id_ in (world.outsiders | casting).items() if part not in ours}
    return True


def _casting(parts: Sequence[str], candidates: Callable[[str], list[str]]) -> Casting | None:
    """An earlier part gives up its first choice only if a later one cannot do without them."""
    wanted = {part: candidates(part) for part in parts}
    holders: dict[str, str] = {}

    def place(part: str, asked: set[str]) -> bool:
        for id_ in sorted(wanted[part], key=holders.__contains__):
            if id_ not in asked:
                asked.add(id_)
                if id_ not in holders or place(holders[id_], asked):
                    holders[id_] = part
                    return True
        return False

    return {part: id_ for id_, part in holders.items()} if all(place(it, set()) for it in wanted) else None


def fitting(table: Table, part_id: str) -> list[str]:
    """All who fit a part, the best first."""
    content, world, part = table.content, table.world, table.content.parts[part_id]
    if part.rival:
        return [rival.crew[0]] if (rival := rival_of(content, world)) else []
    holders = world.leg.holders if world.leg else {}
    members = [
        who
        for who in world.able
        if part.hurt in (None, bool(who.wounds)) and part.scarred in (None, bool(who.lasting))
        if not part.role or holders.get(part.role) == who.id
    ]
    sheets = {who.id: table.sheet(who) for who in members}
    if part.tags:
        tagged = [
            world.playing(id_) for id_, it in content.characters.items() if set(it.tags) & set(part.tags)
        ]
        sheets = {who.id: sheets[who.id] for who in members if who.id in tagged or who.character in tagged}
        gone = {id_ for id_, who in world.people.items() if who.dead or id_ in world.party}
        others = (
            ()
            if part.role or part.hurt or part.scarred
            else (id_ for id_ in tagged if id_ in content.characters)
        )
        sheets |= {id_: sheet_of(content, id_) for id_ in others if id_ not in gone}
    return sorted((id_ for id_ in sheets if _fits(part, sheets[id_])), key=lambda it: _rank(part, sheets[it]))


def _fits(part: Part, sheet: Sheet) -> bool:
    return (
        part.hero in (None, sheet.character.wild_card)
        and part.veteran in (None, bool(sheet.character.record))
        and (not part.hindrances or any(map(sheet.has, part.hindrances)))
        and (not part.edges or any(id_ in sheet.build.edges for id_ in part.edges))
    )


def _rank(part: Part, sheet: Sheet) -> float:
    if not (trait_id := part.best or part.worst):
        return 0
    trait = sheet.traits[trait_id]
    skill = trait.die.sides / 2 + trait.die.bonus + sum(by for _, by in trait.always)
    return -skill if part.best else skill
