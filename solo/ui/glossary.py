"""What any word on the screen means: a term, a rule, an action, or something in the pack."""

import re
from collections.abc import Iterator, Sequence

from solo.base.text import capital
from solo.console.lines import Line, sentence
from solo.engine import Game
from solo.model import UsageError, duration, listed
from solo.model.content.fields import ATTRIBUTES
from solo.model.holdings import resources_of
from solo.model.wording import source_text
from solo.narration.atlas import place_label
from solo.packs.problems import clipped
from solo.rules.fight.actions import FightAction
from solo.rules.fight.track import landmarks
from solo.rules.story.text import words
from solo.rules.story.values import expected
from solo.ui.matching import respelled, words_of
from solo.ui.screens import reports, states
from solo.ui.screens.landmarks import landmark_text
from solo.ui.screens.notes import circumstance_text, item_use
from solo.ui.topics import terms, topics

Page = list[str]
"""A title, and paragraphs."""

_SIGNS = {
    r"(10|[2-9jqka]) ?[♣♦♥♠cdhs]|[♣♦♥♠]|jkr": "cards",
    r"\d*d\d+([+-]\d+)?": "rolls",
    r"[<>]?\d*%": "odds",
}
"""What is no word, and the topic for it."""


def explain(game: Game, typed: str, story: Sequence[str] = ()) -> list[Line]:
    """With nothing typed, the list of topics. A word of the `story` is explained by where it came."""
    if not typed:
        return [Line(f"Type `?` and any word on the screen, or `rules` and one of: {', '.join(topics())}.")]
    typed = typed.strip(" ?.`\"'").casefold()
    typed = next((topic for sign, topic in _SIGNS.items() if re.fullmatch(sign, typed)), typed)
    rules, things = list(_rules()), list(_things(game))
    if page := _page(list(_story_terms(game)), typed, whole=True) or _page(rules, typed, whole=True):
        return _lines(page)
    page, quoted = _page(things, typed, whole=True) or _page(things, typed), _quoted(story, typed)
    if page or quoted:
        return _lines([*(page or [typed.capitalize(), "It is part of the story, and has no rule."]), quoted])
    guess = respelled(typed, " ".join(" ".join(words_of(name)) for name, _ in rules).split())
    if page := _page(rules, typed) or _page(rules, guess or "", whole=True):
        return _lines(page)
    raise UsageError(f"`{clipped(typed)}` has no special meaning in the game. `rules` lists the topics.")


def _lines(page: Page) -> list[Line]:
    return [Line(page[0], "round"), *(Line(text) for text in page[1:] if text)]


def _stems(text: str) -> list[str]:
    return [re.sub(r"(?<=\w{3})(ies|y|ing|e?d|e?s|e)$", "", word) for word in words_of(text)]


def _page(pages: list[tuple[str, Page]], typed: str, whole: bool = False) -> Page | None:
    """The first whose name is these words, in any form; or unless it must be `whole`, has them."""
    wanted = _stems(typed)
    fitting = (
        page
        for name, page in pages
        if _stems(name) == wanted or (not whole and set(wanted) <= set(_stems(name)))
    )
    return next(fitting, None) if wanted else None


def _quoted(story: Sequence[str], typed: str) -> str:
    """The first sentence to use it, and the latest."""
    sentences = (it for text in story for it in re.split(r"(?<=[.!?])\s+", text))
    found = [it for it in sentences if _stems(typed) and set(_stems(typed)) <= set(_stems(it))]
    return f"From the story: {' ... '.join(dict.fromkeys((found[0], found[-1])))}" if found else ""


def _rules() -> Iterator[tuple[str, Page]]:
    whole = {
        id_: [id_.replace("-", " ").title(), it.tip, *it.more.splitlines()] for id_, it in topics().items()
    }
    yield from whole.items()
    for name, term in terms().items():
        yield name, [name, sentence(term.means), *whole[term.topic][1:]] if term.means else whole[term.topic]
    yield from ((name, whole[id_]) for id_, topic in topics().items() for name in topic.also)
    for action in FightAction.known:
        fuller = whole.get(f"{action.verb}s")
        yield (
            action.verb,
            fuller or [action.verb.replace("-", " ").title(), " ".join((action.__doc__ or "").split())],
        )


