"""Scenes and Interludes of the player's own, set up by a few questions."""

import re
from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from solo.base.cards import FULL_DECK, is_joker, suit
from solo.console.lines import Line
from solo.model import Content, Cue, UsageError, World, listed
from solo.model.content.fields import MOST_MARKERS
from solo.model.events import Event
from solo.open_play import scenes
from solo.open_play.scenes import Own
from solo.rules.journey.legs import THEMES, reward_tale
from solo.rules.journey.places import Travel
from solo.rules.table import Table
from solo.saves import Entry
from solo.ui.commands.chance import ASIDE, own_luck, something
from solo.ui.commands.command import Command, Reply, one_of
from solo.ui.commands.dialogue import Asking, ask, choose, with_answers
from solo.ui.commands.looking import names
from solo.ui.host import Host

LONGEST_NAME, MOST_DAYS, MOST_FOES = 60, 100, MOST_MARKERS // 2
ON_FOOT = "foot"
_TALES = {"triumph": "a triumph", "love": "love", "wish": "a wish", "misfortune": "misfortune"}


def _between_scenes(host: Host) -> None:
    if not host.game.decision or host.game.decision.kind != "place":
        raise UsageError("That waits until the party is at a place, between scenes.")


def _start(host: Host, typed: str) -> Reply:
    _between_scenes(host)
    return with_answers(_scene(host), re.sub(r"^(\w+) +(?=[^;\s])", r"\1;", typed))


def _scene(host: Host) -> Asking[Callable[[], Reply]]:
    kind = yield from choose("What happens?", list(_KINDS))
    own = yield from _KINDS[kind](host)
    return partial(_begin, host, own)


def _begin(host: Host, own: Own) -> Reply:
    host.save.extend(own.changes)
    game = host.game

    def open_the_road(world: World) -> None:
        world.flags += (own.id,)

    if own.id not in game.content.routes:
        return Reply(then="play", events=game.amend(lambda world: world.stack.append(Cue(own.id))))
    game.amend(open_the_road)
    assert game.decision
    [road] = (chosen for chosen, it in game.decision.leading_to(Travel) if it.route == own.id)
    return Reply(then="play", events=game.choose(road.id))


def _name(typed: str) -> str:
    if len(something(typed)) > LONGEST_NAME:
        raise UsageError(f"Keep it to {LONGEST_NAME} characters.")
    return typed


def _count(most: int, typed: str) -> int:
    if not re.fullmatch("[0-9]{1,4}", typed) or not 1 <= int(typed) <= most:
        raise UsageError(f"Give a number from 1 to {most}.")
    return int(typed)


def _loss() -> Asking[scenes.Data]:
    return scenes.LOSSES[(yield from choose("What would losing cost?", list(scenes.LOSSES)))]


def _strangers(host: Host) -> dict[str, str]:
    """The story's own people are left out, so that listing these gives nothing away."""
    content, world = host.game.content, host.game.world
    own = host.save.setup.recipe.changes.get("characters", {})
    people = content.characters.items()
    return {
        it.name: id_ for id_, it in people if ("stock" in it.tags or id_ in own) and id_ not in world.people
    }


def _foes(host: Host, typed: str) -> list[tuple[str, int]]:
    """`3 thugs and a bear`."""
    found = []
    for part in re.split(r",|\band\b", typed):
        number, words = re.fullmatch(r"\s*([0-9]*)\s*(.*?)\s*", part).groups()  # type: ignore[union-attr]
        singular = re.sub(r"(?i)ves$|e?s$", "", words) if number not in ("", "1") else words
        found.append((one_of(singular, _strangers(host), "There are"), _count(MOST_FOES, number or "1")))
    if sum(number for _, number in found) > MOST_FOES:
        raise UsageError(f"There may be {MOST_FOES} of them at most.")
    return found


def _who(host: Host) -> Asking[list[tuple[str, int]]]:
    text = f"Who is against you, and how many? There are: {listed(list(_strangers(host)), 'or')}."
    return ask(text, partial(_foes, host), "3 thugs")


def _ride(content: Content, typed: str) -> str | None:
    rides: dict[str, str | None] = {it.name: id_ for id_, it in content.vehicles.items()}
    return None if typed.casefold() in (ON_FOOT, "on foot") else one_of(typed, rides, "Say foot, or one of")


