"""What a typed line means: an answer, a narrower menu or a command."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from solo.console.lines import sentence
from solo.engine import Game
from solo.model import Decision, Luck, Option, Person, UsageError, cards, listed
from solo.packs.problems import clipped
from solo.rules.fight.consequences import STAY_PUT
from solo.rules.fight.track import aboard
from solo.rules.fight.turns import foresee
from solo.rules.story.choices import Pick
from solo.ui import commands, matching
from solo.ui.commands.command import Command
from solo.ui.host import Host
from solo.ui.menu import BACK, Menu, Row, label_of, standing_still
from solo.ui.plan import Plan

Finder = Callable[[str, Sequence[Option]], list[Option]]

_WHAT_IS = re.compile(
    r"(?:\?|(?P<words>wh(?:at|o)(?: is| are| does|['\u2019]?s)|explain|define) )(?P<what>.+?)(?: mean)?\??",
    re.I,
)
_CARD_WORDS = {"jack": "j", "queen": "q", "king": "k", "ace": "a", "of": "", "the": ""}


class Answer(Struct, frozen=True):
    ids: tuple[str, ...]
    always: bool = False
    """It is to be the actor's standing order."""
    plan: Plan | None = None
    persists: bool = False
    label: str = ""


class Wish(Struct, frozen=True):
    """What a passenger is to do, once the driver has moved."""

    who: Person
    option: Option


class Call(Struct, frozen=True):
    command: Command
    rest: str = ""


class Back(Struct, frozen=True):
    """To the first menu."""


Meaning = Answer | Wish | Menu | Call | Back


class Guess(UsageError):
    """A line that was not understood, with what it probably meant."""

    def __init__(self, meant: str) -> None:
        super().__init__(f"Did you mean `{meant}`? Type `yes` if so.")
        self.meant = meant


def interpret(typed: str, menu: Menu | None, host: Host | None = None) -> Meaning:
    """There is no menu once the game is over. Raises UsageError, saying what was wrong."""
    if asked := _WHAT_IS.fullmatch(typed):
        a_choice = menu and asked["words"] and matching.matching(typed, menu.decision.options)
        if not a_choice:
            return Call(commands.COMMANDS["help"], asked["what"].strip(" ?"))
    word, _, rest = typed.partition(" ")
    call = Call(command, rest.strip()) if (command := commands.named(word)) else None
    if not menu:
        return call or _after_the_end(typed)
    if call and not _is_for_the_menu(typed, call, menu, host):
        return call
    if menu.decision.kind in ("die", "card"):
        return _thrown(typed, menu.decision)
    if typed.endswith("!") and menu.decision.kind == "action":
        meaning = interpret(typed.rstrip("! "), menu, host)
        return replace(meaning, always=True) if isinstance(meaning, Answer) else meaning
    return _chosen(typed, menu)


def _is_for_the_menu(typed: str, call: Call, menu: Menu, host: Host | None) -> bool:
    """`look under the cart` may be a choice in the story, though `look` alone is always the command."""
    options, words = menu.decision.options, matching.words_of(typed)
    if not call.rest:
        return any(call.command.name == chosen.id for chosen in options)
    takes = [word for it in (call.command.words(host) if host else ()) for word in matching.words_of(it)]
    if all(any(it.startswith(word) for it in takes) for word in words[1:]):
        return False
    if any(matching.words_of(it.label)[:1] == words[:1] for it in matching.loosely(typed, options)):
        return not call.command.free or bool(matching.matching(typed, options))
    return not call.command.free and bool(_by_words(typed, menu) or _refusal(typed, menu))


def _chosen(typed: str, menu: Menu) -> Meaning:
    word, _, rest = typed.partition(" ")
    if not typed and not menu.default:
        raise UsageError(f"There is no default here. Type a number from 1 to {len(menu.rows)}, or `hint`.")
    if menu.default and not typed:
        return _by_row(menu.default, menu)
    if number := re.fullmatch(r"(\d{1,9})[.)]?", typed):
        if not 1 <= int(number[1]) <= len(menu.rows):
            raise UsageError(f"Type a number from 1 to {len(menu.rows)}. `look` shows them again.")
        return _by_row(menu.rows[int(number[1]) - 1], menu)
    found, begun = _by_words(typed, menu), commands.starting(word) if len(word) > 1 else []
    if found and begun and not rest and not _is_whole(word, menu):
        raise UsageError(f"That could be an option, or the command `{begun[0].name}`. Type a little more.")
    if found:
        return found
    if len(begun) == 1 and not _refusal(typed, menu):
        return Call(begun[0], rest.strip())
    raise _complaint(typed, menu, begun)


def completions(typed: str, host: Host) -> list[str]:
    word, space, _ = typed.lstrip().partition(" ")
    if space and (command := commands.named(word)):
        return list(command.words(host))
    decision = host.game.decision
    options = _within_reach(host.game, decision) if decision and decision.kind not in ("die", "card") else []
    return matching.completions(typed, options) + ([] if space else list(commands.COMMANDS))


def _within_reach(game: Game, decision: Decision) -> list[Option]:
    standing = standing_still(game)
    return [*decision.options, *(standing.decision.options if standing and standing.decision else ())]


def _after_the_end(typed: str) -> Call:
    if typed and not typed.isdigit():
        raise UsageError("The game is over. Enter leaves, and `undo` takes back your last answer.")
    return Call(commands.COMMANDS["quit"])


