"""What a marker does before anyone acts: its position and stance in a chase, its steps in a battle."""

from collections.abc import Iterable
from functools import lru_cache

from msgspec.structs import replace

from solo.model import EXOTIC, HANDY, RARE, USUAL, Action, Content, Option, Spot, Stake
from solo.model.events import Acted
from solo.model.frames import COURSES, Course, Fate, Fight, Marker
from solo.rules.fight import track
from solo.rules.fight.actions.base import MOST_ACTIONS, FightAction, Menu, Need, Turn
from solo.rules.fight.actions.declaring import carry_out, declare, take_stock
from solo.rules.fight.actions.needs import free, unshaken
from solo.rules.fight.consequences import STAY, STAY_PUT, Leave, Remain, TakeStance, Wait, position_stake
from solo.rules.fight.handling import manoeuvre, speed_bonus
from solo.rules.fight.scene import narrate
from solo.rules.table import Beat

IN_A_CHASE: tuple[Menu, ...] = ("chase-move",)
IN_A_BATTLE: tuple[Menu, ...] = ("battle-move",)
BREAK_FREE = Action("break-free", tells=("{who} [try] to break free.", "{who} [fight] to get loose."))


class ChangePosition(FightAction[int]):
    """Roll to gain a card, or two with a raise. It is free, or +2 if it takes an action."""

    verb, words = "change-position", "move ahead go change position sprint"
    heading = "Move, and declare more actions"
    menus, rank = IN_A_CHASE, 10
    because = "Every card gained brings the goal nearer."
    misses = (
        "{who} [find] no way through.",
        "{who} [gain] nothing.",
        "{who} [look] for an opening, but there <be> none.",
        "{who} [push] hard, to no effect.",
    )
    failing = "No ground gained"

    def options(self, turn: Turn, subject: None) -> Iterable[Option[int]]:
        """Each one's target is how many actions it takes, its own included."""
        ways = _ways_to_move(self, moving_words(turn.fight, turn.marker))
        return ways[: 1 if turn.who.shaken else 1 + MOST_ACTIONS - turn.spent]

    def stake(self, turn: Turn, target: int) -> Stake:
        table, fight, marker = turn.table, turn.fight, turn.marker
        modifiers = (
            ("action", 2 if target else 0),
            ("speed", speed_bonus(table, fight, marker)),
            *(turn.taking(target).penalties if target else ()),
            ("breaking free", -4 if marker.held_by else 0),
        )
        return position_stake(manoeuvre(table, fight, marker, "manoeuvre", modifiers, 1), marker, not target)

    def begin(self, turn: Turn, target: int, stake: Stake) -> None:
        turn.table.report(Acted(turn.who, BREAK_FREE if turn.marker.held_by else self))

    def play(self, turn: Turn, target: int) -> Beat[object]:
        return self._among_others(turn, target) if target > 1 else super().play(turn, target)

    def _among_others(self, turn: Turn, target: int) -> Beat[None]:
        declared = yield from declare(replace(turn.taking(target), slack=2), target - 1)
        yield from super().play(turn, 1 + len(declared))
        yield from take_stock(turn)
        yield from carry_out(turn.taking(1 + len(declared)), declared)


def moving_words(fight: Fight, marker: Marker) -> str:
    """What a Change Position would be, for this marker."""
    if marker.held_by:
        return "Break free (-4)"
    if not fight.ground.directed:
        return "Change Position"
    return "Close in" if marker.goal not in track.PURSUED and track.lead(fight, marker) < 0 else "Pull ahead"


@lru_cache(maxsize=8)
def _ways_to_move(move: ChangePosition, doing: str) -> list[Option[int]]:
    return [
        move.option(f"{doing}, and keep your action", 0, detail="free"),
        move.option(f"{doing} with everything (+2)", 1, detail="action"),
        move.option(f"{doing} (+2), with one more action declared", 2, detail="action+1", rarity=EXOTIC),
        move.option(f"{doing} (+2), with two more actions declared", 3, detail="action+2", rarity=EXOTIC),
    ]


