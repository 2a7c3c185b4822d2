"""What an action in a fight is, and how those on offer are gathered."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache
from itertools import groupby
from typing import Any, ClassVar, Generic, Literal, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from solo.model import USUAL, Action, Barred, Fight, Marker, Option, Penalties, Person, Stake, counted
from solo.model.events import Acted
from solo.model.names import clause, says, the
from solo.rules.core.rolling import resolve
from solo.rules.fight.scene import narrate
from solo.rules.fight.track import gap, nearest
from solo.rules.table import Beat, Table

T = TypeVar("T")

MOST_ACTIONS = 3
RUNNING = -2

Menu = Literal["chase-move", "battle-move", "action", "whole-turn"]
"""Where an action is offered. Only those under `action` can be declared several at a time."""


class Turn(Struct, gc=False):
    """Who is to act, and how their turn stands."""

    table: Table
    fight: Fight
    marker: Marker
    who: Person
    spent: int = 0
    """The actions that went on Evading."""
    running: bool = False
    untouched: bool = False
    """They have yet to move or act."""
    may_hold: bool = False
    may_shift: bool = False
    """To another stance."""
    may_wait: bool = False
    """For the rest of the crew."""
    slack: int = 0
    """How many cards the marker hopes to have moved, by the time of an action that is being declared."""
    attacks: int = 0
    """Those made so far."""
    limited: bool = False
    """The turn's one limited action has been taken, or is kept for the move."""
    free: bool = False
    """It is no turn at all, but a free attack."""
    penalties: Penalties = ()
    actions: Sequence[Option] = ()
    """Those on offer, once that is known."""

    def haste(self, actions: int) -> int:
        """The Multi-Action penalty."""
        return self.table.content.rules.multi_action * max(0, self.spent + actions - 1)

    def taking(self, actions: int) -> "Turn":
        """With the penalties for so many actions."""
        several = ("multi-action", self.haste(actions))
        if not self.running:
            return replace(self, penalties=(several,))
        running = min(0, RUNNING + self.table.sheet(self.who).effects.total("running"))
        return replace(self, penalties=(several, ("running", running)))

    def stake(self, chosen: Option) -> Stake:
        assert isinstance(chosen.action, FightAction)
        return chosen.action.stake(self, chosen.target)

    def play(self, chosen: Option) -> Beat[object]:
        assert isinstance(chosen.action, FightAction)
        return chosen.action.play(self, chosen.target)

    def barred(self, later: str | None = None) -> list[Barred]:
        """Why each action is not on offer. `later` is the reason for those that soon will be."""
        return barred(replace(self, slack=0), "action", self.unable or later)

    @property
    def unable(self) -> str | None:
        """Why they can take no actions, if so."""
        if self.who.running and self.table.sheet(self.who).helpless:
            return self.says("{who} [be] helpless")
        return self.says("{who} [be] Shaken") if self.who.shaken else None

    def says(self, wording: str, about: Marker | None = None) -> str:
        """A sentence about whoever is to act, or `about` a marker."""
        return says(self.table.content, (about or self.who).name, wording)

    def cards_to(self, other: Marker) -> int:
        return self.fight.ground.distance(self.marker.spot, other.spot) - self.slack

    def rivals(self, reach: int) -> list[Marker]:
        """Those within so many cards."""
        marker, distance, rivals = self.marker, self.fight.ground.distance, []
        for it in self.fight.markers:
            if it.side != marker.side and not it.out and distance(marker.spot, it.spot) <= reach + self.slack:
                rivals.append(it)
        return rivals

    @property
    def apart(self) -> str:
        fight, marker = self.fight, self.marker
        if not (other := nearest(fight, marker)):
            return "no opponent is left"
        content, far = self.table.content, counted(gap(fight, marker), fight.ground.unit)
        return clause(
            content, other.name, "{who} [be] {far} from {us}", far=far, us=the(content, marker.name)
        )


Need = Callable[[Turn], str | None]
"""Gives the reason why not, or None if it is met."""