def _is_whole(word: str, menu: Menu) -> bool:
    options = _within_reach(menu.game, menu.decision)
    return any(word.casefold() in (*matching.heads(it), *matching.vocabulary(it)) for it in options)


def _by_row(row: Row, menu: Menu) -> Meaning:
    if row is BACK:
        return Back()
    if row.command:
        word, _, rest = row.command.partition(" ")
        return Call(commands.COMMANDS[word], rest)
    if row.plan:
        return Answer(row.plan.answers, plan=row.plan, label=row.label)
    if row.persists:
        return Answer((row.options[0].id,), persists=True, label=row.label)
    return _settled(list(row.options), menu, row.after)


def _by_words(typed: str, menu: Menu) -> Meaning | None:
    """The menu on the screen comes first, then the whole decision, then what could be done without moving."""
    decision, words = menu.decision, matching.words_of(typed)
    if exact := decision.find(typed.casefold()):
        return _settled([exact], menu)
    for row in menu.rows:
        if (
            (row.command or row.persists)
            and words
            and matching.words_of(row.label)[: len(words)] == words
            and (words[1:] or not row.persists)
        ):
            return _by_row(row, menu)
    if not menu.top and (found := matching.meant(typed, [it for row in menu.rows for it in row.options])):
        return _settled(found, menu, next(row.after for row in menu.rows if row.options))
    standing = standing_still(menu.game)
    actions = standing.decision.options if standing and standing.decision else ()
    for find in (matching.meant, matching.loosely):
        moves = find(typed, decision.options)
        if planned := _planned(typed, menu, moves, find):
            return planned
        if moves:
            return _settled(moves, menu)
        if found := find(typed, actions):
            return _settled(found, menu, STAY_PUT.id)
        if wish := _wish(typed, menu, find):
            return wish
    return None


def _planned(typed: str, menu: Menu, moves: list[Option], find: Finder) -> Meaning | None:
    """The best plan that the words describe. Those for a stance or a rarer move mean just that."""
    if moves and all(it.minor for it in moves):
        return None
    for row in menu.rows:
        if row.plan and row.plan.parts:
            whole = replace(row.plan.parts[-1].option, label=row.label)
            if find(typed, [whole]):
                return _by_row(row, menu)
    return None


def _wish(typed: str, menu: Menu, find: Finder) -> Wish | None:
    """An action that only a passenger could take, or that names one."""
    game, actor = menu.game, menu.decision.actor
    if menu.decision.kind != "turn" or not (fight := game.world.fight):
        return None
    marker = fight.marker_of(actor.id)
    for who in aboard(game.table, marker)[1:]:
        copy = game.fork(Luck(0))
        rest = " ".join(word for word in matching.words_of(typed) if word not in matching.words_of(who.name))
        if found := find(rest, foresee(copy.table, copy.world.people[who.id], marker.spot).options):
            return Wish(who, found[0])
    return None


def _settled(options: list[Option], menu: Menu, after: str | None = None) -> Answer | Menu:
    if len(options) > 1:
        return menu.narrowed(options, after)
    label = "" if isinstance(options[0].target, Pick) else label_of(options[0], menu.layout)
    return Answer((after, options[0].id) if after else (options[0].id,), label=label)


def _thrown(typed: str, decision: Decision) -> Answer:
    if decision.kind == "die":
        if not decision.find(typed):
            raise UsageError(f"Type what the die shows, from 1 to {len(decision.options)}, or `throw off`.")
        return Answer((typed,))
    words = [
        _CARD_WORDS.get(word, word[0] if word.rstrip("s") + "s" in cards.SUITS else word)
        for word in typed.casefold().split()
    ]
    jokers = [id_ for id_ in ("RJ", "BJ") if words[-1:] == ["joker"] and decision.find(id_)]
    with suppress(ValueError):
        code = jokers[0] if jokers else cards.code(cards.parse("".join(words)))
        if decision.find(code):
            return Answer((code,))
        raise UsageError("That card has been dealt since the last shuffle. Draw another.")
    raise UsageError("Type the card as 7C, 10H, `queen of spades` or `joker`; or `throw off`.")


def _refusal(typed: str, menu: Menu) -> str:
    """Why something that the player could name is not on offer."""
    first = " ".join(matching.words_of(typed)[:1])
    barred = menu.decision.barred()
    found = matching.matching(typed, barred) or [it for it in matching.matching(first, barred) if it.general]
    if not found:
        return ""
    it = found[0]
    return sentence(it.reason if it.reason[0].isupper() else f"{it.label}: {it.reason}")


def _complaint(typed: str, menu: Menu, begun: list[Command]) -> UsageError:
    options, refusal = _within_reach(menu.game, menu.decision), _refusal(typed, menu)
    known = [word for it in options for word in (*matching.heads(it), *matching.vocabulary(it))]
    guess = matching.respelled(typed, [*known, *commands.COMMANDS])
    if guess and (commands.named(guess.partition(" ")[0]) or matching.meant(guess, options)):
        return UsageError(refusal) if refusal else Guess(guess)
    if begun[1:]:
        return UsageError(f"That could be {listed([f'`{command.name}`' for command in begun], 'or')}.")
    first = " ".join(matching.words_of(typed)[:1])
    if alike := [it.label for it in matching.matching(first, options) if first in matching.heads(it)]:
        return UsageError(f"The rest of that does not fit. You can: {'; '.join(alike[:4])}.")
    advice = f"Type a number from 1 to {len(menu.rows)}, or `help`."
    return UsageError(refusal or f"`{clipped(typed)}` is not an option. {advice}")
