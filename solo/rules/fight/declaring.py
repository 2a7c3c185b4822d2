"""Declaring actions, all before the first is rolled, and then taking them."""

from collections.abc import Sequence

from solo.model.cards import is_club
from solo.model.decisions import Decision, Declaring, Option, option
from solo.model.events import ActionLost
from solo.model.frames import Fight, Marker
from solo.model.people import Person
from solo.model.rolls import Penalties
from solo.rules.core.conditions import offer_unshake
from solo.rules.fight.actions import AIM, DEFEND, TOKEN, action_options, barred_actions, describe, perform
from solo.rules.fight.goals import goes_on
from solo.rules.fight.regroup import regroup
from solo.rules.table import Beat, Table, ask

MOST_ACTIONS = 3
REPEATABLE = ("shoot", "strike", "force", "ram")

PASS = option("pass", "Do nothing more")
MULTI = (option("multi", "Two actions", "2", minor=True), option("multi", "Three actions", "3", minor=True))


def action_penalties(actions: int, running: bool = False) -> Penalties:
    return ("multi-action", -2 * max(0, actions - 1)), ("running", -2 * running)


def choose_action(
    table: Table,
    fight: Fight,
    marker: Marker,
    who: Person,
    spent: int,
    whole_turn: bool,
    extra: Sequence[Option] = (),
    running: bool = False,
) -> Beat[Option]:
    """One action, or how many to declare. `spent` went on Evading; `extra` are a battle's moves."""
    actions = [] if who.shaken else action_options(table, fight, marker, who)
    options = [*actions, *extra, PASS]
    if actions:
        options += MULTI[: MOST_ACTIONS - 1 - spent]
    if whole_turn and not who.shaken:
        options += [AIM] * any(chosen.verb == "shoot" for chosen in actions) + [DEFEND]
    main = [chosen for chosen in options if not chosen.minor and chosen is not PASS]
    # With nothing better to do, a passenger helps the operator.
    helping = next((o for o in actions if o.verb == "support" and o.target == marker.crew[0]), PASS)
    default = (TOKEN if TOKEN in main and not is_club(who.card) else None) if main else helping
    if main and all(chosen.verb == "support" for chosen in main):
        default, main = main[0], []
    penalties = action_penalties(spent + 1, running)
    decision = Decision(
        "action",
        who,
        f"What does {who.name} do?",
        options,
        default.id if default else None,
        not main,
        lambda chosen: describe(table, fight, marker, who, chosen, penalties),
        lambda: barred_actions(table, fight, marker, who),
        Declaring(),
    )
    return (yield from ask(decision))


def declare(
    table: Table, fight: Fight, marker: Marker, who: Person, count: int, penalties: Penalties, slack: int = 0
) -> Beat[list[Option]]:
    """Up to `count` actions: fewer if there is nothing left to declare."""
    declared: list[Option] = []
    options = action_options(table, fight, marker, who, slack)
    while options and len(declared) < count:
        chosen = yield from ask(
            Decision(
                "declare",
                who,
                f"Declare action {len(declared) + 1} of {count} for {who.name}.",
                options,
                stake=lambda chosen: describe(table, fight, marker, who, chosen, penalties),
                barred=lambda: barred_actions(table, fight, marker, who),
                about=Declaring(tuple(declared), count),
            )
        )
        declared.append(chosen)
        if chosen.verb not in REPEATABLE:
            options = [
                other for other in options if (other.verb, other.target) != (chosen.verb, chosen.target)
            ]
    return declared


def act(
    table: Table, fight: Fight, marker: Marker, who: Person, chosen: Option, spent: int, running: bool = False
) -> Beat[None]:
    """Follow up the answer to `choose_action`."""
    if chosen.verb == "multi":
        declared = yield from declare(
            table,
            fight,
            marker,
            who,
            int(chosen.target),
            action_penalties(spent + int(chosen.target), running),
        )
        yield from carry_out(
            table, fight, marker, who, declared, action_penalties(spent + len(declared), running)
        )
    elif chosen is not PASS:
        yield from perform(table, fight, marker, who, chosen, action_penalties(spent + 1, running))
        yield from regroup(table, fight)


def carry_out(
    table: Table, fight: Fight, marker: Marker, who: Person, declared: list[Option], penalties: Penalties
) -> Beat[None]:
    """An action that has become impossible is lost, and the penalty stays."""
    stays_shaken = False
    for chosen in declared:
        if not goes_on(table, fight, marker):
            return
        if not stays_shaken:
            yield from offer_unshake(table, who, "turn")
            stays_shaken = who.shaken
        if possible := _still_possible(table, fight, marker, who, chosen):
            yield from perform(table, fight, marker, who, possible, penalties)
            yield from regroup(table, fight)
        else:
            table.report(ActionLost(who, chosen.label))


def _still_possible(table: Table, fight: Fight, marker: Marker, who: Person, chosen: Option) -> Option | None:
    """What was declared against one of a group falls on whichever of them is now in front."""
    if who.shaken or not who.standing:
        return None
    groups = (other for other in fight.opponents(marker) if other.group and chosen.target in other.crew)
    target = next((group.crew[0] for group in groups), chosen.target)
    wanted = (chosen.verb, target, chosen.using, chosen.detail)
    options = action_options(table, fight, marker, who)
    return next((o for o in options if (o.verb, o.target, o.using, o.detail) == wanted), None)
