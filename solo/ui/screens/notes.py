"""What is said beside an option: its odds, its cost, and what it risks."""

from collections.abc import Callable
from fractions import Fraction

from msgspec.structs import replace

from solo.console.lines import sentence
from solo.engine import Game
from solo.model.cards import is_club
from solo.model.content.cast import Item
from solo.model.content.outcomes import Choice, Outcome
from solo.model.content.pack import Content
from solo.model.decisions import Decision, Option
from solo.model.frames import Fight, Spot, TaskAttempt
from solo.model.rolls import Roll
from solo.model.text import counted, duration, listed
from solo.rules.fight.track import distance, spot_of, underfoot
from solo.rules.journey.legs import route_hours
from solo.rules.story.quick import quick_roll, quick_terms
from solo.rules.story.text import words
from solo.ui.screens import stakes, states
from solo.ui.screens.layout import Layout
from solo.ui.screens.scene import relation

_TAGS = {
    "tools": "allows repairs in the field",
    "parts": "lets a facility rebuild a wreck",
    "medicine": "spares a healer -1",
}


def note(game: Game, decision: Decision, chosen: Option, layout: Layout) -> str:
    odds = stakes.in_brief(stakes.chances(game, decision, chosen))
    describe = _NOTES.get(chosen.verb)
    return layout.joined(*(describe(game, decision, chosen, odds, layout) if describe else odds))


def item_use(content: Content, item: Item) -> str:
    """The pack's words for it, or else what the rules make of it."""
    if item.text:
        return item.text
    uses = [_TAGS[tag] for tag in item.tags if tag in _TAGS]
    uses += [_circumstance(content, id_) for id_ in item.circumstances]
    uses += [f"cancels {content.circumstances[id_].name}" for id_ in item.cancels]
    for bonus in item.bonuses:
        uses.append(
            f"{bonus.modifier:+} on {listed([content.trait_names[id_] for id_ in bonus.traits]) or 'rolls'}"
        )
    uses += [f"mounts a {content.weapons[item.weapon].name.lower()}"] if item.weapon else []
    return listed(uses)


def _circumstance(content: Content, id_: str) -> str:
    it = content.circumstances[id_]
    return f"{content.roles[it.role].name} {it.modifier:+} ({it.name})"


def _route(game: Game, decision: Decision, chosen: Option, odds: list[str], layout: Layout) -> list[str]:
    route, left = game.content.routes[chosen.target], states.hours_left(game)
    cancelled = {id_ for item in game.world.items for id_ in game.content.items[item].cancels}
    terms = [_circumstance(game.content, id_) for id_ in route.circumstances if id_ not in cancelled]
    late = left is not None and route_hours(game.table, route) > left
    facts = ", ".join([*terms, *["longer than you have left"] * late])
    text = "" if layout.terse else words(game.table, route.text).strip()
    return [" ".join(filter(None, (text, facts and sentence(facts))))]


def _choice(game: Game, decision: Decision, chosen: Option, odds: list[str], layout: Layout) -> list[str]:
    choices: tuple[Choice, ...] = getattr(game.content.story[str(decision.about)], "choices", ())
    choice, roll = next(choice for choice in choices if choice.id == chosen.target), decision.stake(chosen)
    costs = [] if chosen.label.endswith(")") and not chosen.using else _costs(game, choice)
    paid = listed(
        [cost for cost in costs if cost.lower().removeprefix("losing ") not in chosen.label.lower()]
    )
    certain = f"means {paid}" * bool(paid)
    if not isinstance(roll, Roll):
        return [certain]
    failure = choice.on.failure if choice.on else None
    risks = listed(_costs(game, failure)) if failure else ""
    rolled = f"{roll.who.name}, {stakes.brief_roll(roll)}: {odds[0]}"
    return [rolled, *odds[1:], f"risks {risks}" * bool(risks), certain]


