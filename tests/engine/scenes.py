"""Scenes of every kind, made up at random from the core pack's stock."""

import random

from solo.packs import Recipe
from solo.packs.draft import Draft, stacked

CORE = stacked(Recipe("core"))
STOCK = Draft(CORE, {}).content
FOES = [id_ for id_ in STOCK.characters if id_ != "core-hired-hand"] + ["oddity", "freak"] * 3
HEROES = ["ann", "bob", "cat"]
GOALS = ["escape", "stop", "defeat", "race", "protect"]
SKILLS = [
    "athletics",
    "driving",
    "riding",
    "piloting",
    "boating",
    "fighting",
    "shooting",
    "healing",
    "survival",
    "spellcasting",
]


def some(rng, things, most):
    return rng.sample(sorted(things), rng.randint(0, most))


def person(rng, name, wild_card):
    return {
        "name": name,
        "wild_card": wild_card,
        "skills": {skill: f"d{rng.choice([4, 6, 8, 12])}" for skill in some(rng, SKILLS, 7)},
        "edges": some(rng, STOCK.edges, 4),
        "hindrances": some(rng, STOCK.hindrances, 2),
        "weapons": some(rng, STOCK.weapons, 2),
        "abilities": some(rng, STOCK.abilities, 2),
        "powers": some(rng, STOCK.powers, 3),
        "power_points": rng.choice([0, 6]),
        "size": rng.choice([0, 0, 0, -3, 4]),
    }


def outcome(rng):
    """Something that shakes up the party, or its vehicles."""
    return rng.choice(
        [
            {"wounds": rng.randint(1, 4), "who": rng.choice(["all", "random", "actor"])},
            {"wounds": -2, "fatigue": 2, "bennies": -4},
            {"vehicle_wounds": rng.choice([-1, 2, 9])},
            {"vehicle": rng.choice(sorted(STOCK.vehicles))},
            {"lose_vehicles": sorted(STOCK.vehicles)},
            {"hire": ["guard"], "dismiss": [rng.choice([*HEROES, "dan"])]},
            {"rest": True, "days": 6},
            {"coin": 5},
        ]
    )


def task(rng):
    steps = [{"id": f"s{n}", "tokens": rng.randint(1, 3), "skills": rng.sample(SKILLS, 2)} for n in range(3)]
    mode = rng.choice(["lead", "pool", "each", "rescue"])
    return {
        "name": "Job",
        "mode": mode,
        "rounds": rng.randint(1, 4),
        **({"skills": SKILLS[:3]} if mode == "rescue" else {"steps": steps[: rng.randint(1, 3)]}),
        "grades": [{"tokens": 1, **outcome(rng)}],
        "on": {"success": outcome(rng), "failure": outcome(rng)},
    }


def entrant(rng, spot, mounted):
    entry = {
        "crew": rng.choices(FOES, k=rng.randint(1, 2)),
        "count": rng.choice([1, 1, 2, 3]),
        "card": spot(),
    }
    return entry | ({"vehicle": rng.choice(sorted(STOCK.vehicles))} if mounted and rng.random() < 0.7 else {})


def fight(rng, spot, mounted):
    scene = {
        "name": "Fight",
        "rounds": rng.randint(2, 5),
        "party": {"card": spot()},
        "allies": [entrant(rng, spot, mounted) for _ in range(rng.randint(0, 1))],
        "foes": [entrant(rng, spot, mounted) for _ in range(rng.randint(1, 2))],
        "on": {"success": outcome(rng), "timeout": outcome(rng)},
        **rng.choice([{}, {}, {"light": "dim"}]),
    }
    return scene | ({"task": "job", "task_decides": rng.random() < 0.5} if rng.random() < 0.4 else {})


def chase(rng, layout):
    def spot():
        return rng.randint(1, 3) if layout == "line" else [rng.randint(1, 2), rng.randint(1, 2)]

    scene, ours, theirs = fight(rng, spot, mounted=True), rng.choice(GOALS), rng.choice(GOALS)
    scene["party"] |= {"goal": ours, "on_foot": rng.random() < 0.15}
    scene["foes"][0]["goal"] = theirs
    if "race" in (ours, theirs):
        scene["finish"] = 6 if layout == "line" else [4, 4]
    return scene | {"layout": layout} | ({"wreck": {"then": "scuffle"}} if rng.random() < 0.2 else {})


def content_for(seed):
    """An adventure of one leg, on which every kind of scene can come up."""
    rng = random.Random(seed)
    scenes = ["line", "grid", "brawl", "job", "scuffle"]
    branches = {role: {"failure": {"then": rng.choice(scenes)}} for role in ("guide", "scout", "lookout")}
    adventure = {
        "name": "Trial",
        "party": [*HEROES[: rng.randint(1, 3)], *["dan"] * rng.randint(0, 1)],
        "vehicle": rng.choice(sorted(STOCK.vehicles)),
        "items": some(rng, STOCK.items, 4),
        "start": "camp",
        "deadline": {"days": rng.randint(5, 20), "then": "over"},
    }
    pack = {
        "rules": {name: rng.random() < 0.5 for name in ("jokers_wild", "wound_cap", "double_roles")}
        | {"flee_gap": rng.randint(1, 4)},
        "adventures": {"trial": adventure | ({"defeat": outcome(rng)} if rng.random() < 0.5 else {})},
        "characters": {
            id_: person(rng, id_.title(), id_ in (*HEROES, "freak"))
            for id_ in (*HEROES, "dan", "oddity", "freak")
        },
        "vehicles": {id_: {"seats": 4} for id_, vehicle in STOCK.vehicles.items() if not vehicle.mount},
        "places": {
            "camp": {"name": "Camp", "workshop": "facility"},
            "town": {"name": "Town", "then": "over"},
        },
        "routes": {"road": {"name": "Road", "from": "camp", "to": "town", "days": 3, "on": branches}},
        "chases": {"line": chase(rng, "line"), "grid": chase(rng, "grid")},
        "battles": {"brawl": fight(rng, lambda: rng.randint(2, 4), mounted=False)},
        "tasks": {"job": task(rng)},
        "quick_encounters": {
            "scuffle": {"name": "Scuffle", "roll": {"skills": SKILLS[:2], "dangerous": True}}
        },
        "endings": {"over": {"result": "draw"}},
    }
    draft = Draft(CORE, pack)
    assert not draft.faults, draft.faults
    return draft.content
