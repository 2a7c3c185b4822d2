"""Advances that are spent in the middle of a game."""

from functools import lru_cache

from msgspec.structs import replace

from solo.model import Action, Consequence, Content, Decision, Option, Person, Score, Side, Stake
from solo.model.builds import Advance, Build
from solo.model.content.cast import Character
from solo.model.content.fields import ATTRIBUTES
from solo.model.events import Noted
from solo.model.options import RARE, USUAL
from solo.rules.core import advancing
from solo.rules.core.suggestions import offers, suggestion
from solo.rules.story.party import create, numbered
from solo.rules.table import Beat, Table, ask

SHORTLIST = {"edge": 3, "attribute": 1, "skills": 2, "hindrance": 0}
ADVANCE = Action("advance", "learn take raise", because="It suits what they are best at.")


def character_now(table: Table, who: Person) -> Character:
    """With all that this game has made of them, and one Advance to spend."""
    sheet = table.sheet(who)
    hero, dice = sheet.character, sheet.build.dice
    lines = hero
    for it in (it for it in who.advanced if advancing.is_known(table.content, it)):
        lines = advancing.advanced(table.content, lines, it)
    return replace(
        lines,
        attributes={id_: dice[id_] for id_ in ATTRIBUTES},
        skills={id_: die for id_, die in dice.items() if id_ not in ATTRIBUTES},
        edges=sheet.build.edges,
        hindrances=sheet.build.hindrances,
        unspent_advances=1,
    )


class Grow(Consequence, frozen=True):
    """A hero takes an Advance."""

    who: Person
    advance: Advance

    def apply(self, table: Table, score: Score) -> None:
        _grow(table, self.who, self.advance)


def _grow(table: Table, who: Person, advance: Advance) -> None:
    grown = advancing.advanced(table.content, character_now(table, who), advance)
    who.build, who.advanced = Build.of(grown), (*who.advanced, advance)
    table.report(Noted("advanced", {"name": who.name, "advance": grown.advances[-1]}))


def advance(table: Table, count: int) -> Beat[None]:
    world = table.world
    for who in world.heroes:
        for _ in range(count):
            yield from _spend_one(table, who)
    if world.rival:
        world.rival = replace(world.rival, advances=world.rival.advances + count)


def _spend_one(table: Table, who: Person) -> Beat[None]:
    """New powers take study, so those wait for the adventure's end."""
    content, hero, places = table.content, character_now(table, who), dict(SHORTLIST)
    options: list[Option[Grow]] = []
    for it in (it for it in offers(content, hero) if not it.powers):
        places[it.kind] -= 1
        label, rarity = advancing.words(content, hero, it), USUAL if places[it.kind] >= 0 else RARE
        options.append(ADVANCE.option(label, Grow(who, it), it.kind, "+".join(it.ids), rarity=rarity))
    if options:
        decision = Decision("advance", who, f"{who.name} has earned an Advance.", options, options[0].id)
        decision.stake = lambda chosen: Stake(always=(chosen.target,))
        _grow(table, who, (yield from ask(decision)).target.advance)


@lru_cache(maxsize=64)
def seasoned(content: Content, character: str, advances: int) -> Build | None:
    """The build of someone who has spent so many Advances as the game would suggest."""
    hero = replace(content.characters[character], unspent_advances=advances)
    while hero.unspent_advances and (suggested := suggestion(content, hero)):
        hero = advancing.advanced(content, hero, suggested)
    return Build.of(hero) if advances else None


def bring(table: Table, id_: str, side: Side, as_rival: bool) -> Person:
    """A guest for one scene. A rival comes with all that they have learnt on the road."""
    who, pursuit = create(table, numbered(table, id_), id_, side, guest=True), table.world.rival
    if as_rival and pursuit and who.wild_card:
        who.build = seasoned(table.content, id_, pursuit.advances)
    return who
