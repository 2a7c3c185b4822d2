"""A whole pack, and the content of one game: a pack merged over those that it builds on."""

from collections.abc import Iterable
from functools import cached_property
from itertools import chain
from typing import Annotated, Literal

from msgspec import Meta

from solo.base.cards import Suit
from solo.base.text import so_many
from solo.model.content import fields
from solo.model.content.campaign import Campaign, Piece, PlaceKind, Region
from solo.model.content.cast import Character, Fitting, Item, Vehicle, Weapon
from solo.model.content.effects import Feature, Stance, StanceId
from solo.model.content.fields import ATTRIBUTES, MOST_IN_A_PARTY, Amount, Counter, Entry, Flag
from solo.model.content.outcomes import Deadline, Needs, Outcome, Passage, Text
from solo.model.content.road import Circumstance, Journey, Place, Road, Role, Route
from solo.model.content.rulebook import Complication, HouseRule, RollTable, Scale, Skill, Switches
from solo.model.content.scenes import Battle, Chase, Encounter, Ending, QuickEncounter, Task
from solo.model.content.story import Part, Prompts, Resource, Rival, Weather
from solo.model.content.talents import Edge, Hindrance, Power
from solo.model.content.walk import within

PACK_FORMAT = 1
STORY_TABLES = ("places", "encounters", "quick_encounters", "tasks", "chases", "battles", "endings")

StoryNode = Place | Encounter | QuickEncounter | Task | Chase | Battle | Ending


class About(Entry, frozen=True, kw_only=True):
    """The `[pack]` table of `pack.toml`."""

    id: fields.Id
    """Names the pack in commands and saves."""
    format: int
    """The version of the pack format: 1."""
    name: str
    """Its title."""
    version: str = "1.0"
    """The pack's own version."""
    text: str = ""
    """What it is, in a line or two."""
    author: str = ""
    """Who wrote it. A bundle needs this."""
    licence: str = ""
    """What others may do with it, such as `CC BY 4.0`. A bundle needs this."""
    requires: tuple[fields.Id, ...] = ()
    """Packs that it builds on, besides `core`. Its entries replace theirs of the same id."""
    tense: Literal["present", "past"] = "present"
    """That of its prose. The game's own sentences follow it."""
    voice: Literal["you", "we"] = "you"
    """What its prose calls the party. The game's own sentences follow that too."""


class Adventure(Entry, frozen=True, kw_only=True):
    """A story to play from start to end."""

    name: str
    """Its title."""
    blurb: str = ""
    """One line for menus."""
    text: Text = ""
    """Its opening."""
    party: Annotated[tuple[fields.CharacterId, ...], Meta(min_length=1, max_length=MOST_IN_A_PARTY)]
    """Who sets out. Its Wild Cards are the heroes."""
    vehicle: fields.VehicleId | None = None
    """What they ride."""
    escorts: tuple[fields.VehicleId, ...] = ()
    """Further vehicles, which a chase brings in through `allies`."""
    coin: Amount = 0
    """Their money."""
    currency: str = "coin"
    """What money is called: `marks`."""
    currency_singular: str = ""
    """One unit of it, if that is not just `currency` without its ending."""
    items: tuple[fields.ItemId, ...] = ()
    """What they carry."""
    scores: dict[Counter, str] = {}
    """Counters that the player can see, each with what to call it. The rest are secret."""
    resources: dict[Counter, Resource] = {}
    """Things to ration, such as water, fuel or morale."""
    daily: Outcome | None = None
    """Played as each new day begins."""
    start: fields.StoryId
    """The first place or scene."""
    campaign: Campaign | None = None
    """A map that is made afresh for each game."""
    rival: Rival | None = None
    """Someone who is going the same way."""
    open_play: bool = False
    """The player brings the story, so its menus offer the oracle and scenes of their own."""
    deadline: Deadline | None = None
    """The time allowed, and what happens after it."""
    defeat: Outcome | None = None
    """In place of a scene's outcome when no hero is left standing. If it leads to no ending, the living
    come round and go on."""

    def money(self, amount: int) -> str:
        return so_many(amount, self.currency, self.currency_singular)


