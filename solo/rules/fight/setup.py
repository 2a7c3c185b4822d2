"""Laying out a chase or battle from what the pack describes and the party has."""

from collections.abc import Sequence

from msgspec.structs import replace

from solo.model import Action, Closing, Decision, Fight, Marker, Modifier, Option, Person, Ride, Roll, Side
from solo.model.content.fields import Goal
from solo.model.content.scenes import Battle, Chase, Entrant
from solo.model.ground import Ground, Spot, spot_of
from solo.model.stakes import Consequence, Score, Stake
from solo.odds.estimate import fitness
from solo.rules.core.bennies import opening_pool
from solo.rules.fight import track
from solo.rules.fight.consequences import position_stake
from solo.rules.fight.handling import manoeuvre, manoeuvring_skill, vehicle_of
from solo.rules.fight.scene import party_goal
from solo.rules.story.growth import bring
from solo.rules.story.needs import holds
from solo.rules.story.party import number_apart, numbered
from solo.rules.story.rivalry import rival_of
from solo.rules.table import Beat, Table
from solo.rules.task.rounds import open_task

OPPOSITE: dict[Goal, Goal] = {
    "escape": "stop",
    "stop": "escape",
    "defeat": "defeat",
    "race": "race",
    "protect": "stop",
}
AIR_INCREMENT = 25

DRIVE = Action("drive", names_roller=True)

Placed = list[tuple[Entrant, list[Marker]]]


class Engage(Consequence, frozen=True):
    """A chase or battle begins."""

    id: str
    scene: Chase | Battle
    ambush: bool

    def apply(self, table: Table, score: Score) -> Beat[None]:
        return _open_fight(table, self.id, self.scene, self.ambush)


def _open_fight(table: Table, id_: str, scene: Chase | Battle, ambush: bool) -> Beat[None]:
    world = table.world
    due = (_as_rival(table, it) for it in scene.foes if holds(table, it.needs))
    due = (replace(it, crew=_foes_in(table, it)) for it in due)
    entrants = [entrant for entrant in due if entrant.crew and entrant.count]
    if not entrants:
        world.stack.append(Closing(id_, "success"))
        return
    fight = Fight(id_, scene.layout, [])
    goal = party_goal(scene)
    ours, theirs = _starting_spots(fight.ground, goal)
    party = _place_party(table, fight, scene, ours)
    their_goal = entrants[0].goal or OPPOSITE[goal]
    crews = ((entrant, _guests(table, entrant, "foes")) for entrant in entrants)
    foes = [(it, _place(table, fight, it, "foes", crew, theirs, their_goal)) for it, crew in crews]
    _mark_keys(table, party, foes)
    _mark_keys(table, foes, party)
    tell_apart(table, fight)
    world.pool = opening_pool(table)
    world.stack.append(fight)
    if isinstance(scene, Chase):
        _lay_out(table, fight, scene)
    crew = [who for _, markers in party for marker in markers for who in track.aboard(table, marker)]
    for who in crew:
        who.drop = ambush
    if not scene.party.crew:
        yield from _choose_driver(table, fight, fight.markers[0])
    if scene.task:
        fight.attempt = yield from open_task(table, scene.task, [who for who in crew if not who.guest])
        world.met += () if scene.task in world.met else (scene.task,)


def _as_rival(table: Table, entrant: Entrant) -> Entrant:
    rival = rival_of(table.content, table.world) if entrant.rival else None
    return replace(entrant, crew=rival.crew, vehicle=rival.vehicle) if rival else entrant


def _foes_in(table: Table, entrant: Entrant) -> tuple[str, ...]:
    """A part that nobody outside the party has is left empty."""
    ids = (table.world.outsiders.get(id_, id_) for id_ in entrant.crew)
    return tuple(id_ for id_ in ids if id_ in table.content.characters)


def _starting_spots(ground: Ground, goal: Goal) -> tuple[Spot, Spot]:
    return ground.starts("ahead" if goal in track.PURSUED else "level" if goal == "race" else "behind")


