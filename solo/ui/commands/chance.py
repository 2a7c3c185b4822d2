"""The player's own questions of chance: the oracle, dice, cards and tables."""

import re
from collections.abc import Callable

from msgspec.structs import replace

from solo.base.cards import FULL_DECK
from solo.console.lines import Line, sentence
from solo.model import Dice, Luck, Person, UsageError, listed
from solo.model.content.fields import MOST_MODIFIER
from solo.model.dice import plain_signs
from solo.model.events import TableRolled
from solo.narration.dice import modifiers_text
from solo.open_play import oracle
from solo.rules.core.rolling import acing, throw
from solo.rules.core.tables import consult
from solo.rules.core.traits import trait_roll
from solo.rules.table import Table
from solo.saves import Entry
from solo.ui.commands.command import Command, Reply, one_of
from solo.ui.commands.dialogue import Asking, ask, with_answers
from solo.ui.commands.looking import names, present
from solo.ui.host import Host
from solo.ui.matching import words_of

ASIDE = "aside"
"""The event, in the journal and in JSON, of all that the player adds."""
MOST_CARDS = 10

_SAYS = {
    (True, ""): "Yes.",
    (True, "and"): "Yes, and more than you asked.",
    (True, "but"): "Yes, but there is a catch.",
    (False, ""): "No.",
    (False, "and"): "No, and it goes further.",
    (False, "but"): "No, but something comes of it.",
}
_TRAIT_ROLL = re.compile(r"(?P<words>.+?)\s*(?P<modifier>[+-]\s*[0-9]{1,4})?")


def own_luck(host: Host) -> Luck:
    return oracle.luck_for(host.save.setup.seed, host.save.notebook)


def written_down(host: Host, *texts: str, asked: str = "") -> Reply:
    """It has used up one throw of the player's own dice."""
    host.save.notebook = replace(host.save.notebook, throws=host.save.notebook.throws + 1)
    question = [Entry("tale", asked, ASIDE)] if asked else []
    host.keep(*question, *(Entry("story", text, ASIDE, gap=not at) for at, text in enumerate(texts)))
    return Reply([Line(text, "story", ASIDE) for text in texts])


def _oracle(host: Host, typed: str) -> Reply:
    if not typed:
        return with_answers(_question(host), "")
    word, _, rest = typed.partition(" ")
    odds, question = (word.casefold(), rest.strip()) if word.casefold() in oracle.ODDS else ("even", typed)
    if not question:
        raise UsageError(f"Put the question after it: `oracle {odds} is the gate locked?`")
    answer = oracle.consult(host.game.content, host.save.notebook, own_luck(host), odds)
    twist = [f"A twist: {sentence(answer.twist)}"] if answer.twist else []
    asked = question if odds == "even" else f"{question} ({odds})"
    return written_down(host, _SAYS[answer.yes, answer.rider], *twist, asked=asked)


def _question(host: Host) -> Asking[Callable[[], Reply]]:
    text = f"Ask a question of yes or no. You may start with {listed(list(oracle.ODDS), 'or')}."
    typed = yield from ask(text, something)
    return lambda: _oracle(host, typed)


def something(typed: str) -> str:
    if not typed:
        raise UsageError("Write a few words, or `cancel`.")
    return typed


def _roll(host: Host, typed: str) -> Reply:
    if not typed:
        raise UsageError("Say what: `roll 2d6+1`, `roll d8!` for dice that ace, or `roll NAME SKILL -2`.")
    if not re.match(r"[0-9]|d[0-9%]", typed, re.IGNORECASE):
        return _trait_roll(host, plain_signs(typed))
    try:
        dice, luck = Dice.parse(typed.replace("!", "").replace("%", "100")), own_luck(host)
    except ValueError as error:
        raise UsageError(sentence(str(error))) from error
    if dice.strength or not dice.sides:
        raise UsageError("Give dice by their sides, such as `roll d8+d6`.")
    faces = [acing(luck, it, None, "") if "!" in typed else (luck.die(it, None, ""),) for it in dice.sides]
    shown = ", ".join("+".join(map(str, die)) for die in faces) + (f", {dice.bonus:+}" if dice.bonus else "")
    total = sum(map(sum, faces)) + dice.bonus
    return written_down(
        host, f"Rolled {dice}: {total}" + ("." if shown == str(total) else f", from {shown}.")
    )


