"""Which options are worth a player's thought."""

from solo.ai import View
from solo.ai.fight.prices import WASTED
from solo.ai.players.heuristic import Heuristic
from solo.ai.rating import Rated, best_of
from solo.engine import Game
from solo.model import HANDY, Decision, Option
from solo.rules.fight.actions.whole_turn import Aim
from solo.rules.fight.consequences import Escape
from solo.rules.fight.scene import lasting_out_wins, scene_of
from solo.rules.fight.track import HUNTING
from solo.rules.task.tokens import Tokens
from solo.ui.orders import futile

ADVISER = Heuristic(0)
"""Its worths are shares of winning the scene."""
WEIGHTY = 0.08
CLOSE = 0.8
"""The share of the best option's worth at which another is its rival."""
CLOSE_ON_A_CLUB = 0.06


def needless(game: Game, decision: Decision, chosen: Option) -> bool:
    """Fleeing, where lasting out wins just the same; or a wild shot, where fighting is not the way to win."""
    fight = game.world.fight
    if fight and chosen.action.order == "shoot" and fight.marker_of(decision.actor.id).goal not in HUNTING:
        return futile(game, decision, chosen)
    if not fight or decision.side != "party" or not lasting_out_wins(scene_of(game.table, fight)):
        return False
    return bool(decision.stake(chosen).find(Escape))


def rated(game: Game) -> list[Rated]:
    """The plain ones, and Aim in place of a hopeless shot. The rest would bring further questions."""
    view = View(game)
    everything = ADVISER.rate(view)
    hopeless = any(rating is WASTED for _, rating in everything)
    plain = [it for it in everything if it[0].rarity <= HANDY or (hopeless and isinstance(it[0].action, Aim))]
    everything = plain or everything
    return [it for it in everything if not needless(game, view.decision, it[0])] or everything


def best(game: Game) -> Option:
    return best_of(rated(game))[0]


def obvious(game: Game) -> Option | None:
    """The best option, unless something of another sort is about as good, and it matters which."""
    options, decision = rated(game), View(game).decision
    first, rating = best_of(options)
    rival = max((other.total for it, other in options if it.action is not first.action), default=None)
    if rival is None:
        return first
    if risky := [it for it, tokens in decision.leading_to(Tokens) if tokens.fatal]:
        rolling = next((other.total for it, other in options if it in risky), 0.0)
        safe = max(other.total for it, other in options if it not in risky)
        matters = max(abs(rolling), abs(safe)) > CLOSE_ON_A_CLUB / 3
        return None if matters and abs(rolling - safe) < CLOSE_ON_A_CLUB else first
    in_a_task = decision.kind == "task"
    return None if not in_a_task and rating.total >= WEIGHTY and rival >= CLOSE * rating.total else first
