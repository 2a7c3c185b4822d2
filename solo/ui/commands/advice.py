"""Commands that ask the computer, or hand something over to it. Asking uses none of the game's dice."""

from typing import cast, get_args

from solo.console.lines import Line
from solo.model import Decision, Order, Person, UsageError, listed
from solo.ui.autopilot import advise, scene_of
from solo.ui.commands.command import Command, Reply, one_of, said, word_of
from solo.ui.host import Host
from solo.ui.matching import completions, matching, words_of
from solo.ui.menu import Menu, label_of
from solo.ui.screens import stakes

ORDERS: dict[Order, str] = {
    "ask": "asks you what to do",
    "shoot": "attacks the best target, when there is one",
    "test": "Tests the likeliest foe, when there is one",
    "support": "Supports the driver or the leader",
    "wait": "does nothing unless it is to Flee or to roll for tokens",
    "auto": "is played by the computer, Bennies and all",
}


def _decision(host: Host) -> Decision:
    if not host.game.decision:
        raise UsageError("The game is over.")
    return host.game.decision


def _odds(host: Host, typed: str) -> Reply:
    game, decision, lines = host.game, _decision(host), []
    rows = (host.menu or Menu.of(game, decision, host.layout)).rows
    numbered = {str(number): row for number, row in enumerate(rows, 1) if not row.after}
    if typed in numbered:
        options = list(numbered[typed].options)
    elif typed:
        options = [it for it in decision.options if it.id == typed] or matching(typed, decision.options)
    else:
        options = [chosen for row in numbered.values() for chosen in row.options]
    if not options:
        raise UsageError("No option fits that. `odds` alone covers the whole menu.")
    for chosen in options:
        if workings := stakes.workings(game, decision, chosen):
            chances = stakes.in_full(stakes.chances(game, decision, chosen))
            lines.append(Line(label_of(chosen, host.layout), "round"))
            lines += [Line(text, lead="  ") for text in (*workings, chances)]
    return Reply(lines or [Line("No dice hang on that." if typed else "No dice hang on this choice.")])


def _hint(host: Host, typed: str) -> Reply:
    decision = _decision(host)
    if decision.kind in ("die", "card"):
        raise UsageError("That is up to chance. `throw off` lets the computer throw for you.")
    advice = advise(host.game, "search", host.save.setup.seed)
    chosen = decision.find(advice.option)
    assert chosen
    keys = f" ({keys})" if (keys := host.menu.way_to(chosen) if host.menu else f"`{chosen.id}`") else ""
    return said(f"Hint: {label_of(chosen, host.layout)}{keys}. {advice.reason}")


def _why(host: Host, typed: str) -> Reply:
    reasons = host.preferences.reasons
    return Reply([*map(Line, reasons)] or [Line("The other side has made no move to explain.")])


def _crew(host: Host) -> dict[str, Person]:
    return {who.name: who for who in host.game.world.members}


def _crew_words(host: Host) -> list[str]:
    return [word for name in _crew(host) for word in words_of(name)]


def _auto(host: Host, typed: str) -> Reply:
    preferences, autopilot = host.preferences, host.autopilot
    if not typed:
        return Reply([Line(text) for text in (*_handed_over(host), _AUTO_USAGE)])
    words: dict[str, Person | str] = {word: word for word in ("scene", "all", "bennies", "off")}
    what = one_of(typed, words | _crew(host), "After `auto`, say")
    if isinstance(what, Person):
        preferences.orders = preferences.orders | {what.id: "auto"}
        return said(f"The computer plays {what.name}, until `auto off`.", "play")
    if what == "off":
        preferences.auto_bennies = False
        preferences.orders = {id_: order for id_, order in preferences.orders.items() if order != "auto"}
        host.keep()
        return said("You have taken everything back.")
    if what == "bennies":
        preferences.auto_bennies = True
        return said("The computer spends your Bennies, until `auto off`.", "play")
    _decision(host)
    if what == "all":
        autopilot.everything = True
        return said("The computer plays on to the end. Ctrl-C takes the game back.", "play")
    autopilot.scene = scene_of(host.game)
    if not autopilot.scene:
        raise UsageError("No chase, battle, task or journey is under way. `hint` advises on this choice.")
    return said("The computer plays out this scene. Ctrl-C takes it back.", "play")


_AUTO_USAGE = (
    "`auto NAME` hands over a companion, `auto bennies` the questions about Bennies, `auto scene` this "
    "scene and `auto all` the whole game. `auto off` takes them back."
)


def _handed_over(host: Host) -> list[str]:
    preferences = host.preferences
    handed = [name for name, who in _crew(host).items() if preferences.orders.get(who.id) == "auto"]
    handed += ["your Bennies"] if preferences.auto_bennies else []
    return [f"The computer has charge of {listed(handed)}."] if handed else []


def _orders(host: Host, typed: str) -> Reply:
    preferences, crew = host.preferences, _crew(host)
    if not typed:
        lines = [Line(f"{name} {ORDERS[preferences.order_of(who)]}.") for name, who in crew.items()]
        usage = f"To change one: `orders NAME {'|'.join(ORDERS)}`. The name `all` covers everyone."
        return Reply([*lines, Line(usage, "quiet")])
    name, _, word = typed.rpartition(" ")
    order = cast(Order, word_of(word, get_args(Order), "End with an order"))
    everyone = list(crew.values())
    people = one_of(name, {"all": everyone} | {name: [who] for name, who in crew.items()}, "Say who")
    return said(give_order(host, people, order), "play")


def give_order(host: Host, people: list[Person], order: Order) -> str:
    """Returns it as a sentence."""
    host.preferences.orders = host.preferences.orders | {who.id: order for who in people}
    return f"From now on, {people[0].name if len(people) == 1 else 'everyone'} {ORDERS[order]}."


def _option_words(host: Host) -> list[str]:
    return completions("", host.game.decision.options) if host.game.decision else []


COMMANDS = (
    Command("odds", "[OPTION]", "The dice, modifiers and exact odds", _odds, _option_words),
    Command("hint", "", "What the computer would do, and why", _hint),
    Command("why", "", "The reasons for the other side's last moves", _why),
    Command(
        "orders",
        "[NAME ORDER]",
        "Standing orders, to save asking",
        _orders,
        lambda host: [*_crew_words(host), "all", *ORDERS],
        ("order",),
    ),
    Command(
        "auto",
        "[WHAT]",
        "Hand over a NAME, bennies, scene or all; off",
        _auto,
        lambda host: ["scene", "all", "bennies", "off", *_crew_words(host)],
    ),
)
