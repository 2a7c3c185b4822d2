"""Scenes: encounters, Quick Encounters, tasks, chases and battles; and endings."""

import sys
from functools import cached_property
from typing import Annotated, Literal, cast

from msgspec import Meta

from solo.base.cards import Suit
from solo.base.text import so_many
from solo.model.content import fields
from solo.model.content.cast import Character
from solo.model.content.fields import Entry, Goal, Light, Modifier, Rounds, Situation, Some, Spot, Temperament
from solo.model.content.nouns import Named
from solo.model.content.outcomes import Choice, Needs, Outcome, Text, TokenGrade
from solo.model.ground import ChaseLayout, Layout, spot_of

Verdict = Literal["success", "failure", "timeout"]
Moment = Literal["change-position", "drop-back", "flee", "force", "ram", "board", "attack"]


class Encounter(Outcome, frozen=True, kw_only=True):
    """A moment of story. Its text and effects come first, then its choices; `then` serves those with none."""

    name: str = ""
    """Its heading."""
    choices: tuple[Choice, ...] = ()
    """What the party can do. With none open, the story moves on."""
    hub: bool = False
    """Its choices are offered again after each, until one leaves or none is left."""
    cast: tuple[fields.PartId, ...] = ()
    """Parts that it calls for. If nobody fits one it is skipped, and `then` serves."""
    tags: tuple[fields.Tag, ...] = ()
    """The pools that it is in."""
    weight: Some | fields.Sum = 1
    """How likely it is to be drawn, against the others."""
    repeat: bool = False
    """It can be drawn again after the party has met it."""
    needs: Needs | None = None
    """It is drawn only while this holds."""


class Verdicts(Entry, frozen=True, kw_only=True):
    """What follows a scene, from the party's view."""

    success: Outcome | None = None
    """The party has met its goal."""
    failure: Outcome | None = None
    """It has not."""


class FightVerdicts(Verdicts, frozen=True, kw_only=True):
    """What follows a chase or battle, from the party's view."""

    timeout: Outcome | None = None
    """The rounds ran out, both sides are out, or the party withdrew. Without it, that is a success for
    a party that escapes or protects, and otherwise a failure."""


class Scene(Entry, frozen=True, kw_only=True):
    name: str
    """Its heading."""
    text: Text = ""
    """Told as it opens."""
    cast: tuple[fields.PartId, ...] = ()
    """Parts that it calls for. If nobody fits one, it is skipped."""
    pieces: tuple[fields.Tag, ...] = ()
    """In a campaign, a piece with each of these tags is added to it."""


class QuickRoll(Entry, frozen=True, kw_only=True):
    """The roll that each hero makes in a Quick Encounter."""

    skills: Annotated[tuple[fields.TraitId, ...], Meta(min_length=1)]
    """The skills that fit. Each hero rolls their best."""
    modifier: Modifier = 0
    """Added to each roll."""
    dangerous: bool = False
    """Anything short of a raise hurts."""
    situations: tuple[Situation, ...] = ()
    """What Edges and Hindrances should know of the rolls, such as `wild`."""


class QuickEncounter(Scene, frozen=True, kw_only=True):
    """A scene settled by one roll from each hero. Chain them with `then` for a Staged Encounter."""

    roll: QuickRoll
    """What each hero rolls."""
    on: Verdicts = Verdicts()
    """What follows."""


class Approach(Entry, frozen=True, kw_only=True):
    """Another way to go about a task, for one round."""

    id: fields.Id
    """Names it in saves and scripts."""
    label: fields.Template
    """The line in the menu."""
    needs: Needs | None = None
    """Locks it unless this holds."""
    once: bool = False
    """It can be taken in only one round of the task."""
    skills: tuple[fields.TraitId, ...] = ()
    """The skills or attributes that earn tokens, and Support, in place of the usual."""
    modifier: Modifier = 0
    """Added to token rolls."""
    bonus: Annotated[int, Meta(ge=0, le=5)] = 0
    """Further tokens for each roll that succeeds."""
    cost: Outcome | None = None
    """Played as it is taken."""
    risk: Outcome | None = None
    """Played for each token roll that fails."""


