"""A leg, step by step. Any step may put a scene on top, and the leg then goes on where it stopped."""

from math import prod

from msgspec.structs import replace

from solo.base.cards import Card, is_joker, rank, suit
from solo.model import MOST_FATIGUE, NO_STAKE, Action, Cue, Leg, Option, Person, Stake, duration
from solo.model.content.fields import Grade, RoleId, Theme
from solo.model.content.road import RoleResult, Route, steps_of
from solo.model.decisions import Decision, Kind
from solo.model.events import EncounterCard, Interlude, LegChanged, Nudged, RolePlayed, SetOut
from solo.rules.core.answers import PASS
from solo.rules.core.bennies import award
from solo.rules.core.dealing import draw
from solo.rules.core.harm import road_fatigue, tire
from solo.rules.core.healing import pass_time
from solo.rules.core.rides import fittings_of
from solo.rules.core.rolling import make
from solo.rules.core.support import support
from solo.rules.journey.roles import give_roles, helping_roll, role_roll
from solo.rules.story.drawing import drawable, pick
from solo.rules.story.outcomes import go, play
from solo.rules.story.text import words
from solo.rules.story.upkeep import use_up
from solo.rules.story.values import expected
from solo.rules.story.weather import slowing
from solo.rules.table import Beat, Table, ask

THEMES: dict[str, Theme] = {"spades": "triumph", "hearts": "love", "diamonds": "wish", "clubs": "misfortune"}

BOOST = Action("boost", because="That is where it changes most.")
SETBACK = Action("setback", because="It costs less there than the lost time would.")
LONGER = Action("longer", because="There is time to spare, and a failed role would cost more.")
TELL = Action("interlude", "yes tell", because="It is a Benny for nothing.")
SLEEP = PASS.option("Turn in without a tale")


def route_hours(table: Table, route: Route, time: float = 1.0) -> int:
    time *= (2 if table.world.walking else 1) * slowing(table)
    if ride := table.world.ride:
        time *= prod(it.time for it in fittings_of(table.content, ride))
    return round((route.days * 24 + route.hours) * time)


def leg_of(table: Table, route_id: str, to: str) -> Leg:
    roles = table.content.roles_on(table.content.routes[route_id])
    return Leg(route_id, to, steps_of(roles), roles, again=route_id in table.world.travelled)


def set_out(table: Table, route_id: str, to: str) -> None:
    route = table.content.routes[route_id]
    table.world.stack[:] = [leg := leg_of(table, route_id, to)]
    table.world.travelled += () if leg.again else (route_id,)
    table.report(SetOut(route_id, route.name, table.content.places[to].name, route_hours(table, route)))


def leg_beat(table: Table, leg: Leg) -> Beat[None]:
    world, route = table.world, table.content.routes[leg.route]
    step, leg.steps = leg.steps[0], leg.steps[1:]
    if (role := step.partition(":")[0]) in leg.roles:
        yield from (_play_role if step == role else _after_role)(table, leg, role)
    elif step == "depart":
        go(table, (yield from play(table, route.on.depart)))
    elif step == "roles":
        yield from give_roles(table, leg) if leg.roles else ()
    elif step == "encounter":
        _encounter_card(table, route)
    elif step == "interlude":
        yield from _interlude(table)
    elif step == "travel":
        yield from pass_time(table, route_hours(table, route, leg.time))
        world.may_heal = True
        go(table, (yield from use_up(table, "per_leg")))
    elif step == "near":
        go(table, (yield from play(table, route.on.arrive)))
    elif step == "find":
        world.place = leg.to
        go(table, (yield from play(table, (route.find or table.content.journey.find) if leg.find else None)))
    elif step == "arrive":
        world.learnt = ()
        go(table, leg.to)


def _holder(table: Table, leg: Leg, role: RoleId) -> Person | None:
    return next((who for who in table.world.able if who.id == leg.holders.get(role)), None)


def role_results(
    table: Table, leg: Leg, role: RoleId, grade: Grade
) -> tuple[RoleResult | None, RoleResult | None]:
    """What the role brings, and what the route attaches. A result that is replaced still feeds the party."""
    results = table.content.routes[leg.route].on.of(role)
    usual, attached = table.content.roles[role].on.of(grade), results.of(grade) if results else None
    if usual and attached and attached.replace:
        usual = RoleResult(feed=usual.feed)
    return usual, attached


def collapses(table: Table, who: Person, result: RoleResult) -> bool:
    levels = expected(table, result.fatigue) + result.hunger
    return min(who.fatigue + levels, road_fatigue(table)) > MOST_FATIGUE


def _play_role(table: Table, leg: Leg, role: RoleId) -> Beat[None]:
    who = _holder(table, leg, role)
    grade: Grade = "failure"
    if who:
        for helper in table.world.able:
            if leg.helpers.get(helper.id) == role:
                yield from support(table, helping_roll(table, leg, role, helper), who)
        roll = role_roll(table, leg, role, who)
        if role_results(table, leg, role, "raise") == role_results(table, leg, role, "success"):
            roll = replace(roll, raises=0)
        grade = (yield from make(table, roll)).grade
    leg.grades = leg.grades | {role: grade}
    table.report(RolePlayed(role, table.content.roles[role].name, who, grade))
    if usual := role_results(table, leg, role, grade)[0]:
        yield from _apply(table, leg, role, usual)