def _lay_out(table: Table, fight: Fight, chase: Chase) -> None:
    vehicles = filter(None, (vehicle_of(table, marker) for marker in fight.markers))
    increments = (
        v.increment or (AIR_INCREMENT if v.skill == "piloting" else fight.increment) for v in vehicles
    )
    fight.increment = chase.increment or max(increments, default=fight.increment)
    fight.finish = spot_of(chase.finish) if chase.finish else None
    wanted = [*(marker.spot for marker in fight.markers), *filter(None, [fight.finish])]
    wanted += [spot_of(card) for it in chase.landmarks for card in it.at]
    track.lay_cards(table, fight, 1, max(len(fight.ground.spots), *(column for _, column in wanted)))


def _place_party(table: Table, fight: Fight, scene: Chase | Battle, spot: Spot) -> Placed:
    world, goal = table.world, party_goal(scene)
    vehicle = scene.party.vehicle
    if not vehicle or _out_of_service(table, vehicle):
        vehicle = world.ride.vehicle if world.ride else None
    main = replace(scene.party, vehicle=None if scene.party.on_foot else vehicle, count=1)
    allies = [_as_rival(table, entrant) for entrant in scene.allies if _can_come(table, entrant, main)]
    claimed = {world.playing(id_) for entrant in allies for id_ in entrant.crew}
    named = [who for id_ in map(world.playing, scene.party.crew) for who in world.able if who.id == id_]
    crew = named or [who for who in world.able if who.id not in claimed] or [world.leader]
    placed: Placed = [(main, _place(table, fight, main, "party", [crew], spot, goal))]
    for entrant in allies:
        if crews := [crew for crew in _guests(table, entrant, "party", fight) if crew]:
            placed += [(entrant, _place(table, fight, entrant, "party", crews, fight.markers[0].spot, goal))]
    return placed


def _can_come(table: Table, ally: Entrant, main: Entrant) -> bool:
    """An escort has no marker of its own once the party has had to move into it."""
    taken = ally.vehicle == main.vehicle and ally.vehicle in table.world.fleet[1:]
    return holds(table, ally.needs) and not taken and not _out_of_service(table, ally.vehicle)


def _out_of_service(table: Table, vehicle: str | None) -> bool:
    """It is, or was, the party's, and cannot be had."""
    ride = table.world.rides.get(vehicle or "")
    return ride is not None and not ride.guest and (ride.wrecked or ride.id not in table.world.fleet)


def _guests(table: Table, entrant: Entrant, side: Side, fight: Fight | None = None) -> list[list[Person]]:
    """A crew for each of an entry's `count`. On the party's side, its own members come as they are."""
    world = table.world
    busy = {id_ for marker in fight.markers for id_ in marker.crew} if fight else set()
    crews: list[list[Person]] = [[] for _ in range(entrant.count)]
    for crew in crews:
        for id_ in entrant.crew if side == "foes" else map(world.playing, entrant.crew):
            member = world.people.get(id_)
            if not member and id_ not in table.content.characters:
                continue  # A part that has not been cast.
            if side == "foes" or not (member or id_ in table.content.adventures[world.adventure].party):
                crew.append(bring(table, id_, side, entrant.rival))
            elif member and member.standing and id_ in world.party and id_ not in busy:
                crew.append(member)
                busy.add(id_)
    return crews


def _place(
    table: Table,
    fight: Fight,
    entrant: Entrant,
    side: Side,
    crews: list[list[Person]],
    spot: Spot,
    goal: Goal,
) -> list[Marker]:
    vehicle = entrant.vehicle if fight.ground.chase else None
    markers = []
    for crew, group in _share_out(table, vehicle, crews):
        ride = _ride(table, fight, vehicle, side) if vehicle else None
        marker = Marker(
            id=ride.id if ride else _runner_id(table, crew[0]),
            name=entrant.name,
            side=side,
            crew=tuple(who.id for who in crew),
            spot=spot_of(entrant.card) if entrant.card else spot,
            goal=entrant.goal or goal,
            ride=ride.id if ride else None,
            group=group,
            temperament=entrant.temperament_of(table.sheet(crew[0]).character),
        )
        fight.markers.append(marker)
        markers.append(marker)
    return markers


def _runner_id(table: Table, who: Person) -> str:
    return f"{who.id}-on-foot" if who.id in table.world.rides else who.id


