"""What a marker does before anyone acts: its position and stance in a chase, its steps in a battle."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from solo.model import EXOTIC, HANDY, RARE, USUAL, Action, Content, Option, Spot, Stake
from solo.model.events import Acted
from solo.model.frames import COURSES, Course, Fate, Fight, Marker
from solo.rules.fight import track
from solo.rules.fight.actions.base import MOST_ACTIONS, FightAction, Menu, Need, Turn
from solo.rules.fight.actions.declaring import carry_out, declare, take_stock
from solo.rules.fight.actions.free_attacks import parting_blows
from solo.rules.fight.actions.needs import free, mobile, unshaken
from solo.rules.fight.consequences import (
    STAY,
    STAY_PUT,
    GoFirst,
    Leave,
    Remain,
    TakeStance,
    Wait,
    position_stake,
)
from solo.rules.fight.goals import goes_on
from solo.rules.fight.handling import further_cards, manoeuvre, speed_bonus
from solo.rules.fight.scene import narrate
from solo.rules.table import Beat

IN_A_CHASE: tuple[Menu, ...] = ("chase-move",)
IN_A_BATTLE: tuple[Menu, ...] = ("battle-move",)
BREAK_FREE = Action("break-free", tells=("{who} [try] to break free.", "{who} [fight] to get loose."))


class Push(NamedTuple):
    actions: int = 0
    """How many are declared, the move's own included. A free move is none."""
    last: bool = False
    """The others come before the move."""


class ChangePosition(FightAction[Push]):
    """Roll to gain a card, or two with a raise. It is free, or +2 if it takes an action."""

    verb, words = "change-position", "move ahead go change position sprint"
    heading = "Move, and declare more actions"
    menus, rank, needs = IN_A_CHASE, 10, (mobile,)
    because = "Every card gained brings the goal nearer."
    misses = (
        "{who} [find] no way through.",
        "{who} [gain] nothing.",
        "{who} [look] for an opening, but there <be> none.",
        "{who} [push] hard, to no effect.",
    )
    failing = "No ground gained"

    def options(self, turn: Turn, subject: None) -> Iterable[Option[Push]]:
        most = 0 if turn.who.shaken or turn.who.id in turn.fight.early else MOST_ACTIONS - turn.spent
        return _ways_to_move(self, moving_words(turn.fight, turn.marker), most)

    def stake(self, turn: Turn, target: Push) -> Stake:
        table, fight, marker, actions = turn.table, turn.fight, turn.marker, target.actions
        modifiers = (
            ("action", 2 if actions else 0),
            ("speed", speed_bonus(table, fight, marker)),
            *(turn.taking(actions).penalties if actions else ()),
            ("breaking free", -4 if marker.held_by else 0),
        )
        roll = manoeuvre(table, fight, marker, "manoeuvre", modifiers, 1)
        return position_stake(roll, marker, not actions, further_cards(table, fight, marker))

    def begin(self, turn: Turn, target: Push, stake: Stake) -> None:
        turn.table.report(Acted(turn.who, BREAK_FREE if turn.marker.held_by else self))

    def play(self, turn: Turn, target: Push) -> Beat[object]:
        return self._among_others(turn, target) if target.actions > 1 else super().play(turn, target)

    def _among_others(self, turn: Turn, target: Push) -> Beat[None]:
        turn = replace(turn, limited=True)
        hopeful = replace(turn.taking(target.actions), slack=0 if target.last else 2)
        declared = yield from declare(hopeful, target.actions - 1)
        hurried = turn.taking(1 + len(declared))
        if target.last:
            yield from carry_out(hurried, declared)
            if not still_steers(turn) or turn.who.shaken:
                return
        yield from super().play(turn, Push(1 + len(declared)))
        if not target.last:
            yield from take_stock(turn)
            yield from carry_out(hurried, declared)


def still_steers(turn: Turn) -> bool:
    return turn.who.id == turn.marker.crew[0] and goes_on(turn.table, turn.fight, turn.marker)


def moving_words(fight: Fight, marker: Marker) -> str:
    """What a Change Position would be, for this marker."""
    if marker.held_by:
        return "Break free (-4)"
    if not fight.ground.directed:
        return "Change Position"
    return "Close in" if marker.goal not in track.PURSUED and track.lead(fight, marker) < 0 else "Pull ahead"


