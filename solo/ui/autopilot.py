"""Which decisions the player is spared, and how they are answered."""

from typing import TYPE_CHECKING, Literal

from solo.engine import Game
from solo.model import BENNY_KINDS, Decision, Fight, Leg, Result, TaskAttempt
from solo.saves import Setup
from solo.ui.deputy import Deputy, Ruling
from solo.ui.orders import futile, likeliest, ordered, trifling
from solo.ui.preferences import Preferences

if TYPE_CHECKING:
    from solo.ai import Advice

Who = Literal["player", "routine", "orders", "deputy", "computer", "foe"]

THROWN = ("die", "card")
"""Kinds of decision that are really the player's own dice and cards."""
FOR_THE_PARTY = (
    "place", "choice", "approach", "roles", "role", "boost", "setback", "interlude", "leader", "driver",
)  # fmt: skip
MOST_REASONS = 4


def scene_of(game: Game) -> str | None:
    """The chase, battle, task or leg that is under way."""
    top = game.world.top
    return top.scene if isinstance(top, Fight | TaskAttempt) else top.route if isinstance(top, Leg) else None


class Autopilot:
    def __init__(self, preferences: Preferences, for_a_person: bool = False) -> None:
        """A program is spared less than a person is, since it counts on the decisions that it gets."""
        self.preferences = preferences
        self.deputy = Deputy(preferences) if for_a_person else None
        self.ruling: Ruling | None = None
        """The deputy's, on the last decision that `who_answers` gave to it."""
        self.scene: str | None = None
        """The scene that has been handed over."""
        self.everything = False

    def take_back(self) -> bool:
        """End the handing over of a scene or the whole game. Says whether there was one."""
        handed = bool(self.scene or self.everything)
        self.scene, self.everything = None, False
        return handed

    def who_answers(self, game: Game, decision: Decision, setup: Setup) -> Who:
        preferences = self.preferences
        if decision.kind in THROWN:
            return "player"
        if decision.side == "foes" and setup.side == "party":
            return "foe"
        if decision.side == "party" and setup.side == "foes" and game.world.fight:
            return "foe"
        if self.scene != scene_of(game):
            self.scene = None
        if self.scene or self.everything or (preferences.auto_bennies and decision.kind in BENNY_KINDS):
            return "computer"
        order = "usual" if decision.kind in FOR_THE_PARTY else preferences.order_of(decision.actor)
        if order == "auto":
            return "player" if self.deputy and _would_withdraw(game, decision, setup) else "computer"
        if (chosen := ordered(game, decision, order)) and not (
            self.deputy and futile(game, decision, chosen)
        ):
            return "orders"
        if self.deputy:
            self.ruling = self.deputy.persists(game, decision)
            if not (self.ruling or preferences.ask_everything):
                self.ruling = self.deputy.rule(game, decision)
            return "deputy" if self.ruling else "player"
        routine = decision.routine and decision.default
        if not preferences.ask_everything and (routine or trifling(game, decision)):
            return "routine"
        # Whoever acts on orders also judges whether their own miss is worth a Benny.
        missed = isinstance(decision.about, Result) and decision.about.roll.purpose in ("attack", "test")
        on_orders = order not in ("usual", "ask")
        return "computer" if on_orders and (missed or decision.kind == "reroll-damage") else "player"

    def answer(self, game: Game, decision: Decision, setup: Setup, who: Who) -> str:
        if who == "deputy" and self.ruling:
            return self.ruling.option
        if who == "routine" and (usual := likeliest(game, decision)):
            return usual
        if who == "orders" and (chosen := ordered(game, decision, self.preferences.order_of(decision.actor))):
            return chosen.id
        advice = advise(game, setup.foe_ai if who == "foe" else "search", setup.seed)
        chosen = decision.find(advice.option)
        if who == "foe" and chosen and not chosen.action.idle:
            told = f"{decision.actor.name}: {chosen.label}. {advice.reason}"
            earlier = [reason for reason in self.preferences.reasons if reason != told]
            self.preferences.reasons = [*earlier, told][-MOST_REASONS:]
        return advice.option


def _would_withdraw(game: Game, decision: Decision, setup: Setup) -> bool:
    """That is for the whole party, and not for one hero who has been handed over."""
    leaving = decision.find("withdraw")
    return leaving is not None and advise(game, "search", setup.seed).option == leaving.id


def advise(game: Game, name: str, seed: int) -> "Advice":
    from solo.ai import NAMES, View, player  # Late, since a first prompt seldom needs it.

    return player(name if name in NAMES else "search", seed).advise(View(game))
