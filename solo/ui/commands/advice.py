"""Commands that ask the computer, or hand something over to it. Asking uses none of the game's dice."""

from typing import cast, get_args

from solo.console.lines import Line
from solo.model import Decision, Fight, Order, Person, TaskAttempt, UsageError, World, listed
from solo.rules.fight.closing import quick_chase, why_not_quick
from solo.rules.fight.track import fight_at
from solo.ui.autopilot import THROWN, scene_of
from solo.ui.commands.command import Command, Reply, one_of, said, word_of
from solo.ui.host import Host
from solo.ui.matching import completions, matching, words_of
from solo.ui.menu import Row, label_of
from solo.ui.plan import Part
from solo.ui.screens import stakes
from solo.ui.screens.notes import of_quick

ORDERS: dict[Order, str] = {
    "usual": "acts sensibly, and asks you only when there is a real choice",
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
    rows = [row for row in (host.menu or host.new_menu()).rows if not row.after]
    numbered = {str(number): row for number, row in enumerate(rows, 1)}
    if typed and typed not in numbered:
        options = [it for it in decision.options if it.id == typed] or matching(typed, decision.options)
        rows = [Row("", tuple(options))] if options else []
    if not (rows := [numbered[typed]] if typed in numbered else rows):
        raise UsageError("No option fits that. `odds` alone covers the whole menu.")
    parts = (row.plan.parts if row.plan else [Part(game, decision, it) for it in row.options] for row in rows)
    for part in {part.option.id: part for each in parts for part in each}.values():
        if workings := stakes.workings(*part):
            lines.append(Line(label_of(part.option, host.layout), "round"))
            lines += [Line(text, lead="  ") for text in (*workings, stakes.in_full(stakes.chances(*part)))]
    return Reply(lines or [Line("No dice hang on that." if typed else "No dice hang on this choice.")])


def _hint(host: Host, typed: str) -> Reply:
    if _decision(host).kind in THROWN:
        raise UsageError("That is up to chance. `throw off` lets the computer throw for you.")
    from solo.ui.hints import hint

    return said(hint(host.new_menu(), host.save.setup.seed, numbers=host.for_a_person))


def _quick(host: Host, typed: str) -> Reply:
    if why := why_not_quick(host.game.table):
        raise UsageError(why)

    def settle(world: World) -> None:
        if not world.fight:
            raise UsageError("The chase is still being set. Try again after this answer.")
        world.fight.quick = True

    odds = of_quick(host.game, quick_chase(host.game.table, fight_at(host.game.table)))[0]
    return Reply(
        [Line(f"A Quick Encounter: one roll each. It {odds}.", "quiet")], "play", host.game.amend(settle)
    )


def _roles(host: Host, typed: str) -> Reply:
    if not host.autopilot.deputy or host.game.world.alone:
        raise UsageError("You are asked about the roles whenever a leg begins.")
    host.autopilot.deputy.own_roles = True
    return said("You will give out the roles yourself, when the next leg begins.")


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
    host.abridging = host.for_a_person and isinstance(host.game.world.top, Fight | TaskAttempt)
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


def give_order(host: Host, people: list[Person], order: Order, for_now: bool = False) -> str:
    """Returns it as a sentence. One that is `for_now` ends with the scene."""
    preferences, ids = host.preferences, [who.id for who in people]
    orders = preferences.orders | dict.fromkeys(ids, order)
    preferences.orders = {id_: it for id_, it in orders.items() if it != "usual"}
    preferences.for_now = [id_ for id_ in preferences.for_now if id_ not in ids] + (ids if for_now else [])
    when = "For the rest of this scene" if for_now else "From now on"
    return f"{when}, {people[0].name if len(people) == 1 else 'everyone'} {ORDERS[order]}."


def _option_words(host: Host) -> list[str]:
    return completions("", host.game.decision.options) if host.game.decision else []


COMMANDS = (
    Command("odds", "[OPTION]", "The dice, modifiers and exact odds", _odds, _option_words),
    Command("hint", "", "The row that the computer would take, and why", _hint),
    Command("quick", "", "Settle a chase with one roll each", _quick),
    Command("roles", "", "Give out the next leg's roles yourself", _roles),
    Command("why", "", "The reasons for the other side's last moves", _why),
    Command(
        "orders",
        "[NAME ORDER]",
        "Take a companion over, or give them an order",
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
