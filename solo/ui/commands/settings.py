"""Commands for how the player likes to play. Each alone says how it stands."""

from collections.abc import Callable
from typing import Literal, cast

from msgspec.structs import replace

from solo.console.lines import Line
from solo.model import UsageError
from solo.ui.commands.command import Command, Reply, word_of
from solo.ui.host import Host
from solo.ui.preferences import DIFFICULTIES, Policy

_OWNERS: dict[str, Literal["party", "all"] | None] = {"off": None, "party": "party", "all": "all"}


def _setting(
    name: str,
    does: str,
    states: dict[str, str],
    read: Callable[[Host], str],
    write: Callable[[Host, str], None],
) -> Command:
    """`states` has a sentence for each value that may follow `name`."""

    def run(host: Host, typed: str) -> Reply:
        if not typed:
            now = read(host)
            return Reply(
                [Line(states.get(now, now)), Line(f"To change: `{name} {'|'.join(states)}`.", "quiet")]
            )
        value, asked = word_of(typed, states, f"After `{name}`, say"), host.game.decision
        write(host, value)
        if host.game.decision is not asked:  # The die that was wanted has now been thrown.
            return Reply([Line(states[value])], "play", host.game.events)
        host.keep()
        return Reply([Line(states[value])], "look" if name == "ask" else "ask")

    return Command(name, "|".join(states), does, run, lambda _: states)


def _switch(name: str, does: str, field: str, states: dict[str, str]) -> Command:
    on, off = states
    return _setting(
        name,
        does,
        states,
        lambda host: on if getattr(host.preferences, field) else off,
        lambda host, value: setattr(host.preferences, field, value == on),
    )


def _set_dice(host: Host, value: str) -> None:
    host.preferences.dice, host.preferences.all_dice = value != "off", value == "on"


def _set_tips(host: Host, value: str) -> None:
    host.preferences.tips = value != "off"
    if value == "again":
        host.tutor.start_again()


def _set_bennies(host: Host, value: str) -> None:
    if not host.for_a_person:
        raise UsageError("A program gets each question about Bennies, unless it sends `auto bennies`.")
    host.preferences.bennies, host.preferences.auto_bennies = cast(Policy, value), False


def _throw(host: Host, value: str) -> None:
    host.game.set_luck(replace(host.game.luck, own=_OWNERS[value]))


def _difficulty(host: Host) -> str:
    foe_ai = host.save.setup.foe_ai
    levels = (level for level, name in DIFFICULTIES.items() if name == foe_ai)
    return next(levels, f"The foes are the computer's {foe_ai} player.")


def _set_difficulty(host: Host, value: str) -> None:
    host.save.setup = replace(host.save.setup, foe_ai=DIFFICULTIES[value])


COMMANDS = (
    _setting(
        "bennies",
        "When Bennies are spent for you",
        {
            "thrifty": "Thrifty: a Benny is spent only where it does a great deal.",
            "sensible": "Sensible: Bennies go where any good player would spend them. You get close calls.",
            "ask": "You are asked before a Benny is spent on a failure, a Wound or a lost turn.",
        },
        lambda host: host.preferences.bennies if host.for_a_person else "ask",
        _set_bennies,
    ),
    _setting(
        "dice",
        "How much is shown of each roll",
        {
            "on": "Each roll shows its dice.",
            "brief": "The dice get one line for each paragraph. `log` has them all.",
            "off": "The dice are hidden. `log` still has them.",
        },
        lambda host: host.dice_shown,
        _set_dice,
    ),
    _setting(
        "tips",
        "Explain each term when it first shows",
        {
            "on": "Each term is explained when you first meet it.",
            "off": "There will be no tips.",
            "again": "The tips will start again from the beginning.",
        },
        lambda host: "on" if host.preferences.tips else "off",
        _set_tips,
    ),
    _switch(
        "ask",
        "Ask even the routine questions",
        "ask_everything",
        {
            "all": "You are asked everything: each part of a turn, and whether to reroll a success.",
            "less": "Routine questions are answered for you.",
        },
    ),
    _setting(
        "throw",
        "Use your own dice and cards",
        {
            "off": "The computer throws the dice and draws the cards.",
            "party": "You throw the party's dice and draw its cards, and type them in.",
            "all": "You throw and draw for both sides, and type it in.",
        },
        lambda host: host.game.luck.own or "off",
        _throw,
    ),
    _setting(
        "difficulty",
        "How well the foes play",
        {
            "easy": "Easy: the foes play by habit.",
            "medium": "Medium: the foes play the odds.",
            "hard": "Hard: the foes look a step ahead.",
        },
        _difficulty,
        _set_difficulty,
    ),
)
