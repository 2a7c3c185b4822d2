"""What goes without saying: standing orders, likely answers, and questions that are not worth putting."""

from solo.engine import Game
from solo.model.decisions import DamageTotal, Decision, Option
from solo.model.rolls import Attack, Contest, Damage, Result, Roll
from solo.odds.damage import attack_odds, damage_odds
from solo.odds.traits import contest_odds, trait_odds
from solo.ui.preferences import Order

ORDER_FOR: dict[str, Order] = {
    "shoot": "shoot", "strike": "shoot", "test": "test", "support": "support", "pass": "wait",
}  # fmt: skip
"""The order that goes on doing what an option's verb does."""
WORTH_A_SHOT = 0.15
"""The chance of doing anything at which an attack is a better default than Support."""
HOPELESS = 0.05
LONG_ODDS = 0.5


def ordered(decision: Decision, order: Order) -> Option | None:
    """What a standing order calls for. No order passes up a chance to Flee or to roll for tokens."""
    options = decision.options
    if decision.kind == "test-effect" and order == "test":
        return decision.find(decision.default or "")
    if decision.kind not in ("action", "task") or any(chosen.verb in ("flee", "roll") for chosen in options):
        return None
    fitting = [chosen for chosen in options if ORDER_FOR.get(chosen.verb) == order]
    if order in ("shoot", "test"):
        plain = [chosen for chosen in fitting if not chosen.minor] or fitting * (order == "test")
        return max(plain, key=lambda chosen: _prospects(decision, chosen), default=None)
    return next((chosen for chosen in fitting if chosen.id == decision.default), next(iter(fitting), None))


def helping(game: Game, decision: Decision) -> str | None:
    """The id of a passenger's Support for the operator."""
    fight = game.world.fight
    if not fight or decision.kind != "action" or fight.layout == "battle":
        return None
    operator = fight.marker_of(decision.actor.id).crew[0]
    return next((it.id for it in decision.options if (it.verb, it.target) == ("support", operator)), None)


def likeliest(game: Game, decision: Decision) -> str | None:
    """The rules' default, or else an action so plainly called for that Enter may take it."""
    verbs = _verbs(decision)
    if decision.default or decision.kind != "action":
        return decision.default
    if "flee" in verbs:
        return "flee"
    if verbs & {"roll", "force", "board"}:
        return None
    attack, support = ordered(decision, "shoot"), helping(game, decision)
    if attack and (_prospects(decision, attack)[0] >= WORTH_A_SHOT or not (support or "test" in verbs)):
        return attack.id
    return support


def trifling(game: Game, decision: Decision) -> bool:
    """A long shot, by a side that has no need to win by fighting. Nothing in the last round is."""
    fight = game.world.fight
    if not fight or fight.layout == "battle" or decision.kind not in ("action", "reroll", "reroll-damage"):
        return False
    fighting = fight.marker_of(decision.actor.id).goal in ("stop", "defeat")
    if fighting or fight.round == game.content.chases[fight.scene].rounds:
        return False
    if decision.kind == "action":
        attack = ordered(decision, "shoot") if _verbs(decision) <= {"shoot", "strike", "pass"} else None
        return bool(attack and helping(game, decision) and _prospects(decision, attack)[0] < HOPELESS)
    again, about = decision.stake(decision.options[1]), decision.about
    if isinstance(again, Damage) and isinstance(about, DamageTotal):
        return about.total >= again.target or damage_odds(again, 1).shaken < LONG_ODDS
    paid_for = not any(chosen.detail == "free" for chosen in decision.options)
    missed = isinstance(about, Result) and about.roll.purpose in ("attack", "test")
    return paid_for and missed and isinstance(again, Roll) and trait_odds(again).success < LONG_ODDS


def _verbs(decision: Decision) -> set[str]:
    return {chosen.verb for chosen in decision.options if not chosen.minor}


def _prospects(decision: Decision, chosen: Option) -> tuple[float, float]:
    """The chances of an attack or a Test doing something, and of its doing more."""
    stake = decision.stake(chosen)
    if isinstance(stake, Attack):
        odds = attack_odds(stake)
        return float(odds.shaken), float(odds.wounds[0])
    win, raise_ = contest_odds(stake) if isinstance(stake, Contest) else (0, 0)
    return float(win), float(raise_)
