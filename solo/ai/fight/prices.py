"""What each kind of consequence is worth in a fight, and so what any option is."""

from collections.abc import Callable, Iterable
from math import inf
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from solo.ai.chances import Tail, botch, expected, hit_worths, successes, wins
from solo.ai.fight.boons import POWER_POINT, boon
from solo.ai.fight.caution import guarding, holding, is_lost
from solo.ai.fight.harm import mishap_cost
from solo.ai.fight.judge import ACTION, LATER, POINT, FightJudge
from solo.ai.rating import NOTHING, Rating, together
from solo.model import Consequence, Contest, Marker, Option, Person, Roll, Stake
from solo.rules.core.bestowing import Bestow, Resisted
from solo.rules.core.power_points import Backfire, Drain
from solo.rules.core.support import Help
from solo.rules.core.usage import UseUp
from solo.rules.fight import consequences as c
from solo.rules.fight.actions.aiming import aim_bonus
from solo.rules.fight.actions.attacks import Reloading
from solo.rules.fight.actions.declaring import Declare
from solo.rules.fight.actions.free_attacks import FreeAttack, FreeBlow, OffHand
from solo.rules.fight.actions.responses import answering, lying_in_wait
from solo.rules.fight.blows import Crash, Hit, Spread
from solo.rules.fight.landmarks import CutThrough, Stumble
from solo.rules.fight.track import Move
from solo.rules.task.tokens import Tokens

OVERKILL = 0.75
"""What each further action of a turn counts for: the first may have done the work, or had the Bennies."""
OFF_HAND = 0.6
"""As a share of the attack that it follows."""
FREE_BLOW = POINT / 2
"""One that is only risked. It must count for less than closing in does, or nobody would."""
RACING = 2.0
"""What harm counts for, to someone who is racing this side for tokens."""
UNTHINKABLE = Rating(0, -1)
BEFORE_ANY_MOVE = Rating(0, 0.99)
"""The move is asked for again afterwards. Only a change of stance comes sooner."""
WASTED = Rating(0, -1e-6)
"""Just worse than doing nothing."""
HOPELESS = -6
"""On a shot, if the dice would also have to ace."""


class Odds(Struct, frozen=True, gc=False):
    tail: Tail
    """The chance that a consequence comes, and that it comes with a raise."""
    roll: Roll | None = None


SURE = Odds((1.0, 0.0))


def weigh(judge: FightJudge, chosen: Option) -> tuple[Stake, Rating]:
    if not (weighed := judge.rated.get(chosen.id)):
        stake = judge.decision.stake(chosen)
        weighed = judge.rated[chosen.id] = stake, appraise(judge, stake)
    return weighed


def appraise(judge: FightJudge, stake: Stake) -> Rating:
    roll, odds = stake.roll, SURE
    ratings = [PRICES[type(it)](judge, it, SURE) for it in stake.always] if stake.always else []
    if isinstance(roll, Roll):
        if roll.purpose == "attack" and _is_foolish(judge, stake, roll):
            return WASTED
        odds = Odds(successes(roll), roll)
        for it in stake.critical:
            ratings.append(price(judge, it, Odds((botch(roll), 0.0))))
    elif isinstance(roll, Contest):  # Both sides risk a Critical Failure, so that is left out.
        odds = Odds(wins(roll))
    for it in (*stake.scored, *stake.win):
        ratings.append(PRICES[type(it)](judge, it, odds))
    for it in stake.raise_:
        ratings.append(price(judge, it, Odds((odds.tail[1], 0.0))))
    return ratings[0] if len(ratings) == 1 else together(ratings)


def _is_foolish(judge: FightJudge, stake: Stake, roll: Roll) -> bool:
    """A hopeless attack, or a brawler's shot in place of closing in."""
    if roll.modifier <= HOPELESS and roll.target - roll.modifier >= roll.die.sides:
        return True
    return judge.would_close and bool((hit := stake.find(Hit)) and hit.ranged)


def price(judge: FightJudge, consequence: Consequence, odds: Odds) -> Rating:
    return PRICES[type(consequence)](judge, consequence, odds)


def _harming(judge: FightJudge, whom: Person | Marker) -> float:
    """What harm to them counts for."""
    return -judge.care if whom.side == judge.side else RACING if judge.races(whom) else 1.0


def _hit(judge: FightJudge, hit: Hit, odds: Odds) -> Rating:
    target, chance = hit.marker, odds.tail[0]
    harm, tells = hit_worths(hit.damage(judge.table), judge.harm(target, hit.victim))
    further_hits = 1 + 0.4 * chance * (odds.roll.dice - 1) if odds.roll else 1
    gain = expected(odds.tail, harm) * further_hits
    steers = not hit.victim or hit.victim.id == target.crew[0]
    bump = chance * tells * judge.bump(target) if steers else 0
    return Rating(gain * _harming(judge, hit.victim or target), bump + _follow_ups(judge, hit, odds, gain))


