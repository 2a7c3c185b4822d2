"""Quick battles, chases and tasks. Each becomes a small pack, held as data in its game's recipe."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from msgspec import Struct

from solo.model import GROUNDS, ChaseLayout, Content, UsageError, counted, slug
from solo.model.content.cast import Vehicle
from solo.model.ground import cards_apart, room_between, written
from solo.packs import merged
from solo.packs.party import Party
from solo.packs.problems import clipped, hint

Data = dict[str, Any]
Goal = Literal["escape", "stop", "defeat", "race"]

ADVENTURE = "sandbox"
CHASE, TASK, BATTLE = "quick-chase", "quick-task", "quick-battle"
ON_FOOT = "foot"
HEROES = ("Robin", "Marlow", "Sunniva", "Teague")
RIVALS = ("Crake", "Vesper", "Dunmore", "Skerry")
MOST_CREW = len(HEROES)
MOST_FOES = len(RIVALS)

_NAMES: dict[Goal, str] = {"escape": "Getaway", "stop": "Pursuit", "defeat": "Showdown", "race": "Race"}
_OPENINGS: dict[Goal, str] = {
    "escape": "Somebody wants very much to catch you, and has just seen which way you went.",
    "stop": "There they go. Lose them now, and you will not find them again.",
    "defeat": "There is no room out here for both of you, and nobody means to leave.",
    "race": "First past the post, and nobody is watching the corners.",
}
_ENDINGS = {
    "won": {"name": "Won", "result": "win", "text": "You have done what you set out to do."},
    "lost": {"name": "Lost", "result": "loss", "text": "Not this time."},
    "drawn": {"name": "Drawn", "result": "draw", "text": "Nothing is settled."},
}


class QuickChase(Struct, frozen=True, kw_only=True):
    """What is None follows from the rest."""

    vehicle: str = "saloon"
    die: str = "d8"
    crew: int | None = None
    bennies: int | None = None
    foe_vehicle: str | None = None
    foe_die: str = "d6"
    foe_crew: int | None = None
    foes: int = 1
    goal: Goal = "escape"
    layout: ChaseLayout = "line"
    gap: int | None = None
    rounds: int | None = None


class QuickTask(Struct, frozen=True, kw_only=True):
    skill: str = "repair"
    die: str = "d8"
    crew: int = 1
    bennies: int | None = None
    tokens: int = 4
    rounds: int = 3
    mode: Literal["lead", "pool", "each"] = "lead"
    modifier: int = 0


class QuickBattle(Struct, frozen=True, kw_only=True):
    die: str = "d8"
    crew: int = 1
    bennies: int | None = None
    gap: int = 2
    rounds: int = 30


class Foe(NamedTuple):
    """So many of one character."""

    id: str
    number: int = 1


Plan = QuickChase | QuickTask | QuickBattle


def pack_data(stock: Content, plan: Plan, party: Party | None = None, foes: Sequence[Foe] = ()) -> Data:
    """The plan as a pack's tables. A `party` takes the place of its own heroes, and `foes` of its rivals."""
    if isinstance(plan, QuickChase):
        data = _chase(stock, plan, foes)
    else:
        data = _task(stock, plan, foes) if isinstance(plan, QuickTask) else _battle(plan, foes)
    adventure = data["adventures"][ADVENTURE]
    if not party:
        return data
    for id_ in adventure["party"]:
        del data["characters"][id_]
    adventure["party"] = list(party.members)
    return merged(data, party.changes)


def stock_vehicle(stock: Content, typed: str) -> tuple[str, Vehicle | None]:
    """An id, and its vehicle unless that is `foot`."""
    id_ = slug(typed).removeprefix("on-")
    if id_ != ON_FOOT and id_ not in stock.vehicles:
        known = [*stock.vehicles, ON_FOOT]
        raise UsageError(f"There is no vehicle `{clipped(typed)}`.{hint(id_, known, most=len(known))}")
    return id_, stock.vehicles.get(id_)


def widest_gap(plan: QuickChase) -> int:
    return room_between(plan.layout, plan.goal)


def usual_gap(plan: QuickChase) -> int:
    if plan.goal == "race":
        return 0
    return widest_gap(plan) if plan.goal == "defeat" and not GROUNDS[plan.layout].directed else 2


def usual_rounds(plan: QuickChase) -> int:
    return 5 if plan.goal in ("escape", "stop") else 10


