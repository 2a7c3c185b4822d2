"""The story's vocabulary: conditions, text, outcomes and choices."""

from functools import cached_property

from msgspec import field

from solo.model.content import fields
from solo.model.content.fields import (
    Amount,
    Change,
    Counter,
    Days,
    Entry,
    Flag,
    Grade,
    Rolled,
    Situation,
    Tag,
    Template,
)
from solo.model.dice import Die
from solo.model.expressions import roughly


class Needs(Entry, frozen=True, kw_only=True):
    """A condition. Every key that is given must hold. Text in place of the table is short for `that`."""

    that: fields.Condition = ""
    """Such as `water < 2 and not warned`."""
    coin: Amount = 0
    """At least this much coin."""
    items: tuple[fields.ItemId, ...] = ()
    """All of these items. Name one twice to need two."""
    no_items: tuple[fields.ItemId, ...] = ()
    """None of these items."""
    tagged: tuple[Tag, ...] = ()
    """An item with any of these tags."""
    armed: bool | None = None
    """Whether someone in the party carries a weapon."""
    flags: tuple[Flag, ...] = ()
    """All of these flags are set."""
    no_flags: tuple[Flag, ...] = ()
    """None of these flags is set."""
    at_least: dict[Counter, Change] = {}
    """Counters that have reached these values."""
    at_most: dict[Counter, Change] = {}
    """Counters that are no higher than these values."""
    after_days: Days | None = None
    """At least this many days have passed."""
    within_days: Days | None = None
    """No more than this many days have passed."""
    skills: dict[fields.TraitId, Die] = {}
    """Someone on their feet has each skill or attribute at this die or better."""
    edges: tuple[fields.EdgeId, ...] = ()
    """Someone on their feet has each of these Edges."""
    hindrances: tuple[fields.HindranceId, ...] = ()
    """Someone on their feet has each of these Hindrances, at either severity."""
    companions: tuple[fields.Someone, ...] = ()
    """These people are in the party and on their feet."""
    no_companions: tuple[fields.Someone, ...] = ()
    """None of these people is alive in the party."""
    vehicle: bool | fields.VehicleId | None = None
    """A working vehicle: any (`true`), none (`false`), or this one."""
    damaged: bool | None = None
    """Whether one of the party's vehicles has Wounds."""
    systems: tuple[fields.Id, ...] = ()
    """These systems work on one of the party's vehicles."""
    hurt: bool | None = None
    """Whether someone in the party has a Wound."""
    met: tuple[fields.StoryId, ...] = ()
    """The party has been to all of these places and scenes."""
    not_met: tuple[fields.StoryId, ...] = ()
    """The party has been to none of these places and scenes."""
    any_of: "tuple[Needs, ...]" = ()
    """At least one of these conditions holds."""
    reason: str = ""
    """Shown beside a locked choice or route. Without it the game words the reason itself, and hides
    what is locked by flags, counters, companions or the places met, since that could spoil the story."""


class Passage(Entry, frozen=True, kw_only=True):
    """A piece of text that is told only sometimes."""

    text: Template
    """The words."""
    needs: Needs | None = None
    """When they are told."""


Text = Template | tuple[Template | Passage, ...]