def _costs(game: Game, outcome: Outcome) -> list[str]:
    """What anyone could see coming. Gains and the turns of the story stay hidden."""
    content, hours = game.content, round(outcome.days * 24) + outcome.hours
    costs = {
        f"losing {-outcome.coin} {content.adventures[game.world.adventure].currency}": outcome.coin < 0,
        duration(hours): hours > 0,
        "a Wound" if outcome.wounds == 1 else "Wounds": outcome.wounds > 0,
        "Fatigue": outcome.fatigue > 0,
        "damage": outcome.vehicle_wounds > 0,
        "a chase": outcome.then in content.chases,
        "a fight": outcome.then in content.battles,
    }
    return [cost for cost, paid in costs.items() if paid]


def _trade(game: Game, decision: Decision, chosen: Option, odds: list[str], layout: Layout) -> list[str]:
    return [item_use(game.content, game.content.items[chosen.target])]


def _rest(game: Game, decision: Decision, chosen: Option, odds: list[str], layout: Layout) -> list[str]:
    place = game.content.places[str(decision.about)]
    members, left = game.world.members, states.hours_left(game)
    hungry = not place.food and any(who.hunger for who in members)
    if place.haven:
        gain = "lifts all Fatigue and refills Bennies"
    elif any(who.fatigue or not who.standing for who in members):
        gain = "lifts a level of Fatigue" + ", but not hunger" * hungry
    else:
        gain = "nobody is tired"
    return [gain, "longer than you have left" * (left is not None and left < 24)]


def _with_roller(
    game: Game, decision: Decision, chosen: Option, odds: list[str], layout: Layout
) -> list[str]:
    roll = decision.stake(chosen)
    if not isinstance(roll, Roll):
        return odds
    who = f"{roll.who.name}, " * (roll.who.name not in chosen.label)
    return [f"{who}{stakes.brief_roll(roll)}: {odds[0]}", *odds[1:]]


def _quick(game: Game, decision: Decision, chosen: Option, odds: list[str], layout: Layout) -> list[str]:
    terms = quick_terms(game.table, str(decision.about))
    assert terms
    ambush = decision.find("avoid") is not None
    heroes = [hero for hero in game.world.heroes if hero.standing]
    each = [f"{hero.name} {stakes.chance(quick_roll(game.table, hero, terms, ambush))}" for hero in heroes]
    return [", ".join(each), "risks Fatigue, or a Wound on a failure" * terms.dangerous]


def _redraw(game: Game, decision: Decision, chosen: Option, odds: list[str], layout: Layout) -> list[str]:
    frame, held = game.world.stack[-1], decision.actor.card
    if not isinstance(frame, Fight | TaskAttempt) or held is None:
        return []
    left = frame.deck.left or frame.deck.refilled().left
    better = (
        [card for card in left if not is_club(card)]
        if is_club(held)
        else [card for card in left if card > held]
    )
    return stakes.in_brief(
        [("no Club" if is_club(held) else "a higher card", Fraction(len(better), len(left)))]
    )


def _landing(game: Game, decision: Decision, chosen: Option, odds: list[str], layout: Layout) -> list[str]:
    """Where a move that needs no roll would leave the marker."""
    fight = game.world.fight
    if not fight or not isinstance(decision.about, str):
        return []
    marker = fight.marker(decision.about)
    spot: Spot = marker.spot
    if chosen.verb == "to":
        spot = spot_of(chosen)
    elif chosen.target:
        spot = (1, spot[1] + int(chosen.target) * (1 if chosen.verb == "ahead" else -1))
    nearest = min(fight.opponents(marker), key=lambda other: distance(other.spot, spot))
    racing = fight.finish and marker.goal == "race"
    return [
        layout.card(underfoot(fight, spot)) if chosen.verb == "to" else "",
        f"{counted(distance(spot, fight.finish), 'card')} to go" if racing and fight.finish else "",
        f"{nearest.name} {relation(fight, nearest, replace(marker, spot=spot))}" * (not racing),
    ]


_NOTES: dict[str, Callable[[Game, Decision, Option, list[str], Layout], list[str]]] = {
    "travel": _route,
    "choose": _choice,
    "rest": _rest,
    "quick": _quick,
    "redraw": _redraw,
    **dict.fromkeys(("buy", "sell"), _trade),
    **dict.fromkeys(("repair", "lead", "drive", "give"), _with_roller),
    **dict.fromkeys(("to", "ahead", "drop-back", "stay"), _landing),
}