class Playthrough(Entry, frozen=True, kw_only=True):
    """A game that `solo check` plays, to see that it still ends as it should."""

    play: fields.Id
    """The adventure, or a scene alone."""
    at: fields.StoryId | None = None
    """Where to start the adventure instead."""
    flags: tuple[Flag, ...] = ()
    """Flags set at the start."""
    items: tuple[fields.ItemId, ...] = ()
    """Items added at the start."""
    counters: dict[Counter, fields.Change] = {}
    """Values that counters and resources have at the start."""
    seed: int = 1
    """Sets the dice that are not forced."""
    dice: tuple[int, ...] = ()
    """The faces that the first dice show."""
    cards: tuple[str, ...] = ()
    """The first cards drawn, such as `QS` or `joker`."""
    answers: tuple[str, ...] = ()
    """Option ids. Each is given when it is first on offer; other decisions take their default."""
    ending: fields.Id | None = None
    """The ending expected, or a lone scene's `success`, `failure` or `timeout`. Without it, the game stops
    once the answers are given."""
    expect: Needs | None = None
    """What must hold at the end."""


class Pack(Entry, frozen=True, kw_only=True):
    """Everything that a pack's files can hold."""

    pack: About
    """What the pack is."""
    rules: Switches = Switches()
    """House rules."""
    house_rules: dict[fields.Id, HouseRule] = {}
    """Effects for everyone, or for a class."""
    journey: Journey = Journey()
    """Defaults for every route."""
    adventures: dict[fields.Id, Adventure] = {}
    """Stories to play."""
    places: dict[fields.Id, Place] = {}
    """Where the party stops."""
    routes: dict[fields.Id, Route] = {}
    """The ways between places."""
    regions: dict[fields.Id, Region] = {}
    """The stages that a campaign chooses from."""
    place_kinds: dict[fields.Id, PlaceKind] = {}
    """What a campaign's places are like."""
    road_kinds: dict[fields.Id, Road] = {}
    """What its routes are like. Each is given a length within a fifth of its kind's."""
    pieces: dict[fields.Id, Piece] = {}
    """What its chases and tasks are put together from."""
    encounters: dict[fields.Id, Encounter] = {}
    """Moments of story."""
    quick_encounters: dict[fields.Id, QuickEncounter] = {}
    """Scenes settled by one roll each."""
    tasks: dict[fields.Id, Task] = {}
    """Dramatic Tasks."""
    chases: dict[fields.Id, Chase] = {}
    """Chases."""
    battles: dict[fields.Id, Battle] = {}
    """Fights on the spot."""
    endings: dict[fields.Id, Ending] = {}
    """How adventures end."""
    characters: dict[fields.Id, Character] = {}
    """Heroes, companions and foes."""
    parts: dict[fields.Id, Part] = {}
    """People whom scenes ask for by what they are."""
    weather: dict[fields.Id, Weather] = {}
    """States of things that last some days."""
    phrases: dict[fields.Id, tuple[fields.Template | Passage, ...]] = {}
    """Tables of phrases. `{ID}` in any text gives one of them."""
    prompts: dict[fields.Id, Prompts] = {}
    """Tables for the player to draw on."""
    archetypes: dict[fields.Id, Character] = {}
    """Ready-made Novice heroes that `solo hero` offers. The `text` of each says what they are good at."""
    vehicles: dict[fields.Id, Vehicle] = {}
    """Vehicles and mounts."""
    weapons: dict[fields.Id, Weapon] = {}
    """Weapons."""
    items: dict[fields.Id, Item] = {}
    """Things to carry."""
    skills: dict[fields.Id, Skill] = {}
    """Skills."""
    edges: dict[fields.Id, Edge] = {}
    """Edges."""
    hindrances: dict[fields.Id, Hindrance] = {}
    """Hindrances."""
    abilities: dict[fields.Id, Feature] = {}
    """What creatures have by nature."""
    powers: dict[fields.Id, Power] = {}
    """Powers."""
    injuries: dict[fields.Id, Feature] = {}
    """Injuries."""
    stances: dict[StanceId, Stance] = {}
    """What Evading, Holding Steady and Defending do."""
    roles: dict[fields.Id, Role] = {}
    """Journey roles."""
    circumstances: dict[fields.Id, Circumstance] = {}
    """Modifiers on the roles' rolls."""
    scales: dict[fields.Id, Scale] = {}
    """Bands of Size."""
    complications: dict[Suit, Complication] = {}
    """Complications in a chase, by suit."""
    tables: dict[fields.Id, RollTable] = {}
    """Tables to roll on."""
    voice: dict[fields.Id, str | tuple[str, ...]] = {}
    """Wordings in place of the game's stock phrases."""
    aliases: dict[fields.Id, fields.Id] = {}
    """Old ids with their new ones, so that saves outlive a renaming."""
    playthroughs: dict[fields.Id, Playthrough] = {}
    """Games for `solo check` to play."""


