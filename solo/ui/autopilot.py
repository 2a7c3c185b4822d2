"""Which decisions the player is spared, and how they are answered."""

from typing import TYPE_CHECKING, Literal

from solo.engine import Game
from solo.model.decisions import BENNY_KINDS, Decision, Option
from solo.model.frames import Effort, Fight, Leg
from solo.model.rolls import Attack, Result
from solo.saves import Setup
from solo.ui.preferences import Order, Preferences

if TYPE_CHECKING:
    from solo.ai import Advice

Who = Literal["player", "routine", "orders", "computer", "foe"]

THROWN = ("die", "card")
"""Kinds of decision that are really the player's own dice and cards."""
FOR_THE_PARTY = (
    "place", "choice", "approach", "roles", "role", "boost", "setback", "interlude", "leader", "driver",
)  # fmt: skip
MOST_REASONS = 4
WORTH_A_SHOT = 0.15
"""The chances of Shaking and of Wounding, added, at which an attack is better than Support."""


def scene_of(game: Game) -> str | None:
    """The chase, battle, task or leg that is under way."""
    top = game.world.stack[-1] if game.world.stack else None
    return top.scene if isinstance(top, Fight | Effort) else top.route if isinstance(top, Leg) else None


class Autopilot:
    def __init__(self, preferences: Preferences) -> None:
        self.preferences = preferences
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
        order = "ask" if decision.kind in FOR_THE_PARTY else preferences.order_of(decision.actor)
        if order == "auto":
            return "computer"
        if ordered(decision, order):
            return "orders"
        if decision.routine and decision.default and not preferences.ask_everything:
            return "routine"
        # Whoever acts on orders also judges whether their own miss is worth a Benny.
        missed = isinstance(decision.about, Result) and decision.about.roll.purpose == "attack"
        return "computer" if order != "ask" and (missed or decision.kind == "reroll-damage") else "player"

    def answer(self, game: Game, decision: Decision, setup: Setup, who: Who) -> str:
        if who == "routine" and decision.default:
            return decision.default
        if who == "orders" and (chosen := ordered(decision, self.preferences.order_of(decision.actor))):
            return chosen.id
        advice = advise(game, setup.foe_ai if who == "foe" else "search", setup.seed)
        chosen = decision.find(advice.option)
        if who == "foe" and chosen and chosen.verb not in ("keep", "pass"):
            told = f"{decision.actor.name}: {chosen.label}. {advice.reason}"
            self.preferences.reasons = [*self.preferences.reasons, told][-MOST_REASONS:]
        return advice.option


def advise(game: Game, name: str, seed: int) -> "Advice":
    from solo.ai import NAMES, View, player  # Late, since a first prompt seldom needs it.

    return player(name if name in NAMES else "search", seed).advise(View(game))


def ordered(decision: Decision, order: Order) -> Option | None:
    """What a standing order calls for. No order passes up a chance to Flee or to roll for tokens."""
    options = decision.options
    if decision.kind not in ("action", "task") or any(chosen.verb in ("flee", "roll") for chosen in options):
        return None
    helps = [chosen for chosen in options if chosen.verb == "support"]
    attacks = [chosen for chosen in options if chosen.verb in ("shoot", "strike") and not chosen.minor]
    if order == "shoot" and attacks:
        return max(attacks, key=lambda chosen: _harm(decision, chosen))
    if order == "support" and helps:
        return next((chosen for chosen in helps if chosen.id == decision.default), helps[0])
    return decision.find("pass") if order == "wait" else None


def helping(game: Game, decision: Decision) -> str | None:
    """The id of a passenger's Support for the operator."""
    fight = game.world.fight
    if not fight or decision.kind != "action" or fight.layout == "battle":
        return None
    operator = fight.marker_of(decision.actor.id).crew[0]
    return next((it.id for it in decision.options if (it.verb, it.target) == ("support", operator)), None)


def likeliest(game: Game, decision: Decision) -> str | None:
    """The rules' default, or else an action so plainly called for that Enter may take it."""
    verbs = {chosen.verb for chosen in decision.options if not chosen.minor}
    if decision.default or decision.kind != "action" or verbs & {"roll", "force", "board"}:
        return decision.default
    if "flee" in verbs:
        return "flee"
    attack, support = ordered(decision, "shoot"), helping(game, decision)
    if attack and (_harm(decision, attack) >= WORTH_A_SHOT or not (support or "test" in verbs)):
        return attack.id
    return support


def _harm(decision: Decision, chosen: Option) -> float:
    from solo.odds.damage import attack_odds

    stake = decision.stake(chosen)
    odds = attack_odds(stake) if isinstance(stake, Attack) else None
    return float(odds.shaken + odds.wounds[0]) if odds else 0