@lru_cache(maxsize=32)
def _ways_to_move(move: ChangePosition, doing: str, most_actions: int) -> list[Option[Push]]:
    ways = {
        "free": (", and keep your action" if most_actions else "", Push()),
        "action": (" with everything (+2)", Push(1)),
        "action+1": (" (+2), with one more action declared", Push(2)),
        "action+2": (" (+2), with two more actions declared", Push(3)),
        "after-1": (" (+2), after one other action", Push(2, last=True)),
        "after-2": (" (+2), after two other actions", Push(3, last=True)),
    }
    return [
        move.option(doing + how, push, detail=id_, rarity=EXOTIC if push.actions > 1 else USUAL)
        for id_, (how, push) in ways.items()
        if push.actions <= most_actions
    ]


class DropBack(FightAction[Spot]):
    """Fall back a card or two along a line. It needs no roll."""

    verb, words, heading = "drop-back", "back", "Drop back"
    menus, rank, needs = IN_A_CHASE, 10, (free, mobile)
    because = "It closes the gap without a roll, and keeps the action."

    def options(self, turn: Turn, subject: None) -> Iterable[Option[Spot]]:
        spots = turn.fight.ground.backward(turn.marker.spot)
        return map(self.option, ("Drop back one card", "Drop back two cards"), spots, "12") if spots else ()

    def lacking(self, turn: Turn) -> str:
        return "On a grid, every move is a Change Position"

    def stake(self, turn: Turn, target: Spot) -> Stake:
        return Stake(always=[track.Move(turn.marker, target, "drop-back", True)])

    def begin(self, turn: Turn, target: Spot, stake: Stake) -> None:
        narrate(turn.table, turn.fight, self.verb, turn.who)


class Stay(FightAction[None], like=STAY):
    """Keep to the card that you are on."""

    menus, rank = IN_A_CHASE, 10

    def options(self, turn: Turn, subject: None) -> Iterable[Option[None]]:
        return self.only(STAY_PUT.label)

    def stake(self, turn: Turn, target: None) -> Stake:
        return Stake(always=[Remain(turn.marker, True)])


class SetStance(FightAction[Course]):
    menus, rank = IN_A_CHASE, 20
    needs: tuple[Need, ...] = (free, mobile)
    courses: tuple[Course, ...]

    def options(self, turn: Turn, subject: None) -> Iterable[Option[Course]]:
        marker = turn.marker
        return _courses(self, turn.table.content, marker.stance, bool(marker.ride)) if turn.may_shift else ()

    def lacking(self, turn: Turn) -> str:
        return "The stance is set, and changes once a turn at most"

    def stake(self, turn: Turn, target: Course) -> Stake:
        return Stake(always=[TakeStance(turn.marker, target)])


@lru_cache(maxsize=256)
def _courses(action: SetStance, content: Content, now: Course, riding: bool) -> list[Option[Course]]:
    def label(course: Course) -> str:
        stances = [content.stances[id_] for id_ in COURSES[course]]
        if stances[1:]:
            return " and ".join(it.name for it in stances)
        return next((f"{it.name}: {it.text}" for it in stances), "Go straight: neither Evade nor Hold Steady")

    others = (it for it in action.courses if it != now and (riding or "steady" not in COURSES[it]))
    return [
        action.option(label(it), it, detail=it.partition(":")[2], rarity=EXOTIC if COURSES[it][1:] else HANDY)
        for it in others
    ]


class Evade(SetStance):
    """Weave, so that attacks at you and by you are harder. It is free, or better as an action."""

    verb, heading, prompted = "evade", "Evade", 1
    because = "Evading pays, since the other side is better armed."
    courses = ("evade", "evade:action", "evade:steady", "evade:action+steady")


def able_to_steady(turn: Turn) -> str | None:
    return None if turn.marker.ride else "Hold Steady needs a vehicle or a mount"


class Steady(SetStance):
    """Run level, which suits the shooters on both sides."""

    verb, prompted = "steady", 2
    needs = (free, mobile, able_to_steady)
    because = "Holding Steady helps those aboard to shoot."
    courses = ("steady",)


class Straight(SetStance):
    """Stop Evading or Holding Steady."""

    verb, prompted = "straight", 3
    because = "Neither Evading nor Holding Steady pays just now."
    courses = ("straight",)


