"""The computer's judgement, at the player's service. Import it late: a first prompt seldom needs it."""

from solo.engine import Game
from solo.model import BENNY_KINDS
from solo.ui.counsel import bennies
from solo.ui.counsel.options import best
from solo.ui.counsel.planner import has_plans, plans

__all__ = ["has_plans", "plans", "suggestion"]


def suggestion(game: Game, keep_stance: bool = False) -> str:
    """The id of the option that Enter takes, or that its plan begins with."""
    decision = game.decision
    assert decision
    if decision.kind in BENNY_KINDS:
        return bennies.weigh(game).better.id
    return plans(game, keep_stance)[0].answers[0] if has_plans(game) else best(game).id
