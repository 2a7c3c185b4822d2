"""What is said beside an option: its odds, its cost, and what it risks."""

from collections.abc import Sequence
from fractions import Fraction

from msgspec.structs import replace

from solo.base.cards import is_club
from solo.console.lines import sentence
from solo.engine import Game
from solo.model import Consequence, Content, Decision, Option, Person, Roll, Spot, counted, listed
from solo.model.content.cast import Item
from solo.model.content.road import Route
from solo.model.frames import Fight, Marker, TaskAttempt
from solo.model.holdings import resources_of
from solo.model.rolls import Contest
from solo.model.wording import effect_text, effects_text, source_text
from solo.odds.traits import trait_odds
from solo.rules.core.bestowing import Bestow, Resisted
from solo.rules.fight.actions.free_attacks import FreeBlow
from solo.rules.fight.actions.responses import answering, lying_in_wait
from solo.rules.fight.blows import Crash, Hit, Spread
from solo.rules.fight.consequences import Remain
from solo.rules.fight.track import Move, fight_at, landmark_at, nearest, underfoot
from solo.rules.journey.legs import leg_of, route_hours
from solo.rules.journey.places import Rest, Travel
from solo.rules.journey.roles import role_roll, suggest
from solo.rules.journey.trade import Stock, Trade
from solo.rules.story.choices import Pick
from solo.rules.story.growth import Grow
from solo.rules.story.quick import QuickFight
from solo.rules.story.text import words
from solo.rules.task.approaches import FACE_IT, Adopt
from solo.rules.task.tokens import token_roll
from solo.ui.plan import Part, Plan
from solo.ui.screens import forks, prices, stakes, states
from solo.ui.screens.layout import Layout

_TAGS = {
    "tools": "allows repairs in the field",
    "parts": "lets a facility rebuild a wreck",
    "hunting": "spares the Hunter -1",
    "medicine": "spares a healer -1",
}


def note(game: Game, decision: Decision, chosen: Option, layout: Layout) -> str:
    stake, odds = decision.stake(chosen), stakes.in_brief(stakes.chances(game, decision, chosen))
    roll = stake.roll
    if decision.about:
        return layout.joined(*odds)
    if decision.kind == "redraw" and chosen.action.bennies:
        return _redraw(game, decision)
    if isinstance(roll, Roll) and chosen.action.names_roller:
        who = "" if roll.who.name in chosen.label and not stake.find(Pick) else f"{roll.who.name}, "
        odds[0] = f"{who}{stakes.brief_roll(roll)}: {odds[0]}"
    if stake.find(QuickFight):  # Everyone rolls, and not only the leader.
        odds = []
    facts = (fact for it in (*stake.always, *stake.win) for fact in _facts(game, it, chosen.label, layout))
    return layout.joined(*odds, *facts, *_effects(game, (*stake.always, *stake.win)))


def details(game: Game, chosen: Option, layout: Layout) -> list[str]:
    """What a road involves: the pack's words, and who would take each role."""
    if not isinstance(travel := chosen.target, Travel) or (layout.terse and not layout.live):
        return []
    route, leg = game.content.routes[travel.route], leg_of(game.table, travel.route, travel.to)
    leg.holders = suggest(game.table, leg)
    roles = []
    for id_ in leg.roles:
        who = game.world.people.get(leg.holders.get(id_, ""))
        odds = f"{who.name} {stakes.chance(role_roll(game.table, leg, id_, who))}" if who else "nobody"
        roles.append(f"{game.content.roles[id_].name} {odds}")
    return [*filter(None, [_route(game, route), forks.at_its_end(game, travel), layout.joined(*roles)])]


def of_plan(plan: Plan, layout: Layout) -> str:
    """One chance for each part."""
    chances = [_headline(part, layout) for part in plan.parts]
    if plan.move and plan.action:
        moves = stakes.chances(*plan.move)
        first = f"{stakes.percent(moves[plan.cards - 1][1])}, then " if moves else ""
        return first + chances[1]
    return "".join(chances)


def plan_details(plan: Plan, layout: Layout) -> list[str]:
    """A console that cannot hide them again leaves them to `odds`."""
    rolled = ((roll, note(*part, layout)) for part in plan.parts if layout.live and (roll := _roll_of(part)))
    stepping = note(*plan.move, layout) if plan.move and plan.action and not _roll_of(plan.move) else ""
    details = [f"{stakes.brief_roll(roll)}: {odds}" for roll, odds in rolled]
    return [*([f"The move: {stepping}"] if stepping and layout.live else []), *details, *plan.remarks]


def of_trying(decision: Decision, tries: int) -> str:
    roll = decision.stake(decision.options[-1]).roll
    assert isinstance(roll, Roll)
    success, _, critical = trait_odds(roll)
    in_the_end = sum((success * (1 - success - critical) ** failed for failed in range(tries)), Fraction())
    return f"success {stakes.percent(in_the_end)}"


def _roll_of(part: Part) -> Roll | None:
    roll = part.decision.stake(part.option).roll
    return roll.roll if isinstance(roll, Contest) else roll if isinstance(roll, Roll) else None


def _headline(part: Part, layout: Layout) -> str:
    stake, found = part.decision.stake(part.option), stakes.chances(*part)
    if not found or not (point := next(iter((*stake.win, *stake.scored)), None)):
        return note(*part, layout)
    harm = 1 if isinstance(point, Hit | Crash) else 0  # A hit may do nothing, so the next chance says more.
    return f"{stakes.percent(found[harm][1])} to {point.aim}"


