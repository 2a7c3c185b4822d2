"""Warnings about a pack's story: what cannot be reached, had or won, and where play would stick."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import chain, islice

from solo.authoring.company import company_faults
from solo.authoring.flow import Fact, Flow, gives, loose_ends, reversed_leads, spread, table_of
from solo.model import listed
from solo.model.content.fields import Entry
from solo.model.content.outcomes import Case, Needs, Outcome
from solo.model.content.road import Place
from solo.model.content.scenes import Encounter
from solo.model.content.story import Part
from solo.packs.draft import Draft
from solo.packs.mentions import FILLERS
from solo.packs.problems import MOST_FAULTS, Fault, Keys, clipped, hint, warning
from solo.packs.validation import circles
from solo.packs.wording import as_key

Faults = Iterator[Fault]

_NEVER = {
    "flags": ("The flag `{}` is tested but never set.", 'Add set = ["{}"] to an outcome.'),
    "counters": ("The counter `{}` is used but never counted.", "Add count = {{ {key} = 1 }} to an outcome."),
    "items": ("The item `{}` is needed but can never be had.", "Put it in a `shop`, a `gain` or `items`."),
    "characters": ("`{}` is needed but is never in the party.", "Add them to `party`, or `hire` them."),
    "vehicles": ("The vehicle `{}` is needed but can never be had.", "Give it with an outcome's `vehicle`."),
    "weather": ("The weather `{}` is tested but never sets in.", 'Add weather = ["{}"] to an outcome.'),
    "pools": ("No encounter has the tag `{}`, so none is drawn.", 'Add tags = ["{}"] to an encounter.'),
    "castings": (
        "No scene casts `{}`, so nobody has that part.",
        'Add cast = ["{}"] to the scene or choice.',
    ),
    "likenesses": ("No character has the tag `{}`, so nobody fits.", 'Add tags = ["{}"] to a character.'),
    "tags": ("No item has the tag `{}`, of those that can be had.", "Add it to an item's `tags`."),
    "systems": ("No vehicle has the system `{}`, of those in the story.", "Add it to a vehicle's `systems`."),
}


class Story:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.content = content = draft.content
        self.flow = Flow(content)
        self.given: dict[str, set[str]] = defaultdict(set)
        """All that something, somewhere, gives."""
        for _, entry in draft.entries:
            for fact in gives(content, entry):
                self.given[fact.kind].add(fact.id)
        # The core pack stocks many things that this story never hands out.
        items = (item for id_, item in content.items.items() if id_ in self.given["items"])
        vehicles = (vehicle for id_, vehicle in content.vehicles.items() if id_ in self.given["vehicles"])
        self.given["tags"] = {tag for item in items for tag in item.tags}
        self.given["systems"] = {system for vehicle in vehicles for system in vehicle.systems}
        self.given["pools"] = {tag for it in content.encounters.values() for tag in it.tags}
        self.given["likenesses"] = {tag for it in content.characters.values() for tag in it.tags}
        self.given["castings"] = {id_ for _, entry in draft.entries for id_ in getattr(entry, "cast", ())}
        self.given["castings"] |= {id_ for id_, it in content.parts.items() if it.rival}
        alone = [Outcome(then=it.play) for it in content.playthroughs.values() if it.play in content.story]
        # What nothing gives has a warning of its own, so whatever lies behind it gets none.
        facts = self.flow.reach([*content.adventures.values(), *alone], self._never_given)
        self.reached = {fact.id for fact in facts if fact.kind == "story"}

    def warnings(self) -> list[Fault]:
        found = [self._never_had(), self._loops()]
        if self.content.adventures:
            found += [self._no_way_to_win(), self._unreachable(), self._dead_ends()]
            found += [company_faults(self.draft, self.flow)]
        return list(islice((it for it in chain(*found) if self.draft.owns(it.keys)), MOST_FAULTS + 1))

    def _never_given(self, fact: Fact) -> bool:
        return fact.id not in self.given[fact.kind]

    def _keys(self, id_: str) -> Keys:
        return table_of(self.content, id_), id_

    def _never_had(self) -> Faults:
        told = set()
        tested = [test for keys, entry in self.draft.entries for test in _tests(keys, entry)]
        tested += [
            (Fact(kind, id_), keys) for kind, id_, keys in self.draft.uses if kind in ("counters", "weather")
        ]
        tested += [
            (Fact(kind, id_), keys) for kind, id_, keys in self.draft.uses if _in_an_expression(kind, keys)
        ]
        tested += [
            (Fact("castings", id_), keys)
            for kind, id_, keys in self.draft.uses
            if kind in ("parts", FILLERS) and id_ in self.content.parts and keys[0] != "parts"
        ]
        for fact, keys in tested:
            if fact.id and fact not in told and self._never_given(fact) and self.draft.owns(keys):
                told.add(fact)
                what, fix = (words.format(fact.id, key=as_key(fact.id)) for words in _NEVER[fact.kind])
                made_up = fact.kind in ("flags", "counters", "tags", "systems", "pools", "likenesses")
                guess = hint(fact.id, self.given[fact.kind], most=0) if made_up else ""
                yield warning(keys, what + (guess or f" {fix}"))

    def _unreachable(self) -> Faults:
        """One warning for each part of the story that is cut off, at its head."""
        cut_off = {
            id_: None
            for id_ in self.content.story
            if id_ not in self.reached and self.draft.owns(self._keys(id_))
        }
        leads = {id_: [to for to in self.flow.leads[id_] if to in cut_off and to != id_] for id_ in cut_off}
        led_to = reversed_leads(leads)
        behind_a_lock = {step for id_ in self.reached for step in self.flow.leads.get(id_, ())}
        for head in sorted(cut_off, key=lambda id_: id_ in led_to and id_ not in behind_a_lock):
            if head not in leads:
                continue
            rest = [id_ for id_ in spread([head], leads) if leads.pop(id_, None) is not None][1:]
            others = clipped(listed([f"`{id_}`" for id_ in rest]))
            also = f" So {'is' if len(rest) == 1 else 'are'} {others}." if rest else ""
            if head in behind_a_lock:
                fix = "The way to it needs something that cannot be had first."
            elif head in self.content.places:
                fix = "Lead to it with a route or a `then`."
            elif head in self.content.encounters:
                fix = "Lead to it with a `then`, or put it in a route's `encounters` or one of its `pools`."
            else:
                fix = "Lead to it with a `then`."
            yield warning(self._keys(head), f"`{head}` is unreachable.{also} {fix}")

    def _dead_ends(self) -> Faults:
        content, leads = self.content, self.flow.leads
        scenes = {id_: steps for id_, steps in leads.items() if id_ not in content.places}
        starts = [adventure.start for adventure in content.adventures.values()]
        within_fights = {fight.task for fight in (*content.chases.values(), *content.battles.values())}
        # Before the first place, a scene has nothing to return to.
        for id_ in spread(starts, scenes):
            if id_ in scenes and id_ in self.reached and id_ not in within_fights:
                for end in loose_ends(content.story[id_]):
                    if self.draft.intact(self._keys(id_) + end):
                        message = (
                            f"This is a dead end: `{id_}` can finish with nothing to return to. Add `then`."
                        )
                        yield warning(self._keys(id_) + end, message)
        yield from self._traps(scenes)

    def _traps(self, scenes: dict[str, list[str]]) -> Faults:
        content, leads = self.content, self.flow.leads
        doubtful = {id_ for id_ in content.story if not self.draft.intact(self._keys(id_))}
        for route in content.routes.values():
            if not route.origin or not route.to:
                doubtful |= {route.origin} if route.origin else content.places.keys()
        ways_out = [*content.endings, *doubtful]
        returning = [id_ for id_ in scenes if loose_ends(content.story[id_])]
        free = spread(ways_out, reversed_leads(leads))
        free_scenes = spread([*ways_out, *returning, *content.places], reversed_leads(scenes))
        stuck = {
            id_: leads[id_]
            for id_ in content.story
            if id_ in self.reached and id_ not in (free if id_ in content.places else free_scenes)
        }
        back = reversed_leads(stuck)
        # A loop that is an error, or that a guess at a misspelt `then` has made, needs no warning too.
        looping = {fault.keys[1] for fault in self.draft.faults if fault.keys[-1:] == ("then",)}
        told = dict(spread([id_ for id_ in stuck if id_ in looping], back))
        # A place with no way out explains all that leads only to it, so those come first.
        for id_ in sorted(stuck, key=lambda id_: any(step in stuck and step != id_ for step in stuck[id_])):
            if id_ not in told:
                told |= spread([id_], back)
                fix = "Add a route from it, or a `then`." if id_ in content.places else "Change a `then`."
                yield warning(
                    self._keys(id_), f"`{id_}` is a dead end: no ending can be reached from it. {fix}"
                )

    def _loops(self) -> Faults:
        """Loops that hang on a condition. Those that nothing can leave are errors."""
        leads = {
            id_: _thens(node)
            for id_, node in self.content.story.items()
            if isinstance(node, Place) or (isinstance(node, Encounter) and not node.choices)
        }
        for circle in circles(leads):
            nodes = [self.content.story[id_] for id_ in circle]
            outcomes = [part for node in nodes if isinstance(node, Outcome) for part in _branches(node)]
            if len(outcomes) > len(nodes) and not any(map(_changes_things, outcomes)):
                yield warning(
                    self._keys(circle[0]),
                    f"The story can loop with no decision, and nothing changes on the way round: "
                    f"{clipped(' > '.join(circle))}. Add choices to one of them, or change a `then`.",
                )

    def _no_way_to_win(self) -> Faults:
        wins = {Fact("story", id_) for id_, ending in self.content.endings.items() if ending.result == "win"}
        if any(keys[-1] in ("then", "start", "result", "to", "from") for keys in self.draft.lost):
            return
        for id_, adventure in self.content.adventures.items():
            if not wins & self.flow.reach([adventure]):
                fix = "Lead to one" if wins else "Add one"
                message = (
                    f'There is no way to win `{id_}`: no ending with result = "win" can be reached. {fix}.'
                )
                yield warning(("adventures", id_), message)


def _in_an_expression(kind: str, keys: Keys) -> bool:
    """Any other flag stands in a list."""
    return kind == "flags" and keys[-1] == "that"


def _tests(keys: Keys, entry: Entry) -> Iterator[tuple[Fact, Keys]]:
    for key in ("draw", "pools", "quiet"):
        tags = getattr(entry, key, None) or ()
        yield from ((Fact("pools", tag), (*keys, key, at)) for at, tag in enumerate(tags))
    if isinstance(entry, Part):
        yield from ((Fact("likenesses", tag), (*keys, "tags", at)) for at, tag in enumerate(entry.tags))
    if not isinstance(entry, Needs):
        return
    kinds = {"flags": "flags", "no_flags": "flags", "items": "items", "companions": "characters"}
    for key, kind in (kinds | {"tagged": "tags", "systems": "systems"}).items():
        yield from ((Fact(kind, id_), (*keys, key, at)) for at, id_ in enumerate(getattr(entry, key)))
    if isinstance(entry.vehicle, str):
        yield Fact("vehicles", entry.vehicle), (*keys, "vehicle")


def _branches(outcome: Outcome) -> list[Outcome]:
    return [outcome, *(branch for case in (*outcome.cases, *outcome.one_of) for branch in _branches(case))]


def _thens(outcome: Outcome) -> list[str]:
    return [branch.then for branch in _branches(outcome) if branch.then]


def _changes_things(outcome: Outcome) -> bool:
    """Whether playing it can alter a condition. Merely having been somewhere alters `met`."""
    needs = outcome.needs if isinstance(outcome, Case) else None
    effects = (
        getattr(outcome, key) for key in Outcome.__struct_fields__ if key not in ("text", "cases", "then")
    )
    return any(effects) or bool(needs and (needs.met or needs.not_met or needs.any_of))