class Step(Entry, frozen=True, kw_only=True):
    """One part of a task. Spare tokens do not carry over to the next."""

    id: fields.Id
    """Names the step in saves."""
    name: str = ""
    """What the screen calls it."""
    text: Text = ""
    """Told as it begins."""
    tokens: Some
    """Tokens needed."""
    skills: Annotated[tuple[fields.TraitId, ...], Meta(min_length=1)]
    """The skills or attributes that earn tokens."""
    support: tuple[fields.TraitId, ...] = ()
    """The skills that can Support. By default, `skills`."""
    modifier: Modifier = 0
    """Added to token rolls, on top of the task's."""
    approaches: tuple[Approach, ...] = ()
    """Those for this step alone, besides the task's."""


class Race(Entry, frozen=True, kw_only=True):
    """Foes at a task of their own. If they finish first, the party's time is up."""

    crew: Annotated[tuple[fields.CharacterId, ...], Meta(max_length=fields.MOST_MARKERS)] = ()
    """Who they are. In a chase or battle, these of its foes."""
    rival: bool = False
    """They are the adventure's rival and crew, in place of that key."""
    name: str = ""
    """What they are working at. By default, the same as the party."""
    mode: Literal["lead", "pool"] = "lead"
    """The likeliest rolls, with the others' Support; or anyone does, for shared tokens."""
    tokens: Some | None = None
    """Tokens needed. By default, as many as the party needs."""
    skills: tuple[fields.TraitId, ...] = ()
    """The skills or attributes that earn tokens. By default, those that the party starts with."""
    modifier: Modifier | None = None
    """Added to their token rolls. By default, the task's."""
    won: Outcome | None = None
    """Played if they finish first, before `on`. Its `then` wins."""


class Task(Scene, frozen=True, kw_only=True, dict=True):
    """A Dramatic Task. Give `tokens` and `skills`, or `steps`."""

    mode: Literal["lead", "pool", "each", "rescue"] = "lead"
    """One leader rolls; or anyone does, for shared tokens; or everyone does, for their own; or everyone
    does, for their own out of one supply of `tokens`."""
    rounds: Rounds = 3
    """The rounds allowed."""
    tokens: Some = 4
    """Tokens needed."""
    skills: tuple[fields.TraitId, ...] = ()
    """The skills or attributes that earn tokens. Each person rolls their best."""
    support: tuple[fields.TraitId, ...] = ()
    """The skills that can Support. By default, `skills`."""
    modifier: Modifier = 0
    """Added to token rolls."""
    situations: tuple[Situation, ...] = ()
    """What Edges and Hindrances should know of its rolls, such as `wild` or `sight`."""
    light: Light | None = None
    """Rolls by sight are at -2, -4 or -6."""
    steps: tuple[Step, ...] = ()
    """Parts to be done in order, in place of `tokens`, `skills` and `support`."""
    crew: tuple[fields.Someone, ...] = ()
    """Who takes part. By default, or if none of these can, everyone."""
    complication: Text = ""
    """Told when a Club falls to someone who rolls for tokens."""
    ways_out: tuple[Choice, ...] = ()
    """Choices for that person. One that has no roll, or whose roll succeeds, rids them of the Club."""
    approaches: tuple[Approach, ...] = ()
    """Other ways to go about it. The party picks one each round, once the cards are dealt."""
    one_approach: bool = False
    """The approach is picked once, in the first round, and holds throughout. Its `cost` is paid once."""
    usual: fields.Template = "Go about it the usual way"
    """The line in the menu for taking none of them."""
    race: Race | None = None
    """Foes who work against the party's time."""
    things: str = ""
    """What the tokens stand for, in the plural: `horses`."""
    thing: str = ""
    """One of them, if that is not just `things` without its ending."""
    enough: Some | None = None
    """So many tokens count as a success when the task ends, though more could be had."""
    counter: fields.Counter | None = None
    """A counter to which the tokens earned are added."""
    grades: tuple[TokenGrade, ...] = ()
    """The highest one earned is played before `on`, and its `then` wins."""
    on_each: Verdicts = Verdicts()
    """In `each` or `rescue` mode, played for every person by how they did, before `on`. A rescuer
    has done well with one token."""
    on: Verdicts = Verdicts()
    """What follows."""

    @property
    def own_tokens(self) -> bool:
        return self.mode in ("each", "rescue")

    def counted(self, tokens: int) -> str:
        return so_many(tokens, self.things or "tokens", self.thing)

    @property
    def all_approaches(self) -> list[Approach]:
        return [*self.approaches, *(it for step in self.steps for it in step.approaches)]

    @cached_property
    def setting(self) -> tuple[Situation, ...]:
        return (*self.situations, self.light) if self.light else self.situations

    @cached_property
    def parts(self) -> tuple[Step, ...]:
        return self.steps or (Step(id="task", tokens=self.tokens, skills=self.skills, support=self.support),)

    def for_side(self, side: str) -> "Task":
        """The foes' is the one that its `race` describes."""
        if side == "party" or not (race := self.race):
            return self
        return Task(
            name=race.name or self.name,
            mode=race.mode,
            rounds=self.rounds,
            tokens=race.tokens or sum(step.tokens for step in self.parts),
            skills=race.skills or self.parts[0].skills,
            modifier=self.modifier if race.modifier is None else race.modifier,
            situations=self.situations,
            light=self.light,
        )


