"""Why an option was picked, in a sentence. It gives odds, and never what the story has in store."""

from solo.ai.chances import blows, expected, successes, wins
from solo.ai.fight.temperament import giving_up
from solo.ai.view import View
from solo.model import BENNY_KINDS, Contest, Damage, Option, Roll, Stake
from solo.rules.fight.blows import Hit


def reason_for(view: View, chosen: Option) -> str:
    decision, table = view.decision, view.table
    because = chosen.action.because or "Nothing else on offer looks better."
    markers = table.world.fight.markers if table.world.fight and decision.kind not in BENNY_KINDS else ()
    if any(giving_up(table, marker) for marker in markers if decision.actor.id in marker.crew):
        because = "They are hurt, and have had enough."
    return f"{because} {_odds(view, decision.stake(chosen))}".strip()


def _odds(view: View, stake: Stake) -> str:
    match roll := stake.roll:
        case Roll() if view.decision.kind not in BENNY_KINDS and (hit := stake.find(Hit)):
            tail, damage = successes(roll), hit.damage(view.table)
            wound = expected(tail, (blows(damage)[1], blows(damage, raised=True)[1]))
            return f"It hits {tail[0]:.0%} of the time, and Wounds {wound:.0%}."
        case Roll():
            return f"{roll.trait} succeeds {successes(roll)[0]:.0%} of the time."
        case Contest():
            return f"It wins the roll {wins(roll)[0]:.0%} of the time."
        case Damage():
            return f"It reaches Toughness {blows(roll)[0]:.0%} of the time."
    return ""
