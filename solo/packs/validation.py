"""Faults in content that is well formed, but that the rules could not play."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import chain, islice
from typing import Any

from solo.base import cards
from solo.model import counted, listed
from solo.model.content.campaign import Campaign
from solo.model.content.cast import Contract, Item, Vehicle, Weapon
from solo.model.content.effects import Source
from solo.model.content.outcomes import Choice, Deadline, Outcome
from solo.model.content.pack import PACK_FORMAT, STORY_TABLES, About, Adventure, Content, Playthrough
from solo.model.content.road import Hazards, Place, Road
from solo.model.content.rulebook import HouseRule, RollTable
from solo.model.content.scenes import Conflict, Encounter, Scene, Task
from solo.model.content.story import Part, Weather
from solo.packs import campaigns, declarations
from solo.packs.choices import choice_faults, task_faults
from solo.packs.declarations import AUDIENCES
from solo.packs.effects import effect_faults
from solo.packs.lineup import lineup_faults
from solo.packs.problems import MOST_FAULTS, Fault, Intact, Keys, clipped, hint
from solo.packs.prompts import prompt_faults
from solo.packs.shapes import Reader

CORE_ENDINGS = ("core-defeat", "core-end")
MOST_TABLES = 200
VERDICTS = ("success", "failure", "timeout")

Faults = Iterator[Fault]


class Validator:
    def __init__(self, content: Content, intact: Intact) -> None:
        """`intact` tells values as they were written from those that stand in for faulty ones."""
        self.content = content
        self.intact = intact

    def faults(self, reader: Reader) -> list[Fault]:
        checks: dict[type, Callable[[Keys, Any], Faults]] = {
            About: self._about,
            Adventure: self._adventure,
            Campaign: lambda keys, campaign: campaigns.campaign_faults(self.content, keys, campaign),
            Choice: self._choice,
            Conflict: lambda keys, scene: lineup_faults(self.content, keys, scene, self.intact),
            Contract: campaigns.contract_faults,
            Deadline: self._deadline,
            Encounter: choice_faults,
            Hazards: declarations.role_faults,
            HouseRule: self._house_rule,
            Item: choice_faults,
            Outcome: self._outcome,
            Part: declarations.part_faults,
            Place: self._place,
            Playthrough: self._playthrough,
            RollTable: self._table,
            Road: self._route,
            Scene: lambda keys, scene: campaigns.piece_faults(self.content, keys, scene),
            Source: lambda keys, source: effect_faults(keys, source, self.intact),
            Task: self._task,
            Vehicle: self._vehicle,
            Weapon: self._weapon,
            Weather: declarations.weather_faults,
        }
        whole = [self._core(), self._aliases(reader.uses), self._endless_tables()]
        whole += [
            declarations.name_faults(self.content),
            prompt_faults(self.content),
            declarations.phrase_faults(self.content, reader.texts),
        ]
        whole += [] if reader.lost else [declarations.variable_faults(self.content, reader.uses)]
        loops = self._endless_story({keys[:2] for keys in reader.absences})
        kinds = ((keys, entry, kind) for keys, entry in reader.entries for kind in type(entry).__mro__)
        each = (checks[kind](keys, entry) for keys, entry, kind in kinds if kind in checks)
        found = chain(*whole, loops, chain.from_iterable(each))
        return list(islice((fault for fault in found if self.intact(fault.keys)), MOST_FAULTS + 1))

    def _known(self, keys: Keys, *names: str) -> bool:
        return all(self.intact((*keys, name)) for name in names)

    def _about(self, keys: Keys, about: About) -> Faults:
        if about.format != PACK_FORMAT:
            yield Fault((*keys, "format"), f"There is no such format. Write format = {PACK_FORMAT}.")

    def _adventure(self, keys: Keys, adventure: Adventure) -> Faults:
        yield from declarations.resource_faults(self.content, keys, adventure)
        people = [self.content.characters.get(id_) for id_ in adventure.party]
        if not any(person and person.wild_card for person in people):
            yield Fault((*keys, "party"), "The party needs a hero. Give one of them `wild_card = true`.")
        rides = [self.content.vehicles.get(id_ or "") for id_ in (adventure.vehicle, *adventure.escorts)]
        seats = sum(ride.seats for ride in rides if ride)
        bounded = all(
            ride and not ride.mount and self._known(("vehicles", id_ or ""), "seats", "mount")
            for id_, ride in zip((adventure.vehicle, *adventure.escorts), rides, strict=True)
        )
        if bounded and len(people) > seats:
            yield Fault(
                (*keys, "party"),
                f"A party of {len(people)} is too big for `{adventure.vehicle}`: there is room for {seats}. "
                "Raise its `seats`, add `escorts`, or take fewer.",
            )

    def _house_rule(self, keys: Keys, rule: HouseRule) -> Faults:
        if rule.who == "vehicles" and (any(rule.all_effects()) or not rule.fitting):
            yield Fault(
                (*keys, "who"), "Vehicles take no effects. Give a `fitting`, such as { handling = 1 }."
            )
        elif rule.fitting and rule.who != "vehicles":
            yield Fault((*keys, "fitting"), 'This is for vehicles. Write who = "vehicles".')

    def _deadline(self, keys: Keys, deadline: Deadline) -> Faults:
        if deadline.length <= 0:
            yield Fault(keys, "A deadline needs the time allowed. Add `days` or `hours`.")

    def _outcome(self, keys: Keys, outcome: Outcome) -> Faults:
        if outcome.who and outcome.who not in (
            known := {*AUDIENCES, *self.content.characters, *self.content.parts}
        ):
            advice = hint(outcome.who, known, most=0)
            advice = advice or f" Use {', '.join(AUDIENCES)} or a character's id."
            yield Fault((*keys, "who"), f"`{outcome.who}` is nobody.{advice}")

    def _choice(self, keys: Keys, choice: Choice) -> Faults:
        if choice.on and not choice.roll and self._known(keys, "roll"):
            message = 'Without a roll, `on` is never played. Add one: roll = { skill = "notice" }.'
            yield Fault((*keys, "on"), message)

    def _place(self, keys: Keys, place: Place) -> Faults:
        return chain(choice_faults(keys, place), declarations.supply_faults(self.content, keys, place))

    def _task(self, keys: Keys, task: Task) -> Faults:
        if not task.steps and not task.skills and self._known(keys, "steps", "skills"):
            yield Fault((*keys, "skills"), 'A task needs `steps`, or skills such as skills = ["repair"].')
        tokens = sum(step.tokens for step in task.parts)
        unearnable = task.enough and task.mode != "each" and task.enough > tokens
        if unearnable and self._known(keys, "tokens", "steps"):
            yield Fault((*keys, "enough"), f"Only {counted(tokens, 'token')} can be earned. Lower `enough`.")
        if task.mode == "rescue" and task.steps:
            yield Fault(
                (*keys, "steps"), "A rescue has one supply of tokens. Give `tokens` and `skills` instead."
            )
        if task.race and bool(task.race.crew) == task.race.rival and self._known(keys, "race"):
            yield Fault((*keys, "race"), "Say who races: give either `crew` or `rival = true`.")
        yield from task_faults(keys, task)

    def _route(self, keys: Keys, route: Road) -> Faults:
        if route.length < 1 and self._known(keys, "hours"):
            yield Fault((*keys, "days"), "A route has to take an hour at least. Give it `days` or `hours`.")

    def _vehicle(self, keys: Keys, vehicle: Vehicle) -> Faults:
        if vehicle.armor > vehicle.toughness and self._known(keys, "toughness"):
            message = f"`toughness` includes `armor`, so it cannot be less. Make it {vehicle.armor} or more."
            yield Fault((*keys, "armor"), message)

    def _weapon(self, keys: Keys, weapon: Weapon) -> Faults:
        if weapon.range and list(weapon.range) != sorted(weapon.range):
            yield Fault((*keys, "range"), f"Ranges go short, medium, long. Write {sorted(weapon.range)}.")

    def _table(self, keys: Keys, table: RollTable) -> Faults:
        if table.dice.strength:
            yield Fault((*keys, "dice"), "Nobody wields a table, so its dice cannot use `str`.")
            return
        totals = Counter(total for row in table.rows for total in set(row.rolls))
        possible = range(
            len(table.dice.sides) + table.dice.bonus, sum(table.dice.sides) + table.dice.bonus + 1
        )
        if (missing := [str(it) for it in possible if it not in totals]) and self._known(keys, "dice"):
            message = f"No row is for a total of {clipped(listed(missing, 'or'), 60)} on {table.dice}."
            yield Fault((*keys, "rows"), f"{message} Add to a row's `rolls`.")
        if twice := [str(total) for total, count in totals.items() if count > 1]:
            yield Fault(
                (*keys, "rows"), f"Two rows are for {clipped(listed(twice), 60)}. Keep each total to one."
            )
        for at, row in enumerate(table.rows):
            if row.wounds and row.wounds.strength:
                yield Fault((*keys, "rows", at, "wounds"), "Nobody wields a table, so it cannot use `str`.")

    def _playthrough(self, keys: Keys, game: Playthrough) -> Faults:
        content = self.content
        if game.play not in content.adventures and not isinstance(
            content.story.get(game.play), Scene | Encounter
        ):
            advice = hint(
                game.play, {*content.adventures, *content.story} - {*content.places, *content.endings}
            )
            yield Fault((*keys, "play"), f"There is no adventure or scene `{game.play}`.{advice}")
        if not game.ending and not game.expect and self._known(keys, "ending", "expect"):
            yield Fault(keys, "This would pass whatever happened. Give it an `ending`, or an `expect`.")
        if game.ending and game.ending not in content.endings and game.ending not in VERDICTS:
            advice = hint(game.ending, [*content.endings, *VERDICTS])
            yield Fault((*keys, "ending"), f"There is no ending `{game.ending}`.{advice}")
        for at, card in enumerate(game.cards):
            try:
                cards.parse(card)
            except ValueError as error:
                yield Fault((*keys, "cards", at), f"{clipped(str(error))}.")

    def _aliases(self, uses: list[tuple[str, str, Keys]]) -> Faults:
        ids = {id_ for _, id_, keys in uses if keys[0] != "aliases"} if self.content.aliases else set()
        for old, new in self.content.aliases.items():
            if new in self.content.aliases:
                yield Fault(
                    ("aliases", old), "These aliases go round in a circle. Point each at an id in use."
                )
            elif new not in ids:
                yield Fault(("aliases", old), f"Nothing has the id `{clipped(new)}`.{hint(new, ids)}")

    def _core(self) -> Faults:
        for table in STORY_TABLES:
            for id_ in CORE_ENDINGS:
                if table != "endings" and id_ in getattr(self.content, table):
                    yield Fault((table, id_), f"The rules need `{id_}` to be an ending. Choose another id.")

    def _endless_tables(self) -> Faults:
        for id_ in list(self.content.tables)[MOST_TABLES:][:1]:
            yield Fault(("tables", id_), f"A game may have {MOST_TABLES} tables to roll on at most.")
        leads = {id_: [row.table for row in it.rows if row.table] for id_, it in self.content.tables.items()}
        for circle in circles(leads):
            message = (
                f"Tables lead round in a circle: {clipped(' > '.join(circle))}. Remove one row's `table`."
            )
            yield Fault(("tables", circle[0], "rows"), message)

    def _endless_story(self, guessed_at: set[Keys]) -> Faults:
        """Only loops that nothing can leave. `solo check` warns of those that hang on a condition."""
        nodes: dict[str, Place | Encounter] = {**self.content.places, **self.content.encounters}
        leads = {
            id_: [node.then]
            for id_, node in nodes.items()
            if node.then and not (node.cases or node.one_of or node.draw)
            if isinstance(node, Place) or not node.choices
        }
        for circle in circles(leads):
            tables = ["places" if id_ in self.content.places else "encounters" for id_ in circle]
            if all(self.intact(keys) and keys not in guessed_at for keys in zip(tables, circle, strict=True)):
                yield Fault(
                    (tables[0], circle[0], "then"),
                    f"The story loops for ever, with no decision: {clipped(' > '.join(circle))}. "
                    "Add choices to one of them, or change a `then`.",
                )


def circles(leads: Mapping[str, Sequence[str]]) -> Iterator[list[str]]:
    """Circles in a graph, none sharing a node, each with its first node again at the end."""
    done: set[str] = set()
    for start in leads:
        trail = {start: iter(leads[start])}
        while trail:
            last = next(reversed(trail))
            step = None if last in done else next(trail[last], None)
            if step is None:
                done.add(trail.popitem()[0])
            elif step in trail and step not in done:
                path = list(trail)
                yield [*path[path.index(step) :], step]
                done.update(path[path.index(step) :])
            elif step in leads and step not in done:
                trail[step] = iter(leads[step])