class DropBack(FightAction[Spot]):
    """Fall back a card or two along a line. It needs no roll."""

    verb, words, heading = "drop-back", "back", "Drop back"
    menus, rank, needs = IN_A_CHASE, 10, (free,)
    because = "It closes the gap without a roll, and keeps the action."

    def options(self, turn: Turn, subject: None) -> Iterable[Option[Spot]]:
        spots = turn.fight.ground.backward(turn.marker.spot)
        return map(self.option, ("Drop back one card", "Drop back two cards"), spots, "12") if spots else ()

    def lacking(self, turn: Turn) -> str:
        return "On a grid, every move is a Change Position"

    def stake(self, turn: Turn, target: Spot) -> Stake:
        return Stake(always=[track.Move(turn.marker, target, "drop-back")])

    def begin(self, turn: Turn, target: Spot, stake: Stake) -> None:
        narrate(turn.table, turn.fight, self.verb, turn.who)


class Stay(FightAction[None], like=STAY):
    """Keep to the card that you are on."""

    menus, rank = IN_A_CHASE, 10

    def options(self, turn: Turn, subject: None) -> Iterable[Option[None]]:
        return self.only(STAY_PUT.label)

    def stake(self, turn: Turn, target: None) -> Stake:
        return Stake(always=[Remain(turn.marker)])


class SetStance(FightAction[Course]):
    menus, rank = IN_A_CHASE, 20
    needs: tuple[Need, ...] = (free,)
    courses: tuple[Course, ...]

    def options(self, turn: Turn, subject: None) -> Iterable[Option[Course]]:
        return _courses(self, turn.table.content, turn.marker.stance) if turn.may_shift else ()

    def lacking(self, turn: Turn) -> str:
        return "The stance is set, and changes once a turn at most"

    def stake(self, turn: Turn, target: Course) -> Stake:
        return Stake(always=[TakeStance(turn.marker, target)])


@lru_cache(maxsize=256)
def _courses(action: SetStance, content: Content, now: Course) -> list[Option[Course]]:
    def label(course: Course) -> str:
        stances = (content.stances[id_] for id_ in COURSES[course])
        return next((f"{it.name}: {it.text}" for it in stances), "Go straight: neither Evade nor Hold Steady")

    others = (course for course in action.courses if course != now)
    return [action.option(label(it), it, detail=it.partition(":")[2], rarity=HANDY) for it in others]


class Evade(SetStance):
    """Weave, so that attacks at you and by you are harder. It is free, or better as an action."""

    verb, heading, prompted = "evade", "Evade", 1
    because = "Evading pays, since the other side is better armed."
    courses = ("evade", "evade:action")


def able_to_steady(turn: Turn) -> str | None:
    return None if turn.marker.ride else "Hold Steady needs a vehicle or a mount"


class Steady(SetStance):
    """Run level, which suits the shooters on both sides."""

    verb, prompted = "steady", 2
    needs = (free, able_to_steady)
    because = "Holding Steady helps those aboard to shoot."
    courses = ("steady",)


class Straight(SetStance):
    """Stop Evading or Holding Steady."""

    verb, prompted = "straight", 3
    because = "Neither Evading nor Holding Steady pays just now."
    courses = ("straight",)


class Walk(FightAction[Spot]):
    menus, rank = IN_A_BATTLE, 10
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
        return Stake(always=[track.Move(turn.marker, target, "walk")])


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
        return None if turn.marker.temperament == "gives-up" else f"{turn.who.name} will not give up"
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


class Yield(GiveUp):
    """Give up a battle, and lose it."""

    verb, fate, together = "yield", "yielded", "Yield, everyone"


class Hold(FightAction[None]):
    """Keep your turn for later in the round."""

    verb = "hold"
    menus, rank, needs = (*IN_A_CHASE, *IN_A_BATTLE), 30, (free, unshaken)
    tells = ("{who} [wait] for the moment.", "{who} [hold] back, watching.")

    def options(self, turn: Turn, subject: None) -> Iterable[Option[None]]:
        return self.only("Hold: keep this turn for later in the round", EXOTIC) if turn.may_hold else ()

    def lacking(self, turn: Turn) -> str:
        return "It is too late to Hold this turn"

    def stake(self, turn: Turn, target: None) -> Stake:
        return Stake(always=[Wait(turn.marker)])