class Entrant(Named, frozen=True, kw_only=True):
    """A vehicle, or people on foot, in a chase or battle."""

    id: fields.Id | None = None
    """A name for `quarry` and `protects` to point at."""
    name: str = ""
    """What the game calls the marker. By default its vehicle's or runner's name."""
    vehicle: fields.VehicleId | None = None
    """What they ride. The party's own vehicles come with their damage; any other is there for this scene."""
    crew: Annotated[tuple[fields.Someone, ...], Meta(max_length=fields.MOST_MARKERS)] = ()
    """Who they are; the first one drives. On foot, like Extras share a marker and others have their own.
    An ally who has never been in the party comes for this scene alone."""
    rival: bool = False
    """They are the adventure's rival, with their crew and vehicle, in place of those two keys."""
    count: Annotated[int, Meta(ge=0, le=fields.MOST_MARKERS)] = 1
    """How many there are of this entry. A lone Extra, so repeated, becomes a group with one marker."""
    card: Spot | None = None
    """Where they start: a card on a line, `[row, column]` on a grid, a position from 1 to 6 in a battle."""
    goal: Goal | None = None
    """What they want. A side's goal is its first entry's; by default the foes' opposes the party's."""
    quarry: fields.Id | None = None
    """With `stop`: the `id` of the entry to be stopped. By default the other side's first. Of an entry
    with several markers, it is enough to stop any one with a Wild Card, or any at all if none has one."""
    protects: fields.Id | None = None
    """With `protect`: the `id` of the entry to be kept safe. By default this one."""
    temperament: Temperament | None = None
    """In place of its first character's."""
    needs: Needs | None = None
    """They take part only if this holds."""

    def temperament_of(self, first: Character) -> Temperament:
        """Interned, since a save's digest leaves out a default only if it is the very same object."""
        return cast(Temperament, sys.intern(self.temperament or first.temperament))


class PartyEntrant(Entrant, frozen=True, kw_only=True):
    """The party's place in a chase or battle. By default it brings everyone, in the vehicle that it rides."""

    on_foot: bool = False
    """The party leaves its vehicle behind."""


