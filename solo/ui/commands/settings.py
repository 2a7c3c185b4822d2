"""Commands for how the player likes to play. Each alone says how it stands."""

from collections.abc import Callable
from typing import Literal

from msgspec.structs import replace

from solo.console.lines import Line
from solo.ui.commands.command import Command, Reply, word_of
from solo.ui.host import Host
from solo.ui.preferences import DIFFICULTIES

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
        return Reply([Line(states[value])])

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


def _throw(host: Host, value: str) -> None:
    host.game.set_luck(replace(host.game.luck, own=_OWNERS[value]))


def _difficulty(host: Host) -> str:
    foe_ai = host.save.setup.foe_ai
    levels = (level for level, name in DIFFICULTIES.items() if name == foe_ai)
    return next(levels, f"The foes are the computer's {foe_ai} player.")


def _set_difficulty(host: Host, value: str) -> None:
    host.save.setup = replace(host.save.setup, foe_ai=DIFFICULTIES[value])


COMMANDS = (
    _switch(
        "dice",
        "Show each roll's dice",
        "dice",
        {"on": "Each roll shows its dice.", "off": "The dice are hidden. `log` still has them."},
    ),
    _switch(
        "tips",
        "Explain each rule when it first matters",
        "tips",
        {"on": "Each rule is explained when it first matters.", "off": "There will be no tips."},
    ),
    _switch(
        "ask",
        "Ask even the routine questions",
        "ask_everything",
        {
            "all": "You are asked everything, such as whether to reroll a success.",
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
            "hard": "Hard: the foes think ahead.",
        },
        _difficulty,
        _set_difficulty,
    ),
)
