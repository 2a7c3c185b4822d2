"""Commands that show something, and change nothing."""

from collections.abc import Iterable

from solo.console.lines import Line, Tone
from solo.model import Person, Ride, UsageError
from solo.narration.journal import PROSE, byline, story_of
from solo.saves import Entry
from solo.saves.summary import summarise
from solo.ui import topics
from solo.ui.commands.command import Command, Reply, one_of, word_of
from solo.ui.glossary import explain
from solo.ui.host import Host
from solo.ui.matching import words_of
from solo.ui.screens import reports, road
from solo.ui.screens.scene import scene

LOG_LENGTH = 20
_TONES: dict[str, Tone] = {"heading": "heading", "story": "story", "mechanics": "quiet"}


def present(host: Host) -> dict[str, Person | Ride]:
    """The party and its vehicles, with all who are in the scene, by name."""
    world = host.game.world
    found: list[Person | Ride] = [who for who in world.people.values() if who.guest or who.id in world.party]
    found += [ride for ride in world.rides.values() if ride.guest or ride.id in world.fleet]
    names = [it.name for it in found]
    return {it.name if names.count(it.name) == 1 else it.id: it for it in found}


def names(host: Host) -> list[str]:
    return [word for name in present(host) for word in words_of(name)]


def retold(entries: Iterable[Entry]) -> list[Line]:
    lines = []
    for it in entries:
        gap, lead = it.gap or it.kind == "heading", "Your note: " if it.kind == "note" else ""
        lines.append(Line(it.text, _TONES.get(it.kind, "plain"), gap=gap, lead=lead))
    return lines


def rules(host: Host, typed: str) -> Reply:
    story = [entry.text for entry in host.save.journal() if entry.event in PROSE]
    return Reply(explain(host.game, typed, story))


def _look(host: Host, typed: str) -> Reply:
    if typed:
        return _sheet(host, typed)
    game = host.game
    return Reply([*road.surroundings(game), *(() if host.layout.live else scene(game, host.layout))], "look")


def _sheet(host: Host, typed: str) -> Reply:
    game = host.game
    actor = game.decision.actor if game.decision else game.world.leader
    it = one_of(typed, present(host), "There are sheets for") if typed else actor
    lines = reports.sheet(game, it) if isinstance(it, Person) else reports.ride_sheet(game, it)
    return Reply(lines + ([] if typed else [Line("`sheet NAME` shows anyone else, or a vehicle.", "quiet")]))


def _log(host: Host, typed: str) -> Reply:
    if typed and not (typed.isdecimal() and len(typed) < 7 and int(typed)):
        raise UsageError("Give a number of lines, as in `log 50`.")
    return Reply(retold(host.save.journal(int(typed or LOG_LENGTH))) or [Line("Nothing has happened yet.")])


def _journal(host: Host, typed: str) -> Reply:
    summary, story = summarise(host.game), story_of(host.save.journal())
    return Reply([Line(summary.title, "title", gap=True), Line(byline(summary), "quiet"), *retold(story)])


def _map(host: Host, typed: str) -> Reply:
    listed = bool(typed and word_of(typed, ["routes"], "After `map`, say nothing or"))
    return Reply(road.whole_map(host.game, host.layout, listed))


COMMANDS = (
    Command("look", "[NAME]", "The scene and the question again", _look, names, ("l",)),
    Command("more", "", "The options that the menu has folded away", lambda *_: Reply(then="more")),
    Command("status", "", "How everyone is", lambda host, _: Reply(reports.status(host.game, host.layout))),
    Command("sheet", "[NAME]", "A person's or a vehicle's numbers", _sheet, names),
    Command(
        "inventory",
        "",
        "Money, gear and weapons",
        lambda host, _: Reply(reports.inventory(host.game)),
        aliases=("i",),
    ),
    Command("map", "[routes]", "Where you are, and the ways on", _map, lambda _: ["routes"]),
    Command("journal", "", "The story so far", _journal),
    Command("log", "[LINES]", "What has happened, with the dice", _log, free=True),
    Command(
        "rules", "[TOPIC]", "A rule, or any word on the screen", rules, lambda _: topics.topics(), free=True
    ),
)
