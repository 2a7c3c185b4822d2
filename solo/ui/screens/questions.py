"""A decision's question, with what the player needs to know to answer it."""

from solo.base.text import capital
from solo.console.lines import bennies
from solo.engine import Game
from solo.model import BENNY_KINDS, TARGET, Blow, Decision, Leg, Result, Stake, TaskAttempt, counted, listed
from solo.model.names import clause, says, the, with_articles
from solo.rules.core.bennies import bennies as bennies_of
from solo.rules.core.harm import fells
from solo.rules.fight.consequences import GainGround
from solo.rules.fight.track import catches, complication_at
from solo.rules.story.choices import Pick
from solo.rules.task.tokens import Tokens, complicated
from solo.ui.screens.layout import Layout
from solo.ui.screens.prices import costs

_STANCES = {
    "evade": ", Evading",
    "evade:action": ", Evading as an action",
    "steady": ", Holding Steady",
    "evade:steady": ", Evading and Holding Steady",
    "evade:action+steady": ", Evading as an action and Holding Steady",
}
_FAILING = {
    "control": "That means going Out of Control",
    "complication": "The Complication would take its toll",
    "soak": "The Wounds would all stand",
    "token": "No token",
    "quick": "It would add nothing to the party's count",
    "healing": "No Wound would heal",
    "repair": "The hours would be wasted",
    "support": "It would be no help",
    "resist": "That loses the contest",
    "incapacitation": "That means Bleeding Out",
    "bleeding": "That means death",
}


def question(game: Game, decision: Decision, layout: Layout) -> str:
    who, fight = decision.actor, game.world.fight
    name = capital(the(game.content, who.name))
    held = "" if who.card is None else layout.card(who.card)
    text = with_articles(game.content, decision.prompt, _names(game))
    if isinstance(decision.about, Result):
        text = _result(game, decision.about, decision.stake(decision.options[1]))
    elif isinstance(decision.about, Blow) and fells(game.table, who, decision.about):
        text += f" That would put {the(game.content, who.name)} down."
    elif decision.kind == "redraw":
        text = says(game.content, who.name, "{who} [hold] the {card}", card=held) + (
            "." if decision.routine else f", a Club: {_club(game, decision)}."
        )
    elif decision.kind == "turn" and fight:
        text = f"{name}'s move{_STANCES.get(fight.marker_of(who.id).stance, '')}."
    elif decision.kind == "task":
        club = isinstance(attempt := game.world.top, TaskAttempt) and complicated(attempt.of(who), who)
        text = f"{name}'s turn ({held}{', a Club' if club else ''})."
    elif decision.kind == "action" and who.shaken:
        text = says(game.content, who.name, "{who} [be] Shaken, and can only move.")
    if decision.kind in BENNY_KINDS:
        text += f" {capital(bennies(bennies_of(game.table, who)))} left."
    return text


def _names(game: Game) -> list[str]:
    world = game.world
    names = [who.name for who in world.people.values()] + [ride.name for ride in world.rides.values()]
    return names + [marker.name for marker in (world.fight.markers if world.fight else ())]


def _result(game: Game, result: Result, stake: Stake) -> str:
    roll = result.roll
    rolled = says(game.content, roll.who.name, "{who} [have] {it}", it=f"{result.total} on {roll.trait}")
    if result.successes:
        raises = result.successes - 1
        if earning := stake.find(Tokens):
            return f"{rolled}, worth {counted(result.successes + earning.approach.bonus, 'token')}."
        return f"{rolled}: {counted(raises, 'raise') if raises else 'a success'}."
    cost = (stake.action and stake.action.failing) or _FAILING.get(roll.purpose, "It would not come off")
    if (tokens := stake.find(Tokens)) and tokens.fatal:
        cost = "On a Club, that fails the task"
    if (pick := stake.find(Pick)) and pick.choice.on and pick.choice.on.failure:
        risks = listed(costs(game, pick.choice.on.failure))
        cost = f"Failing means {risks}" if risks else "Failing means that it does not come off"
    if (move := stake.find(GainGround)) and move.marker.held_by and (fight := game.world.fight):
        cost = "That means being caught" if catches(fight.marker(move.marker.held_by), move.marker) else cost
    if roll.purpose == "role" and (role := _role(game)):
        return f"{rolled} as {role}"
    return f"{rolled}, and {clause(game.content, roll.who.name, '[need]')} {roll.target}. {cost}."


def _role(game: Game) -> str:
    """The role being rolled, and what hangs on it."""
    leg = game.world.stack[-1]
    if not isinstance(leg, Leg):
        return ""
    role = game.content.roles[leg.role]
    return f"{role.name}, and needs {TARGET}. {role.text.rpartition('. ')[2]}".strip()


def _club(game: Game, decision: Decision) -> str:
    fight = game.world.fight
    if not fight or not fight.ground.chase:
        return "-2 on the token roll" + (
            ", and failing it fails the task" if game.content.rules.club_fails_task else ""
        )
    terms = complication_at(game.table, fight, fight.marker_of(decision.actor.id))
    at = f" at {terms.modifier:+}" if terms.modifier else ""
    return f"a roll{at} to avoid {'a mishap' if terms.mishap else 'being Bumped'}"