def _chase(stock: Content, plan: QuickChase, given: Sequence[Foe]) -> Data:
    ours, theirs = stock_vehicle(stock, plan.vehicle), stock_vehicle(stock, plan.foe_vehicle or plan.vehicle)
    armed = plan.goal != "race"
    heroes = _heroes(_crew(ours[1], plan.crew, plan.die, "d8", armed), plan.bennies)
    rival, *others = _crew(theirs[1], plan.foe_crew, plan.foe_die, "d6", armed)
    rival = rival | {"wild_card": True}
    rivals = {slug(name): {"name": name} | rival for name in RIVALS[: 0 if given else plan.foes]}
    hands = [] if given else ["henchman"] * len(others)
    our_card, their_card = _cards(plan)
    crews = _entrants(given) or [{"crew": [id_, *hands]} for id_ in rivals]
    foes = [_riding(theirs[0]) | it | {"card": their_card} for it in crews]
    finish = written(plan.layout, GROUNDS[plan.layout].spots[-1])
    open_ended = plan.goal in ("defeat", "race")
    chase = {
        "name": _NAMES[plan.goal],
        "text": _OPENINGS[plan.goal],
        "layout": plan.layout,
        "rounds": plan.rounds or usual_rounds(plan),
        **({"finish": finish} if plan.goal == "race" else {}),
        "party": {"card": our_card, "goal": plan.goal},
        "foes": foes,
    }
    return {
        "adventures": {
            ADVENTURE: {"name": "Sandbox", "party": list(heroes), "start": CHASE} | _riding(ours[0])
        },
        "chases": {CHASE: chase | _verdicts(drawn=open_ended)},
        "characters": heroes | rivals | ({"henchman": {"name": "Henchman"} | others[0]} if hands else {}),
        "endings": {id_: ending for id_, ending in _ENDINGS.items() if open_ended or id_ != "drawn"},
    }


def _entrants(foes: Sequence[Foe]) -> list[Data]:
    return [{"crew": [it.id], "count": it.number} for it in foes]


def _battle(plan: QuickBattle, foes: Sequence[Foe]) -> Data:
    arms = {"skills": dict.fromkeys(("fighting", "shooting"), plan.die), "weapons": ["sabre", "pistol"]}
    heroes, (ours, theirs) = (
        _heroes([arms] * plan.crew, plan.bennies),
        cards_apart("battle", "defeat", plan.gap),
    )
    battle = {
        "name": "Battle",
        "text": "It has come to blows.",
        "rounds": plan.rounds,
        "party": {"card": ours},
        "foes": [it | {"card": theirs} for it in _entrants(foes or [Foe("thug", 2)])],
    }
    return {
        "adventures": {ADVENTURE: {"name": "Sandbox", "party": list(heroes), "start": BATTLE}},
        "battles": {BATTLE: battle | _verdicts(drawn=True)},
        "characters": heroes,
        "endings": _ENDINGS,
    }


def _task(stock: Content, plan: QuickTask, foes: Sequence[Foe]) -> Data:
    skill = slug(plan.skill)
    if skill not in stock.trait_names:
        known = stock.trait_names
        raise UsageError(f"There is no skill `{clipped(plan.skill)}`.{hint(skill, known, most=len(known))}")
    traits = {"skills" if skill in stock.skills else "attributes": {skill: plan.die}}
    heroes = _heroes([traits] * plan.crew, plan.bennies)
    task = {
        "name": "Against the clock",
        "text": f"It is a job for {stock.trait_names[skill]}, and there is very little time to do it in.",
        "mode": plan.mode,
        "tokens": plan.tokens,
        "rounds": plan.rounds,
        "skills": [skill],
        "modifier": plan.modifier,
    }
    ends = _verdicts(drawn=False)
    under_fire = {"name": "Under fire", "rounds": plan.rounds, "foes": _entrants(foes), "task": TASK}
    return {
        "adventures": {
            ADVENTURE: {"name": "Sandbox", "party": list(heroes), "start": BATTLE if foes else TASK}
        },
        "tasks": {TASK: task if foes else task | ends},
        **({"battles": {BATTLE: under_fire | {"task_decides": True} | ends}} if foes else {}),
        "characters": heroes,
        "endings": {id_: _ENDINGS[id_] for id_ in ("won", "lost")},
    }


def _verdicts(drawn: bool) -> Data:
    on = {"success": {"then": "won"}, "failure": {"then": "lost"}}
    return {"on": on | ({"timeout": {"then": "drawn"}} if drawn else {})}


def _riding(vehicle: str) -> Data:
    return {} if vehicle == ON_FOOT else {"vehicle": vehicle}


def _crew(vehicle: Vehicle | None, size: int | None, die: str, shooting: str, armed: bool) -> list[Data]:
    """One who manoeuvres with `die`, and passengers to do the shooting. Runners and riders do both."""
    skill = vehicle.skill if vehicle else "athletics"
    seats = vehicle.seats if vehicle and not vehicle.mount else 0
    size = size or (2 if seats > 1 else 1)
    if vehicle and 0 < seats < size:
        raise UsageError(f"A crew of {size} is too big: {vehicle.name} has {counted(seats, 'seat')}.")
    fighting = {"shooting": shooting, "fighting": "d6", "athletics": "d6"}
    arms = {"weapons": ["bow" if skill == "riding" else "pistol"]} if armed else {}
    operator: Data = {"skills": fighting | {skill: die}}
    if size == 1 or not seats:
        return [operator | arms] * size
    return [operator, *[{"skills": fighting} | arms] * (size - 1)]


def _heroes(crew: list[Data], bennies: int | None) -> Data:
    common: Data = {"wild_card": True} | ({} if bennies is None else {"bennies": bennies})
    return {slug(name): {"name": name} | common | traits for name, traits in zip(HEROES, crew, strict=False)}


def _cards(plan: QuickChase) -> tuple[Any, Any]:
    return cards_apart(plan.layout, plan.goal, usual_gap(plan) if plan.gap is None else plan.gap)