def _share_out(
    table: Table, vehicle_id: str | None, crews: list[list[Person]]
) -> list[tuple[list[Person], bool]]:
    """Each marker's people, and whether they are a group of like Extras."""
    vehicle = table.content.vehicles[vehicle_id] if vehicle_id else None
    if not vehicle or vehicle.mount:
        seats = vehicle.seats if vehicle else 1
        crews = [crew[at : at + seats] for crew in crews for at in range(0, len(crew), seats)]
    shares: dict[str, list[Person]] = {}
    loners = set()
    for crew in crews:
        alike = len(crew) == 1 and crew[0].guest and not crew[0].wild_card
        key = f"like:{crew[0].character}" if alike else crew[0].id
        shares.setdefault(key, []).extend(crew)
        loners.add(key if alike else "")
    return [(crew, key in loners and len(crew) > 1) for key, crew in shares.items()]


def _ride(table: Table, fight: Fight, vehicle: str, side: Side) -> Ride:
    world = table.world
    if side == "party" and vehicle in world.fleet and all(marker.ride != vehicle for marker in fight.markers):
        return world.rides[vehicle]
    id_ = numbered(table, vehicle)
    world.rides[id_] = Ride(id_, vehicle, table.content.vehicles[vehicle].name, guest=True)
    return world.rides[id_]


def _mark_keys(table: Table, own: Placed, other: Placed) -> None:
    """Mark the ward or quarry: the entry that is named, or else the first, and of that its Wild Cards."""
    (first, ours), (rival, theirs) = own[0], other[0]
    if ours[0].goal != "protect" and theirs[0].goal != "stop":
        return
    name = first.protects or rival.quarry
    named = next((markers for entrant, markers in own if name and entrant.id == name), ours)
    leading = [marker for marker in named if any(who.wild_card for who in track.aboard(table, marker))]
    for marker in leading or named:
        marker.key = True


def tell_apart(table: Table, fight: Fight) -> None:
    """See that no two people, and no two markers, have the same name."""
    world = table.world
    number_apart([who for who in world.people.values() if who.guest], {who.name for who in world.members})
    for marker in fight.markers:
        who, vehicle = track.operator(table, marker), vehicle_of(table, marker)
        if marker.group:
            marker.name = marker.name or f"{(vehicle or table.sheet(who).character).name} group"
        elif vehicle:
            mount = vehicle.name if vehicle.proper else vehicle.name.lower()
            marker.name = marker.name or (f"{who.name}'s {mount}" if vehicle.mount else vehicle.name)
        else:
            marker.name = who.name
    ours = [marker for marker in fight.markers if marker.side == "party"]
    number_apart(ours, set())
    number_apart(
        [marker for marker in fight.markers if marker.side == "foes"], {marker.name for marker in ours}
    )
    for marker in fight.markers:
        if marker.ride and world.rides[marker.ride].guest:
            world.rides[marker.ride].name = marker.name


def _choose_driver(table: Table, fight: Fight, marker: Marker) -> Beat[None]:
    if not marker.ride or len(marker.crew) < 2:
        return

    def crewed_by(who: Person) -> tuple[str, ...]:
        return (who.id, *(other for other in marker.crew if other != who.id))

    def roll_of(who: Person, penalties: Sequence[Modifier] = ()) -> Roll:
        return manoeuvre(table, fight, replace(marker, crew=crewed_by(who)), "manoeuvre", penalties, raises=1)

    def stake(chosen: Option[Person]) -> Stake:
        return position_stake(roll_of(chosen.target), marker, keeps_action=True)

    crew, skill = track.aboard(table, marker), manoeuvring_skill(table, marker)
    crew.sort(key=lambda who: fitness(roll_of(who), roll_of(who, [("Complication", -2)])), reverse=True)
    options = [DRIVE.option(f"{who.name} takes it", who, who.id) for who in crew]
    routine = sum(table.sheet(who).traits[skill].trained for who in crew) < 2
    prompt = f"Who operates {marker.name}?"
    answer = yield Decision("driver", table.world.leader, prompt, options, options[0].id, routine, stake)
    marker.crew = crewed_by(answer.target)