def _after_role(table: Table, leg: Leg, role: RoleId) -> Beat[None]:
    if attached := role_results(table, leg, role, leg.grades[role])[1]:
        yield from _apply(table, leg, role, attached)


def _apply(table: Table, leg: Leg, role: RoleId, result: RoleResult) -> Beat[None]:
    world, route, usual = table.world, table.content.routes[leg.route], table.content.journey
    then = yield from play(table, result, _holder(table, leg, role), role=True)
    for who in world.members:
        tire(table, who, result.hunger, road_fatigue(table), hunger=True)
    leg.find = leg.find or result.find
    yield from _sway_the_rest(table, leg, role, result)
    if result.theft:
        then = (yield from play(table, route.theft or usual.theft)) or then
    go(table, then)
    if result.danger == "predators":
        go(table, route.predators or usual.predators)
    elif result.danger == "ambush" and (bandits := route.bandits or usual.bandits):
        world.stack.append(Cue(bandits, ambush=True))


def _sway_the_rest(table: Table, leg: Leg, role: RoleId, result: RoleResult) -> Beat[None]:
    """What a result does to the leg's time and to the rolls still to come."""
    roles, route = table.content.roles, table.content.routes[leg.route]
    later = {r: who for r in leg.roles[leg.roles.index(role) + 1 :] if (who := _holder(table, leg, r))}

    def nudge(other: RoleId, amount: int) -> None:
        leg.nudges += ((other, roles[role].name, amount),)
        table.report(Nudged(roles[other].name, amount))

    def offer(kind: Kind, action: Action, amount: int, extra: list[Option[None]], prompt: str) -> Beat[bool]:
        options: list[Option[RoleId | None]] = [
            action.option(f"{amount:+} on the {roles[r].name}'s roll ({who.name})", r, r)
            for r, who in later.items()
        ]

        def stake(chosen: Option[RoleId | None]) -> Stake:
            if not (other := chosen.target):
                return NO_STAKE
            nudged = replace(leg, nudges=(*leg.nudges, (other, roles[role].name, amount)))
            return Stake(role_roll(table, nudged, other, later[other]))

        answer = yield from ask(Decision(kind, table.world.leader, prompt, [*options, *extra], stake=stake))
        if answer.target:
            nudge(answer.target, amount)
        return answer.target is not None

    if result.boost and later:
        yield from offer("boost", BOOST, result.boost, [], "Who gets the good of it?")
    for other in later if result.hinder_all else ():
        nudge(other, -result.hinder_all)
    hours = route_hours(table, route, leg.time * result.time)
    longer = LONGER.option(f"Take the long way: {duration(hours)} in all")
    hindered = result.or_hinder and (
        yield from offer("setback", SETBACK, -result.or_hinder, [longer], "Lose time, or push on?")
    )
    if result.time != 1 and not hindered:
        leg.time *= result.time
        table.report(LegChanged(result.time, hours))


def _journey_card(table: Table, who: Person | None, what: str) -> Card:
    card = draw(table, table.world, who, what)
    table.world.deck = table.world.deck.after_round()
    return card


def _encounter_card(table: Table, route: Route) -> None:
    cards, brought = table.content.cards_on(route), None
    if cards:
        card, open_ = _journey_card(table, None, "encounter card"), drawable(table, cards)
        brought = pick(table, open_) if rank(card) >= route.card else None
    brought = brought or pick(table, drawable(table, table.content.lulls_on(route)))
    if cards:
        table.report(EncounterCard(card, brought is not None))
    go(table, brought)


def _interlude(table: Table) -> Beat[None]:
    world = table.world
    tellers = sorted((hero for hero in world.heroes if hero.standing), key=lambda hero: hero.bennies)
    options: list[Option[Person | None]] = [
        *(TELL.option(f"{hero.name} tells a tale, for a Benny", hero, hero.id) for hero in tellers),
        SLEEP,
    ]
    prompt = "There is time for a tale tonight."
    answer = yield from ask(Decision("interlude", world.leader, prompt, options, options[0].id))
    if not (teller := answer.target):
        return
    card = _journey_card(table, teller, "Interlude card")
    theme = THEMES.get(suit(card), "triumph")
    tale = table.content.journey.tales.get(theme, "")
    if theme not in teller.told:
        teller.told += (theme,)
        tale = table.sheet(teller).character.tales.get(theme) or tale
    table.report(Interlude(teller, card, theme, words(table, tale, teller).strip()))
    reward_tale(table, teller, is_joker(card))


def reward_tale(table: Table, teller: Person, joker: bool) -> None:
    for hero in table.world.heroes:
        award(table, hero, (hero is teller) + joker, "interlude")
