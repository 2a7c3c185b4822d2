"""The `sandbox` command, which bends a game for the sake of a test. The journal says what was done."""

from typing import cast, get_args

from msgspec.structs import replace

from solo.base import cards
from solo.console.lines import Line, bennies, sentence
from solo.model import Fight, Person, Spot, UsageError, World, counted, listed
from solo.rules.core.rides import survives
from solo.rules.fight.track import pinned
from solo.saves.format import Played
from solo.ui.commands import story_state
from solo.ui.commands.bending import amend, done, number_in
from solo.ui.commands.command import Command, Reply, one_of, word_of
from solo.ui.commands.looking import names, present
from solo.ui.host import Host

MOST_BENNIES = 20
MOST_FACE = 12
MOST_FORCED = 1000
_SIDES: dict[Played, str] = {"party": "the party", "foes": "the foes", "both": "both sides"}
_USAGE = {
    "sandbox side party|foes|both": "Whom you play in a chase or battle",
    "sandbox dice 6 6 1": "The next dice; none, to clear them",
    "sandbox cards AS 7C joker": "The next Action Cards",
    "sandbox wounds NAME 2": "A hero's or a vehicle's Wounds",
    "sandbox bennies NAME 5": "A Wild Card's Bennies",
    "sandbox move NAME 7": "A marker's card; on a grid, 2,3",
    "sandbox state": "Show every flag and counter; changes nothing",
    "sandbox count NAME 3": "A counter or resource",
    "sandbox flag NAME on|off": "A flag",
    "sandbox coin 40": "The money",
    "sandbox item NAME 2": "How many of an item",
    "sandbox weather NAME on|off": "Weather",
}


def _sandbox(host: Host, typed: str) -> Reply:
    if not typed:
        rows = [Line(usage, lead="  ", aside=does) for usage, does in _USAGE.items()]
        return Reply([Line("Any change marks the game as a sandbox game in its journal."), *rows])
    if not host.game.decision:
        raise UsageError("The game is over.")
    word, _, rest = typed.partition(" ")
    return one_of(word, _WAYS, "After `sandbox`, say")(host, rest.strip())


def _side(host: Host, typed: str) -> Reply:
    side = cast(Played, word_of(typed, get_args(Played), "Say whom you play"))
    host.save.setup = replace(host.save.setup, side=side)
    return done(host, f"you play {_SIDES[side]}", [])


def _forced(typed: str, what: str) -> list[str]:
    """Each is kept with every moment that `undo` can reach."""
    words = typed.replace(",", " ").split()
    if len(words) > MOST_FORCED:
        raise UsageError(f"Give {MOST_FORCED:,} {what} at most.")
    return words


def _dice(host: Host, typed: str) -> Reply:
    words = _forced(typed, "dice")
    faces = tuple(number_in(word, 1, MOST_FACE, "Each die") for word in words if word != "none")
    if not words:
        raise UsageError("Give the faces in order: `sandbox dice 6 6 1`.")
    what = f"the next dice show {listed(words)}" if faces else "no dice are forced"
    return done(host, what, host.game.set_luck(replace(host.game.luck, dice=faces)))


def _cards(host: Host, typed: str) -> Reply:
    words = _forced(typed, "cards")
    try:
        forced = tuple(cards.parse(word) for word in words if word != "none")
    except ValueError as error:
        raise UsageError(sentence(str(error))) from error
    if not words:
        raise UsageError("Give the cards in order: `sandbox cards AS 7C joker`.")
    names = listed([host.layout.card(card) for card in forced])
    what = f"the next cards drawn are {names}" if forced else "no cards are forced"
    return done(host, what, host.game.set_luck(replace(host.game.luck, cards=forced)))


def _wounds(host: Host, typed: str) -> Reply:
    name, _, count = typed.rpartition(" ")
    hardy = {name: it for name, it in present(host).items() if not isinstance(it, Person) or it.wild_card}
    it = one_of(name, hardy, "Give a name and a number. Wounds can be set for")
    if not it.standing if isinstance(it, Person) else it.wrecked:
        raise UsageError(f"{it.name} is out of action, and beyond the sandbox's help. `undo` goes back.")
    most = it.bearable if isinstance(it, Person) else survives(host.game.content, it)
    wounds = number_in(count, 0, most, f"The Wounds of {it.name}")

    def change(world: World) -> None:
        (world.people[it.id] if isinstance(it, Person) else world.rides[it.id]).wounds = wounds

    return amend(host, f"{it.name} has {counted(wounds, 'Wound')}", change)


def _bennies(host: Host, typed: str) -> Reply:
    name, _, count = typed.rpartition(" ")
    lucky = {name: it for name, it in present(host).items() if isinstance(it, Person) and it.wild_card}
    who = one_of(name, lucky, "Give a name and a number. Bennies can be set for")
    number = number_in(count, 0, MOST_BENNIES, "Bennies")

    def change(world: World) -> None:
        world.people[who.id].bennies = number

    return amend(host, f"{who.name} has {bennies(number)}", change)


def _move(host: Host, typed: str) -> Reply:
    fight, (name, _, where) = host.game.world.fight, typed.replace(", ", ",").rpartition(" ")
    if not fight:
        raise UsageError("There is no chase or battle under way.")
    markers = {marker.name: marker for marker in fight.markers if not marker.out}
    marker = one_of(name, markers, "Give a name and a place. The markers are")
    if pinned(fight, marker):
        raise UsageError(f"{marker.name} is locked together with an opponent.")
    spot = _spot(fight, where)

    def change(world: World) -> None:
        if not world.fight:
            raise LookupError
        _spot(world.fight, where)  # The line may have been shorter as the turn began.
        world.fight.marker(marker.id).spot = spot

    place = fight.ground.name(spot) if fight.ground.rows > 1 else f"position {spot[1]}"
    return amend(host, f"{marker.name} is at {place}", change)


def _spot(fight: Fight, typed: str) -> Spot:
    if fight.ground.rows > 1:
        row, _, column = typed.partition(",")
        what = "Write the row and column as 2,3. Each"
        return number_in(row, 1, fight.ground.rows, what), number_in(column, 1, fight.ground.columns, what)
    return 1, number_in(typed, fight.first, fight.columns[-1], "The position")


_WAYS = {"side": _side, "dice": _dice, "cards": _cards, "wounds": _wounds, "bennies": _bennies, "move": _move}
_WAYS |= story_state.WAYS

_DOES = "Play the foes, force dice, see or set the state"
COMMANDS = (Command("sandbox", "[WHAT]", _DOES, _sandbox, lambda host: [*_WAYS, *_SIDES, *names(host)]),)
