"""Faults in how a chase or battle is set out: who is in it, on which card, and what for."""

from collections.abc import Iterator

from solo.model import GROUNDS, Content, counted
from solo.model.content.fields import MOST_MARKERS
from solo.model.content.scenes import Battle, Chase, Entrant
from solo.packs.problems import Fault, Intact, Keys, hint

MOST_PEOPLE = 200

Side = list[tuple[Keys, Entrant]]


def lineup_faults(content: Content, keys: Keys, scene: Chase | Battle, intact: Intact) -> Iterator[Fault]:
    ours: Side = [((*keys, "party"), scene.party)]
    ours += [((*keys, "allies", at), entrant) for at, entrant in enumerate(scene.allies)]
    theirs: Side = [((*keys, "foes", at), entrant) for at, entrant in enumerate(scene.foes)]
    for here, entrant in ours + theirs:
        yield from _crew(content, here, entrant, intact)
        placed = entrant.card if intact((*keys, "layout")) else None
        if placed is not None and (fault := _off_track(scene, placed)):
            yield Fault((*here, "card"), fault)
    yield from _names(ours, theirs)
    yield from _size(content, keys, ours + theirs)
    if scene.task_decides and not scene.task and intact((*keys, "task")):
        yield Fault((*keys, "task_decides"), "There is no `task` to decide it. Name one, or remove this.")
    race = content.tasks[scene.task].race if scene.task in content.tasks else None
    joined = race and any(foe.rival or set(foe.crew) & set(race.crew) for foe in scene.foes)
    if race and not joined and intact((*keys, "foes")):
        who = f"`{race.crew[0]}`" if race.crew else "the rival"
        yield Fault((*keys, "task"), f"Its `race` is with {who}, who is not here. Add them to `foes`.")
    if isinstance(scene, Chase) and intact((*keys, "layout")):
        yield from _landmarks(keys, scene)
    racing = [here for here, entrant in ours + theirs if entrant.goal == "race"]
    if isinstance(scene, Chase) and intact((*keys, "layout")) and intact((*keys, "finish")):
        if scene.finish is None and racing:
            yield Fault((*racing[0], "goal"), "A race needs a finish. Give the chase a `finish` card.")
        elif scene.finish is not None and (fault := _off_track(scene, scene.finish, open_ended=True)):
            yield Fault((*keys, "finish"), fault)
    elif isinstance(scene, Battle) and racing:
        yield Fault((*racing[0], "goal"), "A battle has no finish to race to. Make it a chase.")


def _off_track(scene: Chase | Battle, spot: int | tuple[int, ...], open_ended: bool = False) -> str | None:
    ground = GROUNDS[scene.layout]
    last = ground.columns
    if ground.rows > 1:
        if isinstance(spot, int):
            return f"On a grid a card is [row, column], each from 1 to {last}, such as [1, 1]."
        fault = f"{list(spot)} is off the grid. Rows and columns go from 1 to {last}."
        return None if spot in ground.spots else fault
    if not isinstance(spot, int):
        grid = ' For [row, column], add layout = "grid".' if ground.chase else ""
        return f"Here a card is one number, from 1 to {last}.{grid}"
    fits = spot <= last or (open_ended and ground.directed)
    return None if fits else f"Card {spot} is off the track. Choose from 1 to {last}."


def _landmarks(keys: Keys, chase: Chase) -> Iterator[Fault]:
    for at, it in enumerate(chase.landmarks):
        here = (*keys, "landmarks", at)
        if not it.at and not it.suits:
            yield Fault(here, 'No card carries this. Add such as at = [5], or suits = ["spades"].')
        if it.kind == "short-cut" and not GROUNDS[chase.layout].directed:
            yield Fault((*here, "kind"), "A grid has no way ahead to cut short. Use a hazard or a crowd.")
        for place, spot in enumerate(it.at):
            if fault := _off_track(chase, spot, open_ended=True):
                yield Fault((*here, "at", place), fault)


def _crew(content: Content, keys: Keys, entrant: Entrant, intact: Intact) -> Iterator[Fault]:
    if not entrant.crew and not entrant.rival and keys[-1] != "party" and intact(keys):
        yield Fault((*keys, "crew"), "Nobody is in this entry. Add `crew`, a list of characters.")
    vehicle = content.vehicles.get(entrant.vehicle or "")
    known = all(intact(("vehicles", entrant.vehicle or "", key)) for key in ("seats", "mount"))
    if vehicle and known and not vehicle.mount and len(entrant.crew) > vehicle.seats:
        yield Fault(
            (*keys, "crew"),
            f"A crew of {len(entrant.crew)} is too big for `{entrant.vehicle}`, which has "
            f"{counted(vehicle.seats, 'seat')}. Raise its `seats`, or take fewer.",
        )


def _names(ours: Side, theirs: Side) -> Iterator[Fault]:
    seen = set()
    for keys, entrant in ours + theirs:
        if entrant.id and entrant.id in seen:
            yield Fault(
                (*keys, "id"), f"An earlier entry here is also `{entrant.id}`. Rename one of the two."
            )
        seen.add(entrant.id)
    for side, other in ((ours, theirs), (theirs, ours)):
        for keys, entrant in side:
            for key, among, which in (("quarry", other, "the other"), ("protects", side, "this")):
                ids = [named.id for _, named in among if named.id]
                if (id_ := getattr(entrant, key)) and id_ not in ids:
                    advice = hint(id_, ids) or f' Give one id = "{id_}".'
                    yield Fault((*keys, key), f"No entry on {which} side has the id `{id_}`.{advice}")


def _size(content: Content, keys: Keys, everyone: Side) -> Iterator[Fault]:
    markers = sum(_markers(content, entrant) for _, entrant in everyone)
    people = sum(len(entrant.crew) * entrant.count for _, entrant in everyone)
    for count, most, what in ((markers, MOST_MARKERS, "markers"), (people, MOST_PEOPLE, "people")):
        if count > most:
            yield Fault((*keys, "foes"), f"The scene has {count} {what}, and may have {most}. Take some out.")


def _markers(content: Content, entrant: Entrant) -> int:
    if entrant.vehicle:
        return entrant.count
    wild = [id_ for id_ in entrant.crew if id_ in content.characters and content.characters[id_].wild_card]
    return max(1, len(wild) * entrant.count + len(set(entrant.crew) - set(wild)))
