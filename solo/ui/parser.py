"""What a typed line means: an answer, a narrower menu or a command."""

import re
from contextlib import suppress

from msgspec.structs import replace

from solo.base import cards
from solo.model import Decision, UsageError
from solo.ui import commands, matching
from solo.ui.host import Host
from solo.ui.meanings import Answer, Call, Meaning, of_row
from solo.ui.menu import Menu
from solo.ui.phrases import by_words, complaint, refusal, within_reach

_WHAT_IS = re.compile(
    r"(?:\?|(?P<words>wh(?:at|o)(?: is| are| does|['\u2019]?s)|explain|define) )(?P<what>.+?)(?: mean)?\??",
    re.I,
)
_QUOTED = re.compile('(?P<answer>[^"\u201c]*[^"\u201c ]) +["\u201c](?P<words>.+?)["\u201d]?')
_CARD_WORDS = {"jack": "j", "queen": "q", "king": "k", "ace": "a", "of": "", "the": ""}


def without_quote(typed: str) -> tuple[str, str]:
    """An answer, and the player's own words for it: `taunt boss "Nice hat."`"""
    quoted = _QUOTED.fullmatch(typed)
    return (quoted["answer"], quoted["words"].strip()) if quoted else (typed, "")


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
    if call.command.yields and menu.decision.kind not in ("die", "card") and _fits_the_menu(typed, menu):
        return True
    if not call.rest:
        return any(call.command.name == chosen.id for chosen in options)
    takes = [word for it in (call.command.words(host) if host else ()) for word in matching.words_of(it)]
    if all(any(it.startswith(word) for it in takes) for word in words[1:]):
        return False
    if any(words[0] in matching.heads(it) for it in matching.loosely(typed, options)):
        return not call.command.free or bool(matching.matching(typed, options))
    return not call.command.free and bool(by_words(typed, menu) or refusal(typed, menu))


def _fits_the_menu(typed: str, menu: Menu) -> bool:
    return bool(matching.matching(typed, within_reach(menu.game, menu.decision)))


def _chosen(typed: str, menu: Menu) -> Meaning:
    word, _, rest = typed.partition(" ")
    if not typed and not menu.default:
        raise UsageError(f"There is no default here. Type a number from 1 to {len(menu.rows)}, or `hint`.")
    if menu.default and not typed:
        return of_row(menu.default, menu)
    if number := re.fullmatch(r"(\d{1,9})[.)]?", typed):
        if not 1 <= int(number[1]) <= len(menu.rows):
            raise UsageError(f"Type a number from 1 to {len(menu.rows)}. `look` shows them again.")
        return of_row(menu.rows[int(number[1]) - 1], menu)
    found, begun = by_words(typed, menu), commands.starting(word) if len(word) > 1 else []
    begun = [it for it in begun if not it.yields] or ([] if found else begun)
    if found and begun and not rest and not _is_whole(word, menu):
        raise UsageError(f"That could be an option, or the command `{begun[0].name}`. Type a little more.")
    if found:
        return found
    if len(begun) == 1 and not refusal(typed, menu):
        return Call(begun[0], rest.strip())
    raise complaint(typed, menu, begun)


def completions(typed: str, host: Host) -> list[str]:
    word, space, _ = typed.lstrip().partition(" ")
    if space and (command := commands.named(word)):
        return list(command.words(host))
    decision = host.game.decision
    options = within_reach(host.game, decision) if decision and decision.kind not in ("die", "card") else []
    return matching.completions(typed, options) + ([] if space else list(commands.COMMANDS))


def _after_the_end(typed: str) -> Call:
    if typed and not typed.isdigit():
        raise UsageError("The game is over. Enter leaves, and `undo` takes back your last answer.")
    return Call(commands.COMMANDS["quit"])


def _is_whole(word: str, menu: Menu) -> bool:
    options = within_reach(menu.game, menu.decision)
    return any(word.casefold() in (*matching.heads(it), *matching.vocabulary(it)) for it in options)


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