class FightAction(Action, Generic[T]):
    """A subclass that sets `verb` is in the game. Its docstring is what `rules` says of it.

    `T` is the type of its options' targets.
    """

    known: ClassVar[tuple["FightAction[Any]", ...]] = ()
    menus: tuple[Menu, ...] = ("action",)
    rank = 0
    """Its place in the menu. Neighbours that share `subjects` are listed subject by subject."""
    needs: tuple[Need, ...] = ()
    repeats = False
    """It can be declared more than once at the same target."""

    def __init_subclass__(cls, like: Action | None = None) -> None:
        """It takes its verb and words from the action that it is `like`."""
        for name, value in vars(like).items() if like else ():
            setattr(cls, name, vars(cls).get(name, value))
        if "verb" in vars(cls):
            FightAction.known += (cls(),)

    def __init__(self) -> None:
        """The words are the class's."""

    def subjects(self, turn: Turn) -> Iterable[Any]:
        """What its options are made from: rivals, weapons, friends."""
        return (None,)

    def options(self, turn: Turn, subject: Any) -> Iterable[Option[T]]:
        raise NotImplementedError

    @cache  # noqa: B019 (actions last as long as the program)
    def only(self, label: str, rarity: int = USUAL) -> Sequence[Option[None]]:
        """For an action with one option and no target."""
        return (self.option(label, rarity=rarity),)

    def stake(self, turn: Turn, target: T) -> Stake:
        raise NotImplementedError

    def lacking(self, turn: Turn) -> str:
        """Why it has no options, though its needs are met."""
        return "It is not possible just now"

    def why_not(self, turn: Turn) -> str:
        return next(filter(None, (need(turn) for need in self.needs)), None) or self.lacking(turn)

    def play(self, turn: Turn, target: T) -> Beat[object]:
        stake = self.stake(turn, target)
        stake.action = self
        self.begin(turn, target, stake)
        return resolve(turn.table, stake)

    def begin(self, turn: Turn, target: T, stake: Stake) -> None:
        """All that comes before the dice."""
        if self.tells:
            name = target.name if isinstance(target, Marker | Person) else ""
            turn.table.report(Acted(turn.who, self, name))
            if name:
                narrate(turn.table, turn.fight, self.moment, turn.who, name)


@lru_cache(maxsize=256)
def _listed(known: tuple[Any, ...], menu: Menu) -> tuple[list[Any], list[Need], dict[Any, list[Any]]]:
    """A menu's actions in order, all that they need, and their ranks for each set of unmet needs so far."""
    listed = sorted((action for action in known if menu in action.menus), key=lambda action: action.rank)
    return listed, list(dict.fromkeys(need for action in listed for need in action.needs)), {}


def _ranks(listed: list[FightAction[Any]], unmet: tuple[Need, ...]) -> list[tuple[Any, list[Any]]]:
    """Each rank's `subjects`, and the `options` of those of its actions that need nothing `unmet`."""
    able = (action for action in listed if set(unmet).isdisjoint(action.needs))
    ranks = [list(alike) for _, alike in groupby(able, lambda action: (action.rank, type(action).subjects))]
    return [(alike[0].subjects, [action.options for action in alike]) for alike in ranks]


def offered(turn: Turn, menu: Menu = "action", just: Action | None = None) -> list[Option]:
    listed, needs, ranks = _listed((just,) if just else FightAction.known, menu)
    unmet: tuple[Need, ...] = ()
    for need in needs:
        if need(turn):
            unmet += (need,)
    options: list[Option] = []
    for subjects, alike in ranks.get(unmet) or ranks.setdefault(unmet, _ranks(listed, unmet)):
        for subject in subjects(turn):
            for options_of in alike:
                options += options_of(turn, subject)
    return options


def barred(turn: Turn, menu: Menu = "action", otherwise: str | None = None) -> list[Barred]:
    """Why each action is not on offer. `otherwise` is the reason for those that nothing else bars."""
    possible = {chosen.action for chosen in offered(turn, menu)}
    actions = _listed(FightAction.known, menu)[0]
    reasons = ((action, otherwise if action in possible else action.why_not(turn)) for action in actions)
    return [Barred(action, action.verb.replace("-", " ").capitalize(), why) for action, why in reasons if why]
