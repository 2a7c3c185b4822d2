"""What goes without saying: standing orders, likely answers, and questions that are not worth putting."""

from collections.abc import Iterator

from solo.engine import Game
from solo.model import HANDY, USUAL, Contest, Damage, DamageTotal, Decision, Option, Order, Result, Roll
from solo.model.frames import Fight, TaskAttempt
from solo.model.people import Person
from solo.odds.damage import blow_odds, damage_odds
from solo.odds.traits import contest_odds, trait_odds
from solo.rules.core.support import Help
from solo.rules.fight.actions import Turn
from solo.rules.fight.actions.weapons import arsenal, shots_left, weapon_of
from solo.rules.fight.blows import Hit
from solo.rules.fight.consequences import Escape
from solo.rules.fight.scene import scene_of
from solo.rules.fight.track import HUNTING, aboard, operator
from solo.rules.task.tokens import Tokens
from solo.ui.preferences import Preferences

WORTH_A_SHOT = 0.15
"""The chance of doing anything at which an attack is a better default than Support."""
HOPELESS = 0.05
LONG_ODDS = 0.5


def ordered(game: Game, decision: Decision, order: Order) -> Option | None:
    """What a standing order calls for. No order passes up a chance to Flee or to roll for tokens."""
    if decision.kind == "test-effect" and order == "test":
        return decision.find(decision.default or "")
    fitting = [chosen for chosen in decision.options if chosen.action.order == order]
    acting = fitting and decision.kind in ("action", "task")
    if not acting or _first(decision, Escape) or _first(decision, Tokens):
        return None
    if order in ("shoot", "test"):
        plain = [chosen for chosen in fitting if not chosen.minor] or (fitting if order == "test" else [])
        return max(plain, key=lambda chosen: _prospects(game, decision, chosen), default=None)
    return next((chosen for chosen in fitting if chosen.id == decision.default), fitting[0])


def futile(game: Game, decision: Decision, chosen: Option) -> bool:
    """An attack or Test that has next to no chance of doing anything."""
    return chosen.action.order in ("shoot", "test") and _prospects(game, decision, chosen)[0] < 2 * HOPELESS


def lapsed(game: Game, preferences: Preferences) -> Iterator[tuple[Person, str]]:
    """Those whose standing orders no longer make sense, each with the reason."""
    world, fight = game.world, game.world.fight
    for who in world.members:
        order = preferences.order_of(who)
        marker = next((it for it in fight.markers if who.id in it.crew), None) if fight else None
        if who.id in preferences.for_now and not isinstance(world.top, Fight | TaskAttempt):
            yield who, "that scene is over"
        elif not fight or not marker or not fight.round or marker.out:
            continue
        elif order in ("support", "wait") and who.id == marker.crew[0] and not fight.ground.chase:
            yield who, "it has come to blows"
        elif (
            order == "shoot" and fight.ground.chase and _is_out_of_shots(Turn(game.table, fight, marker, who))
        ):
            yield who, "there are no shots left"


def _is_out_of_shots(turn: Turn) -> bool:
    guns = [id_ for id_ in arsenal(turn) if weapon_of(turn, id_).range]
    return bool(guns) and not any(shots_left(turn, id_) for id_ in guns)


def keeps_stance(game: Game, preferences: Preferences) -> bool:
    """The crew hold fire; or the player has set the stance, and there is a weapon for it to matter to."""
    fight, decision, table = game.world.fight, game.decision, game.table
    if not fight or not decision or decision.kind != "turn":
        return False
    marker = fight.marker_of(decision.actor.id)
    concerned = [marker] if marker.stance == "steady" else fight.opponents(marker)
    turns = (Turn(table, fight, it, who) for it in concerned for who in aboard(table, it))
    armed = marker.stance == "straight" or any(any(arsenal(turn)) for turn in turns)
    holds_fire = preferences.may_attack is False and marker.stance != "steady"
    return holds_fire or (marker.id in preferences.own_stance and armed)


def _first(decision: Decision, kind: type[Escape | Tokens]) -> Option | None:
    return next((chosen for chosen, _ in decision.leading_to(kind, USUAL)), None)


def helping(game: Game, decision: Decision) -> str | None:
    """The id of a passenger's Support for the operator."""
    fight = game.world.fight
    if not fight or decision.kind != "action" or not fight.ground.chase:
        return None
    driver = operator(game.table, fight.marker_of(decision.actor.id))
    return next((chosen.id for chosen, it in decision.leading_to(Help, HANDY) if it.friend is driver), None)


def likeliest(game: Game, decision: Decision) -> str | None:
    """The rules' default, or else an action so plainly called for that Enter may take it."""
    if decision.default or decision.kind != "action":
        return decision.default
    if fleeing := _first(decision, Escape):
        return fleeing.id
    main = [chosen for chosen in decision.options if not chosen.minor]
    if any(not chosen.action.order and decision.stake(chosen).roll for chosen in main):
        return None
    attack, support = ordered(game, decision, "shoot"), helping(game, decision)
    otherwise = support or any(chosen.action.order == "test" for chosen in main)
    if attack and (not otherwise or _prospects(game, decision, attack)[0] >= WORTH_A_SHOT):
        return attack.id
    return support


def trifling(game: Game, decision: Decision) -> bool:
    """A long shot, by a side that has no need to win by fighting. Nothing in the last round is."""
    fight = game.world.fight
    if not fight or not fight.ground.chase or decision.kind not in ("action", "reroll", "reroll-damage"):
        return False
    if (
        fight.marker_of(decision.actor.id).goal in HUNTING
        or fight.round == scene_of(game.table, fight).rounds
    ):
        return False
    if decision.kind == "action":
        only_attacks = all(it.action.order in ("shoot", "wait") for it in decision.options if not it.minor)
        attack = ordered(game, decision, "shoot") if only_attacks else None
        return bool(attack and helping(game, decision) and _prospects(game, decision, attack)[0] < HOPELESS)
    again, about = decision.stake(decision.options[1]).roll, decision.about
    if isinstance(again, Damage) and isinstance(about, DamageTotal):
        return about.total >= again.target or damage_odds(again, 1).shaken < LONG_ODDS
    paid_for = not any(chosen.action.bennies == 0 for chosen in decision.options)
    missed = isinstance(about, Result) and about.roll.purpose in ("attack", "test")
    return paid_for and missed and isinstance(again, Roll) and trait_odds(again).success < LONG_ODDS


def _prospects(game: Game, decision: Decision, chosen: Option) -> tuple[float, float]:
    """The chances of an attack or a Test doing something, and of its doing more."""
    stake = decision.stake(chosen)
    if isinstance(stake.roll, Roll) and (hit := stake.find(Hit)):
        odds = blow_odds(hit.damage(game.table), *trait_odds(stake.roll)[:2])
        return float(odds.shaken), float(odds.wounds[0])
    win, raise_ = contest_odds(stake.roll) if isinstance(stake.roll, Contest) else (0, 0)
    return float(win), float(raise_)
