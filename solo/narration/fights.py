"""Wordings for tasks, chases and battles."""

from solo.model import GROUNDS, stance_effects
from solo.model import events as e
from solo.model.cards import suit
from solo.model.frames import COURSES
from solo.narration.narrator import Narrator, Wordings
from solo.rules.fight.track import PURSUED

_STANCES = {
    "evade": "{who} start[s] to weave (Evade, {by}).",
    "evade:action": "{who} put[s] everything into weaving (Evade, {by}).",
    "steady": "{who} settle[s] into a level run (Hold Steady).",
    "straight": "{who} straighten[s] out.",
}
_CHANGES = {
    "turn-lost": "{who} lose[s] the turn.",
    "hold-lost": "{who} lose[s] the turn that was on Hold.",
    "boarded": "{who} [is/are] boarded from {other}.",
    "seized": "{who} [is/are] seized by {other}.",
    "freed": "{who} break[s] free.",
    "finished": "{who} [is/are] first to the finish.",
}
_FATES = {
    "fled": ("{who} get[s] clean away.", "{who} [is/are] away, and gone."),
    "down": ("{who} [is/are] out of it.",),
    "caught": ("{who} [is/are] caught.",),
    "yielded": ("{who} give[s] in.", "{who} yield[s]."),
    "withdrew": ("{who} withdraw[s].",),
}
_NUMBERS = {1: "one", 2: "two"}


def _round(t: Narrator, event: e.RoundBegan) -> None:
    t.paragraph()
    t.add(
        f"Round {event.round} of {event.rounds}" + (", the last" if event.round == event.rounds else ""),
        "round",
    )


def _turn(t: Narrator, event: e.TurnBegan) -> None:
    t.paragraph()


def _acted(t: Narrator, event: e.Acted) -> None:
    how = ", ".join(filter(None, (event.using, event.detail)))
    target = "their own hurts" if event.target == event.who.name else t.name(event.target)
    own_words = t.next_is(e.Told) if event.action.moment else None
    # A pack's own words stand in for ours, if they say whom it is about.
    if own_words and event.target in own_words.text and (event.target or event.who.name in own_words.text):
        return
    if event.action.tells:
        t.say(
            event.who, *event.action.tells, target=target, using=event.using, how=f" ({how})" if how else ""
        )


def _complicated(t: Narrator, event: e.Complicated) -> None:
    if event.terms is None:
        t.say(event.who, "{who} [has/have] a Club: a Complication.", tone="note")
        return
    terms = t.content.complications[suit(event.terms)]
    bumped = f"be Bumped {terms.bump} cards" if terms.bump > 1 else "be Bumped"
    cost = "suffer a mishap" if terms.mishap else bumped
    wording = "A Club: on the {card}, {who} must roll or {cost}."
    t.say(event.who, wording, tone="note", card=t.card(event.terms), cost=cost)


def _tokens(t: Narrator, event: e.TokensChanged) -> None:
    if event.change > 1:
        wordings = ("{who} make[s] great headway: {tally}.", "It all goes right for {who}: {tally}.")
    elif event.change == 1:
        wordings = ("{who} make[s] headway: {tally}.", "{who} get[s] a step further: {tally}.")
    elif event.change:
        wordings = ("{who} undo[es] good work: back to {tally}.", "{who} slip[s] badly: back to {tally}.")
    else:
        wordings = ("{who} get[s] nowhere: still {tally}.", "Nothing gives for {who}: still {tally}.")
    t.say(event.who, *wordings, tally=f"{event.total} of {event.needed} {event.things or 'tokens'}")


def _task(t: Narrator, event: e.TaskMoved) -> None:
    if event.how == "step":
        t.add(f"{'Next' if event.who else 'First'}: {event.name}", "round")
    elif event.who and event.how == "done":
        t.say(event.who, "{who} [has/have] made it.", "{who} [is/are] through.")
    elif event.who:
        t.say(event.who, "The Complication is too much for {who}, and there is no second try.")


def _tally(t: Narrator, event: e.QuickTally) -> None:
    t.add(f"Successes and raises: {event.successes}, with {event.needed} needed.", "note")


def _stance(t: Narrator, event: e.StanceTaken) -> None:
    effects = stance_effects(t.content, COURSES[event.stance])
    t.say(event.marker, _STANCES[event.stance], by=effects.total("attacked"))


def _moved(t: Narrator, event: e.Moved) -> None:
    row, column = event.to
    fight = t.game.world.fight
    ground = fight.ground if fight else GROUNDS["grid" if max(event.origin[0], row) > 1 else "line"]
    steps = ground.distance(event.origin, event.to)
    far = f"{_NUMBERS.get(steps, steps)} {'cards' if steps > 1 else 'card'}"
    wordings: tuple[str, ...]
    if event.cause == "walk":
        wordings = (
            "{who} run[s] to position {column}." if steps > 1 else "{who} move[s] to position {column}.",
        )
    elif ground.rows > 1:
        verb = "[is/are] Bumped" if event.cause == "bump" else "move[s]"
        wordings = (f"{{who}} {verb} to {ground.name(event.to)}.",)
    elif event.cause == "bump":
        wordings = (f"{{who}} [is/are] Bumped {{far}} {'back' if event.to < event.origin else 'forward'}.",)
    elif event.cause == "drop-back":
        wordings = ("{who} drop[s] back {far}.", "{who} ease[s] off, and fall[s] back {far}.")
    elif event.marker.goal in (*PURSUED, "race"):
        ahead = "{who} surge[s] {far} forward." if steps > 1 else "{who} edge[s] {far} forward."
        wordings = ("{who} pull[s] on by {far}.", ahead, "{who} gain[s] {far}.")
    else:
        closer = "{who} come[s] on hard: {far}." if steps > 1 else "{who} press[es] on by {far}."
        wordings = ("{who} make[s] up {far}.", closer, "{who} gain[s] {far}.")
    t.say(event.marker, *wordings, far=far, column=column)


def _marker(t: Narrator, event: e.MarkerChanged) -> None:
    t.say(event.marker, _CHANGES[event.how], other=t.name(event.other or ""))


def _lost(t: Narrator, event: e.ActionLost) -> None:
    t.say(event.who, "The chance has gone, and {who} lose[s] an action: {label}.", label=event.label)


def _out(t: Narrator, event: e.MarkerOut) -> None:
    """A wreck has been told already, and so has the fall of someone on foot."""
    marker = event.marker
    if event.fate in _FATES and (event.fate != "down" or marker.ride or marker.group):
        t.say(marker, *_FATES[event.fate])


WORDINGS: Wordings = {
    e.RoundBegan: _round,
    e.TurnBegan: _turn,
    e.Acted: _acted,
    e.Complicated: _complicated,
    e.TokensChanged: _tokens,
    e.TaskMoved: _task,
    e.QuickTally: _tally,
    e.StanceTaken: _stance,
    e.Moved: _moved,
    e.MarkerChanged: _marker,
    e.ActionLost: _lost,
    e.MarkerOut: _out,
}