def _follow_ups(judge: FightJudge, hit: Hit, odds: Odds, gain: float) -> float:
    """The free attacks that an attack brings, from either side."""
    if not hit.victim or not odds.roll or odds.roll.purpose != "attack":
        return 0.0
    how = hit.how
    ours = len(answering(judge.table, hit.by, "attack", how)) * OFF_HAND * gain
    return ours - len(answering(judge.table, hit.victim, "missed", how)) * (1 - odds.tail[0]) * FREE_BLOW


def crash_worths(judge: FightJudge, crash: Crash) -> tuple[tuple[float, float], float]:
    """The harm dealt, without a raise and with one, and the harm taken."""
    taken = crash.taken(judge.table)
    back = hit_worths(taken, judge.harm(crash.rammer)).harm[0] if taken else 0.0
    return hit_worths(crash.dealt(judge.table), judge.harm(crash.marker)).harm, back


def _crash(judge: FightJudge, crash: Crash, odds: Odds) -> Rating:
    dealt, back = crash_worths(judge, crash)
    return Rating(expected(odds.tail, dealt) - odds.tail[0] * (judge.care * back))


def _mishap(judge: FightJudge, it: c.Mishap, odds: Odds) -> Rating:
    cost = mishap_cost(judge.table, judge.fight, it.marker)
    return Rating(odds.tail[0] * _harming(judge, it.marker) * cost)


def _stumble(judge: FightJudge, it: Stumble, odds: Odds) -> Rating:
    return _mishap(judge, c.Mishap(it.marker), Odds((1 - odds.tail[0], 0.0)))


def _shake(judge: FightJudge, it: c.Shake, odds: Odds) -> Rating:
    marker = judge.fight.marker_of(it.victim.id)
    harm = 0 if it.victim.shaken else judge.harm(marker, it.victim)[0]
    bump = judge.bump(marker) if it.victim.id == marker.crew[0] else 0
    return Rating(odds.tail[0] * harm * _harming(judge, it.victim), odds.tail[0] * bump)


def _afflict(judge: FightJudge, it: c.Afflict, odds: Odds) -> Rating:
    if it.victim.side == judge.side:
        return Rating(0, -3 * odds.tail[0] * POINT)
    steering = 0.0 if it.victim.distracted else 2 * judge.steering(it.victim)
    return Rating(0, odds.tail[0] * max(steering, 1.5 * POINT * _harming(judge, it.victim)))


def _gain_ground(judge: FightJudge, it: c.GainGround, odds: Odds) -> Rating:
    here = judge.action_at(it.marker.spot) if it.keeps_action else 0.0
    return Rating(0, here + expected(odds.tail, judge.moves(it.keeps_action), here))


def _move(judge: FightJudge, move: Move, odds: Odds) -> Rating:
    if move.cause == "bump":
        return Rating(0, odds.tail[0] * judge.bumping(move.marker, move.to))
    worth = judge.place(move.to) - FREE_BLOW * bool(
        lying_in_wait(judge.table, judge.fight, move.marker, move.to)
    )
    if move.keeps_action:
        worth += judge.action_at(move.to)
    elif move.cause == "walk":
        runs = judge.fight.ground.distance(move.marker.spot, move.to) > 1
        worth = worth * (0.6 if runs else 1) if judge.gap else -POINT
    return Rating(0, odds.tail[0] * worth)


def _remain(judge: FightJudge, it: c.Remain, odds: Odds) -> Rating:
    waits = judge.decision.kind == "turn" and judge.lying_in_wait
    return Rating(0, 4 * POINT * waits + (judge.action_at(it.marker.spot) if it.keeps_action else 0))


def _best_attack(judge: FightJudge) -> tuple[Stake | None, Rating]:
    """A Ram is left out: its Bump puts the target out of reach of a second."""
    best, its = None, Rating(-inf)
    for chosen in judge.shots:
        stake, rating = weigh(judge, chosen)
        if rating.total > its.total and isinstance(stake.roll, Roll) and stake.find(Hit):
            best, its = stake, rating
    return best, its


def _at(judge: FightJudge, attack: Stake, modifier: int) -> Rating:
    assert isinstance(attack.roll, Roll)
    roll = replace(attack.roll, modifier=attack.roll.modifier + modifier)
    return appraise(judge, replace(attack, roll=roll))