def _chase(host: Host) -> Asking[Own]:
    content, ride = host.game.content, host.game.world.ride
    name = yield from ask("What is it called?", _name, "The chase")
    goal = scenes.GOALS[(yield from choose("What do you want?", list(scenes.GOALS)))]
    foes = yield from _who(host)
    how = "Say foot, or name a vehicle, such as horse, motorbike or sloop."
    ours = yield from ask(f"How do you go? {how}", partial(_ride, content), ride.name if ride else ON_FOOT)
    theirs = yield from ask(
        "And they?", partial(_ride, content), content.vehicles[ours].name if ours else ON_FOOT
    )
    return scenes.chase(content, name, goal, foes, (ours, theirs), (yield from _loss()))


def _battle(host: Host) -> Asking[Own]:
    name = yield from ask("What is it called?", _name, "The fight")
    foes = yield from _who(host)
    return scenes.battle(host.game.content, name, foes, (yield from _loss()))


def _skills(content: Content, typed: str) -> list[str]:
    traits = {name: id_ for id_, name in content.trait_names.items()}
    return [one_of(it, traits, "The skills are") for it in re.split(r",|\b(?:and|or)\b", typed)]


def _task(host: Host) -> Asking[Own]:
    content, able = host.game.content, len(host.game.world.able)
    name = yield from ask("What has to be done?", _name, "The task")
    skills = yield from ask("Which skills would do it?", partial(_skills, content), "Athletics")
    size = yield from choose("How hard is it?", list(scenes.SIZES))
    ways = {"One leads, and the rest help": 1, "Everyone pitches in": able}
    hands = ways[(yield from choose("Who does it?", list(ways)))]
    return scenes.task(content, name, skills, size, hands, (yield from _loss()))


def _journey(host: Host) -> Asking[Own]:
    name = yield from ask("Where to?", _name)
    days = yield from ask("How many days is that?", partial(_count, MOST_DAYS), "2")
    land = yield from choose("What is the country like?", list(scenes.LANDS))
    there = yield from choose("And at the end of it?", ["Beds and a workshop", "Nothing much"])
    assert host.game.world.place
    return scenes.journey(
        host.game.content, host.game.world.place, name, days, land, there.startswith("Beds")
    )


_KINDS: dict[str, Callable[[Host], Asking[Own]]] = {
    "A journey": _journey, "A chase": _chase, "A task": _task, "A battle": _battle,
}  # fmt: skip


def _interlude(host: Host, typed: str) -> Reply:
    _between_scenes(host)
    if host.save.notebook.told_on == host.game.world.day:
        raise UsageError("There has been one tale today. `tale` adds your words at any time, for no Benny.")
    name, _, words = typed.partition(";")
    return with_answers(_fireside(host, words.strip()), name)


def _fireside(host: Host, words: str) -> Asking[Callable[[], Reply]]:
    tellers = {who.name: who.id for who in host.game.world.heroes if who.standing}
    name = yield from choose("Who tells it?", list(tellers))
    card = own_luck(host).card(FULL_DECK, None, "")
    theme = _TALES[THEMES.get(suit(card), "triumph")]
    drawn = f"{name} draws the {host.layout.card(card)}, for a tale of {theme}."
    tale = words or (yield from ask(f"{drawn} What is it?", something))

    def tell() -> Reply:
        game, notebook, events = host.game, host.save.notebook, list[Event]()

        def reward(world: World) -> None:
            table = Table(game.content, world, own_luck(host))
            reward_tale(table, world.people[tellers[name]], is_joker(card))
            events.extend(table.events)

        game.amend(reward)
        host.save.notebook = replace(notebook, throws=notebook.throws + 1, told_on=game.world.day)
        host.preface(Entry("story", drawn, ASIDE, gap=True), Entry("tale", tale, ASIDE))
        return Reply([Line(drawn)] if words else [], "play", events)

    return tell


COMMANDS = (
    Command(
        "start",
        "[KIND]",
        "A journey, chase, task or battle of your own",
        _start,
        lambda _: ("journey", "chase", "task", "battle"),
        free=True,
        yields=True,
    ),
    Command(
        "interlude",
        "[NAME]",
        "Tell a tale in your own words, for a Benny",
        _interlude,
        names,
        free=True,
        yields=True,
    ),
)
