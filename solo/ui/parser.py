"""What a typed line means: an answer, a narrower menu or a command."""

import re
from contextlib import suppress

from msgspec import Struct

from solo.console.lines import sentence
from solo.model import Decision, Option, UsageError, cards, listed
from solo.packs.problems import clipped
from solo.rules.fight.consequences import STAY_PUT
from solo.ui import commands, matching
from solo.ui.commands.command import Command
from solo.ui.host import Host
from solo.ui.menu import Menu, standing_still

_CARD_WORDS = {"jack": "j", "queen": "q", "king": "k", "ace": "a", "of": "", "the": ""}


class Answer(Struct, frozen=True):
    ids: tuple[str, ...]
    always: bool = False
    """It is to be the actor's standing order."""


class Call(Struct, frozen=True):
    command: Command
    rest: str = ""


def interpret(typed: str, menu: Menu | None) -> Answer | Menu | Call:
    """There is no menu once the game is over. Raises UsageError, saying what was wrong."""
    word, _, rest = typed.partition(" ")
    command = commands.named(word)
    if not menu:
        return Call(command, rest.strip()) if command else _after_the_end(typed)
    if command and not _is_an_option(typed, menu.decision):
        return Call(command, rest.strip())
    if menu.decision.kind in ("die", "card"):
        return _thrown(typed, menu.decision)
    if typed.endswith("!") and menu.decision.kind == "action":
        meaning = interpret(typed.rstrip("! "), menu)
        return Answer(meaning.ids, always=True) if isinstance(meaning, Answer) else meaning
    return _chosen(typed, menu)


def _chosen(typed: str, menu: Menu) -> Answer | Menu | Call:
    word, _, rest = typed.partition(" ")
    if not typed:
        return _by_default(menu)
    if number := re.fullmatch(r"(\d{1,9})[.)]?", typed):
        return _by_number(int(number[1]), menu)
    found, begun = _by_words(typed, menu), commands.starting(word) if len(word) > 1 else []
    if found and begun and not rest and not _is_whole(word, menu.decision):
        raise UsageError(f"That could be an option, or the command `{begun[0].name}`. Type a little more.")
    if found:
        return found
    if len(begun) == 1 and not _refusal(typed, menu.decision):
        return Call(begun[0], rest.strip())
    raise UsageError(_complaint(typed, menu, begun))


def completions(typed: str, host: Host) -> list[str]:
    word, space, _ = typed.lstrip().partition(" ")
    if space and (command := commands.named(word)):
        return list(command.words(host))
    decision, standing = host.game.decision, standing_still(host.game)
    options = [*decision.options] if decision and decision.kind not in ("die", "card") else []
    options += standing.decision.options if standing and standing.decision else ()
    return matching.completions(typed, options) + ([] if space else list(commands.COMMANDS))


def _after_the_end(typed: str) -> Call:
    if typed and not typed.isdigit():
        raise UsageError("The game is over. Enter leaves, and `undo` takes back your last answer.")
    return Call(commands.COMMANDS["quit"])


def _is_an_option(typed: str, decision: Decision) -> bool:
    """`look under the cart` may be a choice in the story, though `look` alone is always the command."""
    words = matching.words_of(typed)
    return len(words) > 1 and any(
        matching.words_of(chosen.label)[:1] == words[:1]
        for chosen in matching.matching(typed, decision.options)
    )


def _is_whole(word: str, decision: Decision) -> bool:
    return any(word.casefold() in (*matching.heads(it), *matching.vocabulary(it)) for it in decision.options)


def _by_default(menu: Menu) -> Answer | Menu:
    if not menu.top:
        return Menu.of(menu.game, menu.decision, menu.layout)
    if not menu.default:
        raise UsageError(f"There is no default here. Type a number from 1 to {len(menu.rows)}, or `hint`.")
    return Answer((menu.default,))


def _by_number(number: int, menu: Menu) -> Answer | Menu:
    if not 1 <= number <= len(menu.rows):
        raise UsageError(f"Type a number from 1 to {len(menu.rows)}. `look` shows them again.")
    row = menu.rows[number - 1]
    return _settled(list(row.options), menu, row.after)


def _by_words(typed: str, menu: Menu) -> Answer | Menu | None:
    """The menu on the screen comes first, then the whole decision, then what could be done without moving."""
    if not menu.top and (found := matching.meant(typed, [it for row in menu.rows for it in row.options])):
        return _settled(found, menu, menu.rows[0].after)
    if found := matching.meant(typed, menu.decision.options):
        return _settled(found, menu)
    standing = standing_still(menu.game)
    if standing and standing.decision and (found := matching.meant(typed, standing.decision.options)):
        return _settled(found, menu, STAY_PUT.id)
    return None


def _settled(options: list[Option], menu: Menu, after: str | None = None) -> Answer | Menu:
    if len(options) > 1:
        return menu.narrowed(options, after)
    return Answer((after, options[0].id) if after else (options[0].id,))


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


def _refusal(typed: str, decision: Decision) -> str:
    """Why something that the player could name is not on offer."""
    first = " ".join(matching.words_of(typed)[:1])
    barred = decision.barred()
    found = matching.matching(typed, barred) or [it for it in matching.matching(first, barred) if it.general]
    if not found:
        return ""
    it = found[0]
    return sentence(it.reason if it.reason[0].isupper() else f"{it.label}: {it.reason}")


def _complaint(typed: str, menu: Menu, begun: list[Command]) -> str:
    decision = menu.decision
    standing = standing_still(menu.game)
    options = [*decision.options, *(standing.decision.options if standing and standing.decision else ())]
    known = [word for it in options for word in (*matching.heads(it), *matching.vocabulary(it))]
    guess = matching.respelled(typed, [*known, *commands.COMMANDS])
    if guess and (commands.named(guess.partition(" ")[0]) or matching.meant(guess, options)):
        return _refusal(typed, decision) or f"Did you mean `{guess}`?"
    if begun[1:]:
        return f"That could be {listed([f'`{command.name}`' for command in begun], 'or')}."
    first = " ".join(matching.words_of(typed)[:1])
    if alike := [it.label for it in matching.matching(first, options) if first in matching.heads(it)]:
        return f"The rest of that does not fit. You can: {'; '.join(alike[:4])}."
    return _refusal(typed, decision) or (
        f"`{clipped(typed)}` is not an option. Type a number from 1 to {len(menu.rows)}, or `help`."
    )