def _aim(judge: FightJudge, it: c.TakeAim, odds: Odds) -> Rating:
    attack, best = _best_attack(judge)
    if not attack or not isinstance(attack.roll, Roll) or it.who.aiming:
        return NOTHING
    aimed = _at(judge, attack, aim_bonus(attack.roll.modifiers))
    return Rating(0, LATER * (aimed.total - best.total))


def _declare(judge: FightJudge, it: Declare, odds: Odds) -> Rating:
    if not (attack := _best_attack(judge)[0]):
        return NOTHING
    several, one = it.turn.haste(it.count), it.turn.haste(1)
    hurried = _at(judge, attack, several - one)
    # The actions are scored as they are declared, so all that this brings is promise.
    return Rating(0, hurried.gain * sum(OVERKILL**made for made in range(it.count)) + hurried.promise)


def _bestow(judge: FightJudge, it: Bestow, odds: Odds) -> Rating:
    plain, raised = (boon(judge, it, by) for by in (it.effect.by, it.effect.raise_ or it.effect.by))
    good = (odds.tail[0] - odds.tail[1]) * plain + odds.tail[1] * raised
    return Rating(good if it.who.side == judge.side else -good)


def _sum(judge: FightJudge, following: Iterable[Consequence], odds: Odds) -> Rating:
    return together([price(judge, it, odds) for it in following])


def _resisted(judge: FightJudge, it: Resisted, odds: Odds) -> Rating:
    plain, raised = (1 - successes(it.against(raised))[0] for raised in (False, True))
    with_a_raise = odds.tail[1] * raised
    return _sum(
        judge, it.following, Odds(((odds.tail[0] - odds.tail[1]) * plain + with_a_raise, with_a_raise))
    )


def _spread(judge: FightJudge, it: Spread, odds: Odds) -> Rating:
    def chances(number: int) -> Odds:
        return Odds(successes(replace(odds.roll, target=number))) if odds.roll else odds

    return together([_sum(judge, following, chances(number)) for number, following in it.parts])


def _free_attack(judge: FightJudge, it: FreeAttack, odds: Odds) -> Rating:
    return Rating(0, odds.tail[0] * ACTION * _harming(judge, it.foe))


def _backfire(judge: FightJudge, it: Backfire, odds: Odds) -> Rating:
    return Rating(-odds.tail[0] * judge.care * ACTION)


def _help(judge: FightJudge, it: Help, odds: Odds) -> Rating:
    return Rating(0, judge.support(it.friend, odds.roll) if odds.roll else odds.tail[0] * POINT)


def _tokens(judge: FightJudge, it: Tokens, odds: Odds) -> Rating:
    return Rating(judge.task_share * judge.task.roll(odds.roll)) if judge.task and odds.roll else NOTHING


PRICES: dict[type[Consequence], Callable[[FightJudge, Any, Odds], Rating]] = {
    Hit: _hit,
    Crash: _crash,
    Move: _move,
    CutThrough: _move,
    Stumble: _stumble,
    Help: _help,
    Tokens: _tokens,
    Declare: _declare,
    Bestow: _bestow,
    Resisted: _resisted,
    Spread: _spread,
    FreeBlow: _free_attack,
    OffHand: _free_attack,
    Backfire: _backfire,
    Drain: lambda judge, it, odds: Rating(-it.cost * POWER_POINT),
    UseUp: lambda judge, it, odds: Rating(-POINT),
    c.Bump: lambda judge, it, odds: Rating(0, odds.tail[0] * judge.bump(it.marker)),
    c.Grab: lambda judge, it, odds: Rating(0, odds.tail[0] * judge.hold_on(it.marker)),
    c.Escape: lambda judge, it, odds: Rating(0, odds.tail[0] * judge.getting_away),
    c.TakeStance: lambda judge, it, odds: Rating(0, 1 if it.stance == judge.best_stance else -1),
    c.Mishap: _mishap,
    c.Shake: _shake,
    c.Afflict: _afflict,
    c.GainGround: _gain_ground,
    c.Remain: _remain,
    c.TakeAim: _aim,
    c.Guard: lambda judge, it, odds: Rating(0, guarding(judge)),
    c.Leave: lambda judge, it, odds: (
        Rating(0, 1) if it.fate == "withdrew" and is_lost(judge) else UNTHINKABLE
    ),
    c.GoFirst: lambda judge, it, odds: BEFORE_ANY_MOVE if judge.shoots_first(it.who) else UNTHINKABLE,
    c.StandBy: lambda judge, it, odds: UNTHINKABLE,
    Reloading: lambda judge, it, odds: Rating(0, ACTION if it.empty else POINT / 2),
    c.Wait: lambda judge, it, odds: UNTHINKABLE if judge.fight.ground.chase else Rating(0, holding(judge)),
}