class Content(Pack, frozen=True, kw_only=True, dict=True, eq=False):
    """All that one game can meet. It is frozen, and shared by every fork."""

    @cached_property
    def story(self) -> dict[str, StoryNode]:
        """Places, scenes and endings, which share one set of ids."""
        return {id_: node for table in STORY_TABLES for id_, node in getattr(self, table).items()}

    def roles_on(self, route: Route) -> tuple[str, ...]:
        chosen = self.journey.roles if route.roles is None else route.roles
        return tuple(self.roles) if chosen is None else chosen

    def tagged(self, tags: Iterable[str]) -> list[str]:
        """The encounters with any of these tags."""
        return list(dict.fromkeys(id_ for tag in tags for id_ in self._pools.get(tag, ())))

    def pools_on(self, route: Route) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """The tags for a high card, and those for when the card brings nothing."""
        pools = self.journey.pools if route.pools is None else route.pools
        return pools or (), (self.journey.quiet if route.quiet is None else route.quiet) or ()

    def cards_on(self, route: Route) -> list[str]:
        """The encounters that a high card may bring."""
        return list(dict.fromkeys((*route.encounters, *self.tagged(self.pools_on(route)[0]))))

    def lulls_on(self, route: Route) -> list[str]:
        return self.tagged(self.pools_on(route)[1])

    @cached_property
    def _pools(self) -> dict[str, list[str]]:
        pools: dict[str, list[str]] = {}
        for id_, encounter in self.encounters.items():
            for tag in encounter.tags:
                pools.setdefault(tag, []).append(id_)
        return pools

    @cached_property
    def flags_set(self) -> set[str]:
        """All that anything sets."""
        return {flag for it in within(self) if isinstance(it, Outcome) for flag in it.set}

    @cached_property
    def counters_kept(self) -> set[str]:
        """All that anything counts or declares."""
        outcomes = (it for it in within(self) if isinstance(it, Outcome))
        found = {name for it in outcomes for name in (*it.count, *it.set_to)}
        found |= {name for it in self.adventures.values() for name in (*it.resources, *it.scores)}
        return found | {task.counter for task in self.tasks.values() if task.counter}

    @cached_property
    def house_fittings(self) -> list[Fitting]:
        return [it.fitting for it in self.house_rules.values() if it.fitting]

    @cached_property
    def fittings(self) -> set[str]:
        return {id_ for id_, it in self.items.items() if it.fitting}

    @cached_property
    def trait_names(self) -> dict[str, str]:
        skills = {id_: skill.name for id_, skill in self.skills.items()}
        return skills | {attribute: attribute.title() for attribute in ATTRIBUTES}

    @cached_property
    def triggers(self) -> set[str | None]:
        """Those that some effect waits for."""
        tables = (self.edges, self.hindrances, self.abilities, self.injuries, self.items, self.house_rules)
        sources = chain(*(it.values() for it in tables))
        return {effect.on for source in sources for effect in source.effects}

    @cached_property
    def _scales(self) -> list[Scale]:
        return sorted(self.scales.values(), key=lambda scale: -scale.size)

    def scale(self, size: int) -> Scale:
        for scale in self._scales:
            if size >= scale.size:
                return scale
        return self._scales[-1]
