"""A journey's roles: their rolls, and who takes which."""

from functools import lru_cache
from itertools import product

from solo.model import NO_STAKE, Action, Content, Decision, Leg, Modifier, Option, Person, Roll, Stake
from solo.model.content.cast import Character
from solo.model.content.fields import RoleId, Situation
from solo.model.content.road import Circumstance, Route
from solo.model.events import RolesGiven
from solo.odds.estimate import prospect
from solo.rules.core.answers import PASS, SUPPORT
from solo.rules.core.gear import can_hunt
from solo.rules.core.setting import lit
from solo.rules.core.support import support_roll, support_stake
from solo.rules.core.traits import trait_roll
from solo.rules.story.needs import holds
from solo.rules.table import Beat, Table, ask

# How much a failure hurts, for the suggestion: a Wound each is worse than a hungry night.
WEIGHTS: dict[RoleId, float] = {"guide": 1.1, "scout": 1.05, "hunter": 1.0, "lookout": 1.4}

ACCEPT = Action(
    "accept", "yes ok go", plainly="Set out like this", because="These are the best hands for each role."
)
GIVE = Action("give", names_roller=True)
ASSIGN = Action("assign", "no").option("Give out the roles yourself")
NOBODY = Action("nobody").option("Nobody (a sure failure)")
NO_HELP = PASS.option("Help nobody")


def circumstances(table: Table, route: Route, role: RoleId, who: Person) -> list[Modifier]:
    world, character = table.world, table.sheet(who).character
    brought, cancelled = _of_the_gear(table.content, world.items)
    named = {*route.circumstances, *character.circumstances, *world.learnt, *brought}
    return [
        (it.name, it.modifier)
        for id_, it in _bearing_on(table.content, role)
        if id_ not in cancelled
        and (id_ in named or ((it.when or it.needs) and _arises(table, it, route, character)))
    ]


@lru_cache(maxsize=256)
def _bearing_on(content: Content, role: RoleId) -> list[tuple[str, Circumstance]]:
    return [(id_, it) for id_, it in content.circumstances.items() if it.role == role]


@lru_cache(maxsize=256)
def _of_the_gear(content: Content, ids: tuple[str, ...]) -> tuple[set[str], set[str]]:
    """The circumstances that it brings, and those that it cancels."""
    items = [content.items[id_] for id_ in ids]
    return {id_ for it in items for id_ in it.circumstances}, {id_ for it in items for id_ in it.cancels}


def _arises(table: Table, it: Circumstance, route: Route, character: Character) -> bool:
    placed = bool(route.region and character.homeland)
    at_home, knows_it = placed and character.homeland == route.region, route.terrain in character.terrains
    match it.when:
        case "at-home":
            due = at_home
        case "abroad":
            due = placed and not at_home
        case "known-terrain":
            due = knows_it and not at_home
        case "strange-terrain":
            due = bool(route.terrain and character.terrains) and not knows_it
        case "unequipped":
            due = not can_hunt(table)
        case None:
            due = True
    return due and holds(table, it.needs)


def role_roll(table: Table, leg: Leg, role: RoleId, who: Person) -> Roll:
    route = table.content.routes[leg.route]
    modifiers = circumstances(table, route, role, who)
    modifiers += [(label, amount) for nudged, label, amount in leg.nudges if nudged == role]
    if who.id in [holder for other, holder in leg.holders.items() if other != role]:
        modifiers.append(("two roles", -2))
    skill = table.content.roles[role].skill
    return trait_roll(table, who, skill, "role", modifiers, raises=1, situations=_situations(route, role))


def helping_roll(table: Table, leg: Leg, role: RoleId, who: Person) -> Roll:
    situations = _situations(table.content.routes[leg.route], role)
    return support_roll(table, who, [table.content.roles[role].skill], (), situations)


def _situations(route: Route, role: RoleId) -> tuple[Situation, ...]:
    if role != "lookout":
        return ("wild", *lit(route.light))
    return (
        "wild",
        "danger",
        *lit(route.light),
        *(("hearing",) if route.heard_first else ("sight", "far-sight")),
    )