def _facts(game: Game, it: Consequence, label: str, layout: Layout) -> list[str]:
    """What there is to say of a consequence, besides its chance."""
    match it:
        case Travel():
            hours = route_hours(game.table, game.content.routes[it.route])
            used = [*prices.stores_used(game, hours, legs=1), *prices.of_road(game, it)]
            return [*forks.contracts(game, it), *forks.risk(game, it), *used, *prices.lateness(game, hours)]
        case Pick():
            return _of_pick(game, it, label)
        case Grow() if it.advance.kind == "edge":
            return [source_text(game.content, game.content.edges[it.advance.ids[0]])]
        case Rest():
            return prices.of_rest(game, it)
        case Trade():
            return [item_use(game.content, game.content.items[it.item])]
        case Stock():
            resource = resources_of(game.content, game.world)[it.resource]
            return [f"you have {states.level(game, it.resource)}", resource.text]
        case Adopt() if it.approach:
            return prices.of_approach(game, it.approach, label)
        case QuickFight():
            return of_quick(game, it)
        case Move():
            waiting = lying_in_wait(game.table, fight_at(game.table), it.marker, it.to)
            landing = [] if it.cause == "walk" else _landing(game, it.marker, it.to, layout)
            return [*landing, *(f"meets {name}" for name in dict.fromkeys(waiting))]
        case Hit() if it.victim and not it.singled_out:
            risks = [f"a miss draws {name}" for name in answering(game.table, it.victim, "missed", it.how)]
            return [*risks, *(f"then {name}" for name in answering(game.table, it.by, "attack", it.how))]
        case Remain():
            return _landing(game, it.marker, it.marker.spot, layout)
    return []


def _of_pick(game: Game, it: Pick, label: str) -> list[str]:
    content = game.content
    if it.choice is FACE_IT and it.roller:
        return _facing(game, it.roller)
    gains = ((id_, content.items[id_].contract) for id_ in it.choice.gain)
    item = content.items.get(it.scene) if it.scene not in content.story else None
    return [
        *(forks.terms(game, id_, contract) for id_, contract in gains if contract),
        item.text if item else "",
        *prices.of_choice(game, it.choice, label),
        "uses it up" if it.uses_up else "",
        *(f"a Benny for {who.name} ({name})" for who, name in it.tempted(game.table)),
    ]


def _facing(game: Game, who: Person) -> list[str]:
    world = game.world
    attempt = world.fight.attempt if world.fight else world.top
    assert isinstance(attempt, TaskAttempt)
    fatal = "failing fails the task" if game.content.rules.club_fails_task else ""
    return [f"a token {stakes.chance(token_roll(game.table, attempt, who))} at -2, or pass", fatal]


def _effects(game: Game, following: Sequence[Consequence]) -> list[str]:
    inner = [part for it in following for part in (it.following if isinstance(it, Resisted) else [it])]
    effects = (replace(it.effect, on=None) for it in inner if isinstance(it, Bestow) and it.effect.by)
    blows = sum(isinstance(it, FreeBlow) for it in following)
    return [
        effects_text(game.content, effects),
        *(f"catches {len(it.parts)}" for it in following if isinstance(it, Spread)),
        counted(blows, "free blow") if blows else "",
    ]


def of_quick(game: Game, quick: QuickFight) -> list[str]:
    rolls = quick.rolls(game.table)
    each = ", ".join(f"{roll.who.name} {stakes.chance(roll)}" for roll in rolls)
    risk = "risks Fatigue, or a Wound on a failure" if quick.terms.dangerous else ""
    return [f"wins {stakes.percent(stakes.enough_in_all(rolls))} before Bennies ({each})", risk]


def item_use(content: Content, item: Item) -> str:
    """The pack's words for it, or else what the rules make of it."""
    if item.text:
        return item.text
    uses = [_TAGS[tag] for tag in item.tags if tag in _TAGS]
    uses += [circumstance_text(content, id_) for id_ in item.circumstances]
    uses += [f"cancels {content.circumstances[id_].name}" for id_ in item.cancels]
    uses += [effect_text(content, effect) for effect in item.all_effects()]
    uses += forks.fitting_text(item.fitting) if item.fitting else []
    uses += [f"mounts a weapon ({content.weapons[item.weapon].name})"] if item.weapon else []
    return listed(uses)


def circumstance_text(content: Content, id_: str) -> str:
    it = content.circumstances[id_]
    return f"{content.roles[it.role].name} {it.modifier:+} ({it.name})"


def _route(game: Game, route: Route) -> str:
    cancelled = {id_ for item in game.world.items for id_ in game.content.items[item].cancels}
    terms = [circumstance_text(game.content, id_) for id_ in route.circumstances if id_ not in cancelled]
    facts = ", ".join(terms)
    text = words(game.table, route.text).strip()
    return " ".join(filter(None, (text, facts and sentence(facts))))


def _redraw(game: Game, decision: Decision) -> str:
    frame, held = game.world.stack[-1], decision.actor.card
    if not isinstance(frame, Fight | TaskAttempt) or held is None:
        return ""
    left = frame.deck.left or frame.deck.refilled().left
    better = sum(not is_club(card) if is_club(held) else card > held for card in left)
    return f"{'no Club' if is_club(held) else 'a higher card'} {stakes.percent(Fraction(better, len(left)))}"


def _landing(game: Game, marker: Marker, spot: Spot, layout: Layout) -> list[str]:
    """Where a move that needs no roll would leave the marker."""
    fight = fight_at(game.table)
    ground = fight.ground
    card = layout.card(underfoot(fight, spot)) if spot != marker.spot and not ground.directed else ""
    card = layout.joined(card, it.name) if (it := landmark_at(game.table, fight, spot)) else card
    if fight.finish and marker.goal == "race":
        return [card, f"{counted(ground.distance(spot, fight.finish), 'card')} to go"]
    other = nearest(fight, marker, spot)
    return [card, ground.relation(spot, other.spot, other.name) if other else ""]