def _things(game: Game) -> Iterator[tuple[str, Page]]:
    """Scenes, and people whom the party has yet to meet, keep their secrets."""
    content, world = game.content, game.world
    adventure = content.adventures[world.adventure]
    for who in world.people.values():
        yield who.name, [line.text for line in reports.sheet(game, who)]
    for ride in world.rides.values():
        yield ride.name, [line.text for line in reports.ride_sheet(game, ride)]
    for marker in world.fight.markers if world.fight else ():
        yield (
            marker.name,
            [marker.name, *(line.text for line in reports.sheet(game, world.people[marker.crew[0]]))],
        )
    for id_, name in content.trait_names.items():
        sheets = ((who.name, game.table.sheet(who).traits[id_]) for who in world.members)
        dice = (
            listed([f"{who} {trait.die}" for who, trait in sheets if trait.trained])
            or "Nobody in the party has it"
        )
        kind = "An attribute" if id_ in ATTRIBUTES else "A skill"
        yield name, [name, f"{kind}. It is rolled on a die from d4 to d12, and needs 4.", sentence(dice)]
    for role in content.roles.values():
        yield role.name, [role.name, f"{role.text} The roll is {content.trait_names[role.skill]}."]
    tables = (content.edges, content.hindrances, content.abilities, content.powers, content.injuries)
    for source in (it for table in tables for it in table.values()):
        yield source.name, [source.name, sentence(source_text(content, source)), source.ruling]
    yield from _story_terms(game)
    for item in content.items.values():
        yield (
            item.name,
            [
                item.name,
                sentence(item_use(content, item) or "something to carry, which the story may call for"),
            ],
        )
    yield from ((it.name, [it.name, reports.weapon_text(it)]) for it in content.weapons.values())
    for id_, it in content.circumstances.items():
        yield it.name, [it.name.capitalize(), f"On a journey: {circumstance_text(content, id_)}."]
    for task in (
        content.tasks[id_] for id_ in content.tasks if id_ in world.met and content.tasks[id_].things
    ):
        yield (
            task.things,
            [
                task.things.capitalize(),
                f"What counts in the task {task.name}: one for a success, and one for each raise.",
            ],
        )
    for name in adventure.scores.values():
        yield name, [name, f"A score that this adventure keeps. {states.cargo(game)}."]
    yield adventure.currency, [adventure.currency.capitalize(), f"Money. You have {states.purse(game)}."]
    yield from ((it.name, [place_label(it), "A place. `map` shows where."]) for it in content.places.values())
    for route in content.routes.values():
        ends = " to ".join(content.places[id_].name for id_ in (route.origin, route.to))
        yield (
            route.name,
            [
                route.name,
                f"A road from {ends}: {duration(route.length)}.",
                words(game.table, route.text).strip(),
            ],
        )


def _story_terms(game: Game) -> Iterator[tuple[str, list[str]]]:
    """The adventure's resources, outsiders and weather, and what the cards of a chase carry."""
    content, world = game.content, game.world
    for id_, it in resources_of(content, world).items():
        each = ((expected(game.table, it.per_day), "a day"), (expected(game.table, it.per_leg), "a leg"))
        rates = [f"{rate:+} {when}" for rate, when in each if rate]
        if it.shown:
            changes = f"Just now it changes by about {listed(rates)}. " if rates else ""
            yield it.name, [it.name, it.text, f"{changes}You have {states.level(game, id_)}."]
    rivals = rival.crew[:1] if (rival := content.adventures[world.adventure].rival) else ()
    for known in (content.characters[id_] for id_ in (*rivals, *world.outsiders.values())):
        page = [known.name, known.text or "Somebody whom you have met."]
        yield from ((name, page) for name in (known.name, *known.also_called) if not world.fight)
    for id_, end in world.weather.items():
        weather = content.weather[id_]
        slows = f"A leg takes {weather.time:g} times as long. " if weather.time != 1 else ""
        lasts = f"It will last {duration(max(1, end - world.hours))} more." if end else ""
        yield weather.name, [weather.name, sentence(source_text(content, weather)), slows + lasts]
    for mark in landmarks(game.table, world.fight) if world.fight else ():
        yield mark.name, [capital(mark.name), sentence(landmark_text(content, mark))]
