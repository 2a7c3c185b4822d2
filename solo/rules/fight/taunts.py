"""Tests: the taunts, threats and tricks that put a foe off."""

from functools import lru_cache

from solo.model.content.pack import Content
from solo.model.decisions import Decision, Option, option
from solo.model.events import Acted
from solo.model.frames import Fight, Marker
from solo.model.people import Person
from solo.model.rolls import ANY, Contest, Penalties
from solo.rules.core.conditions import afflict, shake
from solo.rules.core.rolling import opposed
from solo.rules.core.traits import trait_roll
from solo.rules.fight.track import bump, distance, exposed
from solo.rules.table import Beat, Table

DISTRACT = option("distracted", "Distracted: -2 on their rolls")
EXPOSE = option("vulnerable", "Vulnerable: +2 on actions against them")


def test_options(table: Table, fight: Fight, marker: Marker, who: Person, slack: int) -> list[Option]:
    options: list[Option] = []
    for other in fight.opponents(marker):
        cards = distance(marker.spot, other.spot) - slack
        for victim in exposed(table, other):
            options += _tests(table.content, who.character, victim.id, victim.name, cards)
    return options


@lru_cache(maxsize=4096)
def _tests(content: Content, character: str, target: str, name: str, cards: int) -> tuple[Option, ...]:
    """Only a skill that someone has made a point of, and that is not everyone's, is put forward."""
    known = content.characters[character].skills
    return tuple(
        option("test", f"Test {name} with {skill.name}", target, id_, minor=skill.core or id_ not in known)
        for id_, skill in content.skills.items()
        if skill.test_reach is not None and cards <= skill.test_reach
    )


def describe_test(table: Table, who: Person, chosen: Option, penalties: Penalties) -> Contest:
    victim = table.world.people[chosen.target]
    modifiers = (("Vulnerable", 2 * bool(victim.vulnerable)), *penalties)
    return Contest(
        trait_roll(table, who, chosen.using, "test", modifiers, raises=ANY),
        trait_roll(table, victim, table.content.skills[chosen.using].attribute, "resist"),
    )


def test(table: Table, fight: Fight, who: Person, chosen: Option, penalties: Penalties) -> Beat[None]:
    contest = describe_test(table, who, chosen, penalties)
    victim = contest.against.who
    table.report(Acted(who, "test", victim.name, contest.roll.trait))
    if not (successes := (yield from opposed(table, contest)).successes):
        return
    default = EXPOSE if victim.distracted else DISTRACT
    prompt = f"What does it do to {victim.name}?"
    answer = yield Decision("test-effect", who, prompt, (DISTRACT, EXPOSE), default.id, about=victim.id)
    afflict(table, victim, "distracted" if answer is DISTRACT else "vulnerable")
    if successes > 1:
        shake(table, victim)
        if (target := fight.marker_of(victim.id)).crew[0] == victim.id:
            yield from bump(table, fight, target, who)