def _trait_roll(host: Host, typed: str) -> Reply:
    match, content = _TRAIT_ROLL.fullmatch(typed), host.game.content
    assert match
    if abs(modifier := int((match["modifier"] or "0").replace(" ", ""))) > MOST_MODIFIER:
        raise UsageError(f"A modifier goes from -{MOST_MODIFIER} to +{MOST_MODIFIER}.")
    people = {name: it for name, it in present(host).items() if isinstance(it, Person) and not it.dead}
    words, spelt = words_of(match["words"]), [word for name in people for word in words_of(name)]
    split = next((at for at, it in enumerate(words[1:], 1) if it not in spelt), len(words))
    who = one_of(" ".join(words[:split]), people, "Give a name and a skill. Rolls can be made for")
    traits = {name: id_ for id_, name in content.trait_names.items()}
    trait = one_of(" ".join(words[split:]), traits, f"After {who.name}, give a skill or attribute")
    roll = trait_roll(host.game.table, who, trait, "choice", [("your call", modifier)])
    result = throw(own_luck(host), roll)
    thrown = ["+".join(map(str, result.faces[0]))]
    thrown += [f"Wild Die {'+'.join(map(str, result.wild))}"] if result.wild else []
    how = ", ".join([*thrown, *modifiers_text(roll.modifiers)])
    verdict = result.grade.replace("_", " ").replace("critical failure", "Critical Failure")
    return written_down(
        host, f"{who.name} rolls {roll.trait} {roll.die}: {result.total}, a {verdict} ({how})."
    )


def _draw(host: Host, typed: str) -> Reply:
    if typed and not (typed.isascii() and typed.isdigit() and 1 <= int(typed[:9]) <= MOST_CARDS):
        raise UsageError(f"Say how many cards, from 1 to {MOST_CARDS}, or nothing for one.")
    luck, left = own_luck(host), list(FULL_DECK)
    cards = [left.pop(luck.pick(len(left))) for _ in range(int(typed or 1))]
    return written_down(host, f"Drawn: {listed([host.layout.card(card) for card in cards])}.")


def _table(host: Host, typed: str) -> Reply:
    content, luck = host.game.content, own_luck(host)
    if not typed:
        rows = [Line(id_, lead="  ", aside=it.text or it.name) for id_, it in content.prompts.items()]
        return Reply(
            [
                Line("Say which, with `table NAME`:"),
                *rows,
                Line(f"The rules' own: {listed(list(content.tables))}."),
            ]
        )
    id_ = one_of(typed, {id_: id_ for id_ in _tables(host)}, "The tables are")
    if id_ in content.prompts:
        if not (drawn := oracle.prompt(content, host.save.notebook, luck, id_)):
            raise UsageError(
                "That table draws on your lists. Begin them with `threads add` and `people add`."
            )
        return written_down(host, f"{content.prompts[id_].name}: {sentence(drawn)}")
    table = Table(content, host.game.world, luck)
    consult(table, id_, None, "")
    rows_ = (it.row for it in table.events if isinstance(it, TableRolled))
    return written_down(host, f"{content.tables[id_].name}: {sentence(', then '.join(rows_))}")


def _tables(host: Host) -> list[str]:
    return [*host.game.content.prompts, *host.game.content.tables]


COMMANDS = (
    Command(
        "oracle",
        "[ODDS] QUESTION",
        "Yes or no. ODDS is likely, unlikely...",
        _oracle,
        lambda _: oracle.ODDS,
        free=True,
        yields=True,
    ),
    Command(
        "roll",
        "DICE|NAME SKILL",
        "Roll for yourself; it changes nothing",
        _roll,
        names,
        free=True,
        yields=True,
    ),
    Command("draw", "[N]", "Draw cards for yourself", _draw, yields=True),
    Command("table", "[NAME]", "A prompt, a name, a complication...", _table, _tables, yields=True),
)