class Outcome(Entry, frozen=True, kw_only=True, dict=True):
    """What happens: text, then effects, then `one_of`, then the first case that fits, then `then`."""

    text: Text = ""
    """What the player reads: a string, or a list of strings and passages that are joined."""
    coin: Change | Rolled = 0
    """Coin gained, or lost if negative. It stops at zero."""
    hours: fields.Hours | Rolled = 0
    """Hours that pass."""
    days: Days | Rolled = 0
    """Days that pass, on top of `hours`."""
    set: tuple[Flag, ...] = ()
    """Flags to set."""
    clear: tuple[Flag, ...] = ()
    """Flags to clear."""
    count: dict[Counter, Change | Rolled] = {}
    """Amounts to add to resources, or to counters, which start at zero."""
    set_to: dict[Counter, Change | Rolled] = {}
    """New values for resources or counters."""
    weather: tuple[fields.WeatherId, ...] = ()
    """Weather that sets in, or starts afresh."""
    clear_weather: tuple[fields.WeatherId, ...] = ()
    """Weather that ends now."""
    gain: tuple[fields.ItemId, ...] = ()
    """Items gained."""
    lose: tuple[fields.ItemId, ...] = ()
    """Items lost, if held."""
    steal: tuple[Tag, ...] = ()
    """One item with any of these tags is lost, at random."""
    steal_weapon: bool = False
    """The weapons that people carry are among what `steal` may take."""
    learn: tuple[fields.CircumstanceId, ...] = ()
    """Circumstances that count until the party next arrives somewhere by a route."""
    who: fields.Id = ""
    """Whom `wounds`, `fatigue`, `bennies` and `arm` touch: `all`, `heroes`, `random`, `actor`, or the
    id of a character or part. By default whoever rolled, or everyone if nobody did."""
    wounds: fields.Modifier | Rolled = 0
    """Wounds taken, which may be Soaked, or healed if negative."""
    fatigue: fields.Modifier | Rolled = 0
    """Levels of Fatigue gained, or lifted if negative. Only a journey role's result brings a third."""
    bennies: fields.Modifier | Rolled = 0
    """Bennies that heroes gain, or lose if negative."""
    arm: fields.WeaponId | None = None
    """A weapon gained. Of several people, the one best at its skill takes it."""
    feed: bool = False
    """Ends hunger."""
    rest: bool = False
    """Gives all that a day's rest at a haven does. Add `days` for the time."""
    hire: tuple[fields.Someone, ...] = ()
    """People who join the party."""
    dismiss: tuple[fields.Someone, ...] = ()
    """People who leave it."""
    vehicle: fields.VehicleId | None = None
    """A vehicle that takes the place of the party's main one."""
    escorts: tuple[fields.VehicleId, ...] = ()
    """Vehicles that the party gains besides."""
    lose_vehicles: tuple[fields.VehicleId, ...] = ()
    """Vehicles that the party loses."""
    vehicle_wounds: fields.Modifier | Rolled = 0
    """Wounds to the vehicle that the party rides, or repairs to its main one if negative."""
    advances: fields.Few = 0
    """Advances that each hero spends on the spot. The rival gets as many."""
    rival_hours: Change | Rolled = 0
    """Hours that the rival loses, or gains if negative."""
    one_of: "tuple[Lot, ...]" = ()
    """Branches. One of those whose `needs` hold is played, by weight, and its `then` wins."""
    cases: "tuple[Case, ...]" = ()
    """Branches. The first whose `needs` hold is played, and its `then` wins."""
    draw: tuple[Tag, ...] = ()
    """An encounter with any of these tags comes next, by weight. If none can, `then` serves."""
    then: fields.StoryId | None = None
    """The scene, place or ending that comes next. Without it, play returns to what was interrupted."""

    @cached_property
    def has_sums(self) -> bool:
        """Some number in it hangs on the dice or on the state of the game."""
        harm = self.wounds, self.fatigue, self.bennies, self.vehicle_wounds
        amounts = self.coin, self.days, self.hours, *harm, *self.count.values()
        return bool(self.set_to) or any(isinstance(it, str) for it in amounts)

    @cached_property
    def length(self) -> int:
        """In hours, as far as the pack alone can say."""
        return max(0, round(roughly(self.days) * 24 + roughly(self.hours)))


class Case(Outcome, frozen=True, kw_only=True):
    """One branch of an outcome."""

    needs: Needs | None = None
    """When this branch is taken. Leave it out of the last one for "otherwise"."""


class Lot(Outcome, frozen=True, kw_only=True):
    """One of the things that may happen."""

    weight: fields.Few | fields.Sum = 1
    """How likely it is, against the others."""
    needs: Needs | None = None
    """It can come only while this holds."""


class Results(Entry, frozen=True, kw_only=True):
    """What each result of a roll brings."""

    raise_: Outcome | None = field(default=None, name="raise")
    """On a raise. Without it, `success` serves."""
    success: Outcome | None = None
    """On a success."""
    failure: Outcome | None = None
    """On a failure."""
    critical_failure: Outcome | None = None
    """On a Critical Failure. Without it, `failure` serves."""

    def of(self, grade: Grade) -> Outcome | None:
        if grade in ("raise", "success"):
            return (self.raise_ if grade == "raise" else None) or self.success
        return (self.critical_failure if grade == "critical_failure" else None) or self.failure


class Check(Entry, frozen=True, kw_only=True):
    """The roll that a choice calls for."""

    skill: fields.TraitId
    """The skill or attribute."""
    modifier: fields.Modifier | fields.Sum = 0
    """Added to the roll."""
    who: fields.Someone | None = None
    """The only person who can try. By default the player picks."""
    situations: tuple[Situation, ...] = ()
    """What Edges and Hindrances should know of the roll, such as `wild` or `hearing`."""


class Choice(Outcome, frozen=True, kw_only=True):
    """Something that the party can do. Its own text and effects come first, then its roll."""

    id: fields.Id
    """Names the choice in saves and scripts."""
    label: Template
    """The line in the menu."""
    needs: Needs | None = None
    """Locks the choice unless this holds."""
    tempts: tuple[fields.HindranceId, ...] = ()
    """Each hero who has one of these Hindrances earns a Benny for taking it, the first time."""
    cast: tuple[fields.PartId, ...] = ()
    """Parts that it calls for. It is hidden if nobody fits one."""
    once: bool | None = None
    """It can be taken only once in a game. By default that is so in a hub, unless it leaves."""
    roll: Check | None = None
    """A roll to make."""
    on: Results | None = None
    """What the roll's results bring."""
    choices: "tuple[Choice, ...]" = ()
    """Those that follow it. Its `then` serves those with none."""
    hub: bool = False
    """Its `choices` are offered again after each, until one leaves or none is left."""
    leave: bool = False
    """It ends the hub that it is in."""


class Deadline(Outcome, frozen=True, kw_only=True):
    """What happens, once, when the clock passes `days` and `hours`, which here give the time allowed."""

    hours: fields.Hours = 0
    days: Days = 0


class TokenGrade(Outcome, frozen=True, kw_only=True):
    """What a task brings for so many tokens."""

    tokens: fields.Few
    """The fewest tokens that earn this grade."""
