"""Why an option was picked, in a sentence. It gives odds, and never what the story has in store."""

from solo.ai.chances import blows, expected, successes, wins
from solo.ai.fight.temperament import giving_up
from solo.ai.view import View
from solo.model.decisions import BENNY_KINDS, Decision, Option
from solo.model.rolls import Attack, Collision, Contest, Damage, Roll, Stake

BECAUSE = {
    "travel": "This road best suits the time that is left and the state that the party is in.",
    "rest": "The party needs the rest more than it needs the day.",
    "buy": "It should earn its price on the road ahead.",
    "sell": "The money is more use than the thing.",
    "repair": "The hours are worth a vehicle that handles.",
    "rebuild": "A day here beats walking.",
    "choose": "It looks like the best bargain for the time, money and risk.",
    "avoid": "There is less to gain than to lose.",
    "battle": "Blow by blow, the party can use its Bennies where they count.",
    "quick": "One roll each is the cheaper way through.",
    "longer": "There is time to spare, and a failed role would cost more.",
    "setback": "It costs less there than the lost time would.",
    "boost": "That is where it changes most.",
    "evade": "The other side has more to gain from a clear shot.",
    "steady": "A steady shot is worth being an easier target.",
    "straight": "Neither stance pays just now.",
    "stay": "No other card is worth the roll.",
    "drop-back": "It closes the gap without a roll, and keeps the action.",
    "change-position": "A better position is worth the roll.",
    "to": "It is the best card within reach for the goal.",
    "ahead": "It is the best card within reach for the goal.",
    "advance": "It brings the foe within reach.",
    "retreat": "Distance is worth more here.",
    "flee": "It would settle the chase.",
    "board": "Getting a grip on them is the quickest way to stop them.",
    "ram": "The other side should come off worse.",
    "force": "It can cost them ground, or their control.",
    "test": "It leaves them open, and nothing else does more.",
    "support": "It does more than anything they could do alone.",
    "shoot": "No other action does as much harm.",
    "strike": "No other action does as much harm.",
    "multi": "Several tries at a penalty are worth more than one.",
    "roll": "The tokens are worth the risk.",
    "pass": "Nothing on offer is worth its risk.",
    "redraw": "This card would cost more than a Benny.",
    "unshake": "The turn is worth more than a Benny.",
    "soak": "The Wounds would cost more than a Benny.",
    "reroll": "There is more to gain than the Benny is worth.",
    "interlude": "It is a Benny for nothing.",
    "accept": "These are the best hands for each role.",
}


def reason_for(view: View, chosen: Option) -> str:
    decision = view.decision
    return " ".join(filter(None, (_because(view, decision, chosen), _odds(decision.stake(chosen)))))


def _because(view: View, decision: Decision, chosen: Option) -> str:
    table = view.table
    if decision.kind in BENNY_KINDS:
        if chosen.detail == "free":
            return "It costs nothing."
        if chosen.verb in ("keep", "take"):
            return "The Benny will do more good later."
    elif (fight := table.world.fight) and any(
        giving_up(table, marker) for marker in fight.markers if decision.actor.id in marker.crew
    ):
        return "They are hurt, and have had enough."
    return BECAUSE.get(chosen.verb, "Nothing else on offer looks better.")


def _odds(stake: Stake | None) -> str:
    match stake:
        case Roll():
            return f"{stake.trait} succeeds {successes(stake)[0]:.0%} of the time."
        case Attack(roll, damage):
            tail = successes(roll)
            wound = expected(tail, (blows(damage)[1], blows(damage, raised=True)[1]))
            return f"It hits {tail[0]:.0%} of the time, and Wounds {wound:.0%}."
        case Contest() | Collision():
            contest = stake.contest if isinstance(stake, Collision) else stake
            return f"It wins the roll {wins(contest)[0]:.0%} of the time."
        case Damage():
            return f"It reaches Toughness {blows(stake)[0]:.0%} of the time."
    return ""