def suggest(table: Table, leg: Leg) -> dict[RoleId, str]:
    """The assignment with the best prospects in all."""
    prospects = []
    for role in leg.roles:
        for who in table.world.able:
            roll = role_roll(table, leg, role, who)
            prospects.append((role, who.id, prospect(roll), prospect(roll, -2)))
    best = _assignment(leg.roles, tuple(prospects), 2 if table.content.rules.double_roles else 1)
    return {role: id_ for role, id_ in zip(leg.roles, best, strict=True) if id_}


@lru_cache(maxsize=1024)
def _assignment(
    roles: tuple[RoleId, ...], prospects: tuple[tuple[RoleId, str, float, float], ...], most: int
) -> tuple[str, ...]:
    """Each prospect is a role, a person, and how they would do with one role and with two."""
    worth = {(role, id_): [WEIGHTS.get(role, 1) * it for it in both] for role, id_, *both in prospects}
    ranked = sorted(worth, key=lambda it: (-worth[it][0], it[1]))
    shortlists = [[*(id_ for its, id_ in ranked if its == role), ""][: len(roles)] for role in roles]
    lawful = (ids for ids in product(*shortlists) if all(ids.count(id_) <= most for id_ in ids if id_))
    return max(
        lawful,
        key=lambda ids: sum(worth[it][ids.count(it[1]) - 1] for it in zip(roles, ids, strict=True) if it[1]),
    )


def give_roles(table: Table, leg: Leg) -> Beat[None]:
    """The suggestion stands in `leg.holders` while it is on offer, so that a screen can show its odds."""
    world, roles = table.world, table.content.roles
    leg.holders = suggest(table, leg)
    names = ", ".join(f"{roles[role].name} {world.people[id_].name}" for role, id_ in leg.holders.items())
    accept = ACCEPT.option(f"Set out: {names}")
    answer = yield Decision("roles", world.leader, "Who does what?", (accept, ASSIGN), accept.id)
    if not (accepted := answer is accept):
        suggested, leg.holders = leg.holders, {}
        for role in leg.roles:
            yield from _give(table, leg, role, suggested.get(role))
    table.report(
        RolesGiven(tuple((roles[r].name, world.people.get(leg.holders.get(r, ""))) for r in leg.roles))
    )
    for who in world.able:
        if who.id not in leg.holders.values():
            yield from _lend_a_hand(table, leg, who, routine=accepted)


def _give(table: Table, leg: Leg, role: RoleId, suggested: str | None) -> Beat[None]:
    world, held = table.world, list(leg.holders.values())
    most = 2 if table.content.rules.double_roles else 1
    free = (who for who in world.able if held.count(who.id) < most)
    options: list[Option[Person | None]] = [*(GIVE.option(who.name, who, who.id) for who in free), NOBODY]
    default = next((it for it in options if it.target and it.target.id == suggested), options[0])

    def stake(chosen: Option[Person | None]) -> Stake:
        return Stake(role_roll(table, leg, role, chosen.target)) if chosen.target else NO_STAKE

    prompt = f"Who is the {table.content.roles[role].name}?"
    answer = yield from ask(Decision("role", world.leader, prompt, options, default.id, stake=stake))
    if answer.target:
        leg.holders = leg.holders | {role: answer.target.id}


def _lend_a_hand(table: Table, leg: Leg, who: Person, routine: bool) -> Beat[None]:
    holders = {role: table.world.people[id_] for role, id_ in leg.holders.items()}

    def need(chosen: Option[RoleId]) -> float:
        role = chosen.target
        holder = role_roll(table, leg, role, holders[role])
        return (
            WEIGHTS.get(role, 1) * (1.25 - prospect(holder)) * prospect(helping_roll(table, leg, role, who))
        )

    def stake(chosen: Option[RoleId | None]) -> Stake:
        role = chosen.target
        return support_stake(helping_roll(table, leg, role, who), holders[role]) if role else NO_STAKE

    helps = [SUPPORT.option(f"Help the {table.content.roles[role].name}", role, role) for role in holders]
    options: list[Option[RoleId | None]] = [*helps, NO_HELP]
    default, prompt = max(helps, key=need, default=NO_HELP), f"{who.name} has no role."
    answer = yield from ask(Decision("support-role", who, prompt, options, default.id, routine, stake))
    if answer.target:
        leg.helpers = leg.helpers | {who.id: answer.target}