class Conflict(Scene, frozen=True, kw_only=True):
    party: PartyEntrant = PartyEntrant()
    """The party's place and goal."""
    allies: Annotated[tuple[Entrant, ...], Meta(max_length=fields.MOST_MARKERS)] = ()
    """Further markers on the party's side. Party members named here leave the main one. An entry is left
    out if its vehicle is the party's and is Wrecked or lost, or if none of its crew can come."""
    foes: Annotated[tuple[Entrant, ...], Meta(min_length=1, max_length=fields.MOST_MARKERS)]
    """The other side."""
    light: Light | None = None
    """Attacks and rolls by sight are at -2, -4 or -6."""
    situations: tuple[Situation, ...] = ()
    """What Edges and Hindrances should know of all its rolls, such as `water`."""
    task: fields.TaskId | None = None
    """A task to be done in the thick of it. If it leads on with `then`, that ends the fight; if the fight
    ends first, the task goes on alone, unless the party has withdrawn or yielded."""
    task_decides: bool = False
    """The task's result ends the fight and is the fight's result, unless the party is beaten first."""
    narration: dict[Moment, Text] = {}
    """Told at these moments, with `{actor}` and `{target}`."""
    on: FightVerdicts = FightVerdicts()
    """What follows."""


class Landmark(Entry, frozen=True, kw_only=True, dict=True):
    """Something that some Chase Cards carry, which both sides can see. Give `at` or `suits`."""

    name: str
    """What the game calls it, as in the middle of a sentence: `the coal chute`."""
    kind: Literal["short-cut", "hazard", "crowd"]
    """From a short cut, an action and a roll gain `cards`, and a failure is a mishap. Starting a turn on a
    hazard takes a roll to avoid a mishap. A crowd hinders manoeuvring, and shields from attack."""
    at: Annotated[tuple[Spot, ...], Meta(max_length=fields.MOST_CARDS)] = ()
    """The cards that carry it, by their place."""
    suits: tuple[Suit, ...] = ()
    """Every card of these suits carries it."""
    modifier: Modifier = -2
    """Added to its roll. In a crowd, to manoeuvring rolls and to attacks on those there."""
    skill: fields.TraitId | None = None
    """What is rolled, in place of the manoeuvring skill."""
    cards: Annotated[int, Meta(ge=1, le=5)] = 2
    """Those that a short cut gains."""
    text: Text = ""
    """Told as `{actor}` takes the short cut or meets the hazard."""

    @cached_property
    def spots(self) -> set[tuple[int, int]]:
        return set(map(spot_of, self.at))


class Chase(Conflict, frozen=True, kw_only=True):
    """A chase. The party's goal is `escape` unless it says otherwise."""

    layout: ChaseLayout = "line"
    """A line of nine cards that grows, or a grid of four by four."""
    rounds: Rounds = 5
    """The round limit."""
    increment: Some | None = None
    """Inches to a card. By default the largest of its vehicles'."""
    finish: Spot | None = None
    """The card that wins a race."""
    peaceful: bool = False
    """Nobody attacks, Rams or uses anything on a foe. Force, Board and Tests remain."""
    complication: Text = ""
    """Told when a Club falls to `{actor}`."""
    landmarks: Annotated[tuple[Landmark, ...], Meta(max_length=8)] = ()
    """What its cards carry. A card has the first that fits it."""
    wreck: Outcome | None = None
    """In place of the damage, and of the vehicle's own `wreck`, when one on the party's side is Wrecked."""
    quick: QuickRoll | None = None
    """What each hero rolls if the player settles it as a Quick Encounter. By default their best of its
    manoeuvring skills, Notice and the party's weapon skills, at -3."""


class Battle(Conflict, frozen=True, kw_only=True):
    """A fight on the spot, on foot."""

    rounds: Rounds = 10
    """After these, both sides withdraw."""
    quick: QuickRoll | None = None
    """Lets the player settle it as a Quick Encounter instead. A route's predators and bandits that have
    none borrow the core pack's."""

    @property
    def layout(self) -> Layout:
        return "battle"


class Ending(Entry, frozen=True, kw_only=True):
    """The end of an adventure."""

    name: str = ""
    """Its heading."""
    result: Literal["win", "loss", "draw"]
    """How it counts."""
    advances: fields.Few | None = None
    """The Advances that each surviving hero earns. By default 2 for a win, and otherwise 1."""
    text: Text = ""
    """The last words."""

    @property
    def earns(self) -> int:
        return (2 if self.result == "win" else 1) if self.advances is None else self.advances
