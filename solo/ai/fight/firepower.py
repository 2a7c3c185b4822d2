"""What a marker and its nearest foe can do to each other in a turn, and what it is worth to do that first."""

from solo.ai.chances import expected, hit_worths, successes
from solo.ai.fight.harm import knockout
from solo.ai.fight.judge import FightJudge
from solo.base.cards import is_club
from solo.model import USUAL, Marker, Roll
from solo.rules.fight import track
from solo.rules.fight.actions.aiming import Shot
from solo.rules.fight.actions.base import Turn, offered
from solo.rules.fight.blows import Hit

MOST_WEIGHED = 4
"""Of a crew."""
ALL_OUT = 3
"""What a turn does with several actions and Bennies, against one plain attack."""


def firepower(judge: FightJudge) -> float:
    """The share of its nearest foe that a turn can be expected to put out."""
    foe = track.nearest(judge.fight, judge.marker)
    return _harm(judge, judge.marker, foe) / knockout(judge.fight, foe) if foe else 0.0


def drawing_again(judge: FightJudge) -> float:
    """For a higher Action Card: whoever strikes first may spare themselves the reply."""
    table, fight, marker = judge.table, judge.fight, judge.marker
    foe = track.nearest(fight, marker)
    if not foe or (to_beat := track.operator(table, foe).card or 0) < (judge.who.card or 0):
        return 0.0
    better = sum(card > to_beat and not (fight.ground.chase and is_club(card)) for card in fight.deck.left)
    ours = _harm(judge, marker, foe)
    theirs = ours and _harm(judge, foe, marker) / len(fight.side(marker.side))  # They may pick on another.
    swing = ours * theirs * (judge.care / knockout(fight, foe) + 1 / knockout(fight, marker))
    return swing * better / max(1, len(fight.deck.left))


def _harm(judge: FightJudge, marker: Marker, target: Marker) -> float:
    """What its crew can expect to do from where they are."""
    crew = track.aboard(judge.table, marker)[:MOST_WEIGHED]
    each = (_best_attack(judge, Turn(judge.table, judge.fight, marker, who), target) for who in crew)
    return min(knockout(judge.fight, target), ALL_OUT * sum(each))


def _best_attack(judge: FightJudge, turn: Turn, target: Marker) -> float:
    best = 0.0
    for chosen in offered(turn):
        at_them = isinstance(chosen.target, Shot) and chosen.target.marker(judge.fight) is target
        if at_them and chosen.rarity == USUAL:
            stake = turn.stake(chosen)
            if isinstance(stake.roll, Roll) and (hit := stake.find(Hit)):
                worths = hit_worths(hit.damage(judge.table), judge.harm(target, hit.victim))
                best = max(best, expected(successes(stake.roll), worths.harm))
    return best
