"""Action Cards."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from solo.base.cards import Card, code, is_club, is_joker, rank
from solo.model import Action, Decision, Fight, Option, Person, TaskAttempt, World
from solo.model.events import Dealt
from solo.rules.core.answers import KEEP
from solo.rules.core.bennies import bennies, jokers_wild, spend
from solo.rules.table import Beat, Table, ask

HIGHEST_REDRAWN = 10

STAND = KEEP.option("Keep the card")
REDRAW = Action(
    "redraw", "yes benny draw", because="This card would cost more than a Benny.", bennies=1
).option("Spend a Benny to draw another")
KEEP_CARD = Action("keep", "no", idle=True)


class Keep(NamedTuple):
    card: Card


def draw(table: Table, holder: World | Fight | TaskAttempt, who: Person | None, what: str) -> Card:
    deck = holder.deck if holder.deck.left else holder.deck.refilled()
    card = table.chance.card(deck.left, who, what)
    holder.deck = deck.without(card)
    return card


def deal(
    table: Table,
    scene: Fight | TaskAttempt,
    people: Sequence[Person],
    clubs_hurt: bool,
    exposed: Callable[[Person], bool] = bool,
) -> Beat[None]:
    """Give everyone a card, then let them buy more. A Club is worth asking the `exposed` about."""
    scene.deck = scene.deck.after_round()
    hands = []
    for who in people:
        hands.append((yield from _first_cards(table, scene, who, clubs_hurt)))
    for who, hand in zip(people, hands, strict=True):
        spent = 0
        while bennies(table, who) and not is_joker(who.card):
            club = clubs_hurt and is_club(who.card) and exposed(who)
            prompt = f"{who.name} {'holds a Club: a Complication' if club else 'has an Action Card'}."
            if (
                yield Decision("redraw", who, prompt, (STAND, REDRAW), STAND.id, not club, spent=spent)
            ) is STAND:
                break
            spend(table, who, "redraw")
            spent += 1
            hand.append(draw(table, scene, who, "Action Card"))
            _take(table, who, (yield from _keep(who, hand, clubs_hurt)), hand)


def _first_cards(table: Table, scene: Fight | TaskAttempt, who: Person, clubs_hurt: bool) -> Beat[list[Card]]:
    """Deal `who` a card, and return those that they may go back to."""
    effects = table.sheet(who).effects
    extra, redraw = effects.total("cards"), effects.best("redraw")
    drawn = [card := draw(table, scene, who, "Action Card")]
    drawn += [draw(table, scene, who, "Action Card") for _ in range(abs(extra))] if extra else ()
    if extra > 0:
        card = yield from _keep(who, drawn, clubs_hurt)
    elif extra:
        card = max(drawn) if is_joker(max(drawn)) else min(drawn)
    hand = drawn[:] if extra > 0 else [card]
    while redraw and rank(card) <= min(redraw[1], HIGHEST_REDRAWN):
        card = draw(table, scene, who, "Action Card")
        drawn.append(card)
        hand = [card]
    _take(table, who, card, drawn)
    return hand


def _keep(who: Person, hand: list[Card], clubs_hurt: bool) -> Beat[Card]:
    ranked = sorted(set(hand), key=lambda card: (not (clubs_hurt and is_club(card)), card), reverse=True)
    options = [*map(_keeping, ranked)]
    prompt = f"{who.name} may keep any of these."
    return (yield from ask(Decision("keep-card", who, prompt, options, options[0].id, True))).target.card


@cache
def _keeping(card: Card) -> Option[Keep]:
    return KEEP_CARD.option(f"Keep {code(card)}", Keep(card), code(card))


def _take(table: Table, who: Person, card: Card, drawn: list[Card]) -> None:
    who.card = card
    table.report(Dealt(who, card, tuple(drawn)))
    if is_joker(card):
        jokers_wild(table, who)