class Walk(FightAction[Spot]):
    menus, rank, needs = IN_A_BATTLE, 10, (mobile,)
    way: int
    """1 for towards the nearest opponent, and -1 for away."""

    def options(self, turn: Turn, subject: None) -> Iterable[Option[Spot]]:
        fight, marker = turn.fight, turn.marker
        for steps, how in ((1, "one position"), (2, "two positions, at -2 on actions")):
            to = (marker.spot[0], marker.spot[1] + steps * self.way * track.facing(fight, marker))
            if to in fight.ground.spots:
                rarity = HANDY if self.way < 0 else RARE if steps > track.gap(fight, marker) else USUAL
                yield self.option(f"{self.heading} {how}", to, str(steps), rarity=rarity)

    def lacking(self, turn: Turn) -> str:
        return "There is no more room that way"

    def stake(self, turn: Turn, target: Spot) -> Stake:
        return Stake(always=[*parting_blows(turn), track.Move(turn.marker, target, "walk")])


class Advance(Walk):
    """In a battle, step towards the nearest foe, or run two positions."""

    verb, heading, way = "advance", "Advance", 1
    because = "It brings the foe within reach."


class Retreat(Walk):
    """In a battle, step away from the nearest foe, or run two positions."""

    verb, heading, way, prompted = "retreat", "Retreat", -1, 9
    because = "Distance is worth more here."


def may_give_up(turn: Turn) -> str | None:
    """A hero speaks for the whole party. A foe leaves alone, and only if that sort."""
    if turn.marker.side == "foes":
        return None if turn.marker.temperament == "gives-up" else turn.says("{who} will not give up")
    return None if turn.who.wild_card else "Only a hero speaks for the party"


def _leaving(turn: Turn) -> list[Marker]:
    return [turn.marker] if turn.marker.side == "foes" else turn.fight.side("party")


def out_of_melee(turn: Turn) -> str | None:
    clear = all(track.gap(turn.fight, marker) for marker in _leaving(turn))
    return None if clear else "Nobody can withdraw from a melee"


class GiveUp(FightAction[None]):
    menus, rank = IN_A_BATTLE, 20
    needs: tuple[Need, ...] = (may_give_up,)
    fate: Fate
    together: str
    """Its label for the party."""

    def options(self, turn: Turn, subject: None) -> Iterable[Option[None]]:
        return self.only(self.verb.title() if turn.marker.side == "foes" else self.together, EXOTIC)

    def stake(self, turn: Turn, target: None) -> Stake:
        return Stake(always=[Leave(_leaving(turn), self.fate)])


class Withdraw(GiveUp):
    """Leave a battle, all together, while nobody is in a melee."""

    verb, fate, together, prompted = "withdraw", "withdrew", "Withdraw from the fight, everyone", 10
    needs = (may_give_up, out_of_melee)
    because = "The fight is all but lost, and lives need not be."


class Yield(GiveUp):
    """Give up a battle, and lose it."""

    verb, fate, together = "yield", "yielded", "Yield, everyone"


class ActFirst(FightAction[str]):
    """Have someone act before the move. The move is then a free one, if they are the operator."""

    verb, words, heading = "first", "before", "Act before moving"
    menus, rank = (*IN_A_CHASE, *IN_A_BATTLE), 40
    because = "The shot is easier from here than it will be after the move."

    def options(self, turn: Turn, subject: None) -> Iterable[Option[str]]:
        crew = track.aboard(turn.table, turn.marker) if turn.fight.ground.chase else [turn.who]
        return [
            _first(self, it.id, it.name) for it in crew if not it.shaken and it.id not in turn.fight.early
        ]

    def lacking(self, turn: Turn) -> str:
        return "Nobody is left to act"

    def stake(self, turn: Turn, target: str) -> Stake:
        return Stake(always=[GoFirst(turn.table.world.people[target])])


@lru_cache(maxsize=256)
def _first(action: ActFirst, id_: str, name: str) -> Option[str]:
    return action.option(f"Before moving, act with {name}", id_, id_, rarity=EXOTIC)


class Hold(FightAction[None]):
    """Keep your turn for later in the round."""

    verb = "hold"
    menus, rank, needs = (*IN_A_CHASE, *IN_A_BATTLE), 30, (free, unshaken)
    because = "Whoever crosses the gap gives away the first blow."
    tells = ("{who} [wait] for the moment.", "{who} [hold] back, watching.")

    def options(self, turn: Turn, subject: None) -> Iterable[Option[None]]:
        return self.only("Hold: keep this turn for later in the round", EXOTIC) if turn.may_hold else ()

    def lacking(self, turn: Turn) -> str:
        return "It is too late to Hold this turn"

    def stake(self, turn: Turn, target: None) -> Stake:
        return Stake(always=[Wait(turn.marker)])
