"""Wordings for tasks, chases and battles."""

from solo.model import events as e
from solo.model.cards import suit
from solo.narration.narrator import Narrator, Wordings
from solo.rules.fight.targets import WAYS
from solo.rules.fight.track import PURSUED, distance

# Changing Position, Supporting and rolling for tokens are told by what comes of them.
_ACTS: dict[str, tuple[str, ...]] = {
    "break-free": ("{who} [tries/try] to break free.", "{who} fight[s] to get loose."),
    "flee": ("{who} make[s] a break for it.", "{who} [tries/try] to get clean away."),
    "force": ("{who} crowd[s] {target}.", "{who} cut[s] across {target}.", "{who} lean[s] on {target}."),
    "ram": ("{who} make[s] to ram {target}.", "{who} go[es] straight at {target}."),
    "board": ("{who} [tries/try] to get a hold on {target}.", "{who} close[s] with {target}, reaching."),
    "hold": ("{who} wait[s] for the moment.", "{who} hold[s] back, watching."),
    "interrupt": ("{who} [tries/try] to get in before {target}.",),
    "take-over": ("{who} take[s] over {target}.", "{who} grab[s] control of {target}."),
    "shoot": (
        "{who} shoot[s] at {target}{how}.",
        "{who} take[s] a shot at {target}{how}.",
        "{who} let[s] fly at {target}{how}.",
    ),
    "strike": ("{who} strike[s] at {target}{how}.", "{who} go[es] for {target}{how}."),
    "aim": ("{who} take[s] careful aim.",),
    "defend": ("{who} keep[s] a close guard.",),
    "test": ("{who} [tries/try] to rattle {target}{how}.", "{who} [tries/try] to put {target} off{how}."),
    "pass": ("{who} hold[s] off this round.", "{who} will not risk it, and wait[s]."),
    "heal": ("{who} tend[s] {target}.", "{who} see[s] to {target}."),
    "repair": ("{who} get[s] to work on {target}.", "{who} set[s] about mending {target}."),
}
_NARRATED = ("flee", "force", "ram", "board", "shoot", "strike")
"""A pack's own words for these stand in for ours, if they say whom it is about."""
_STANCES = {
    "evade": "{who} start[s] to weave (Evade, -2).",
    "evade:action": "{who} put[s] everything into weaving (Evade, -4).",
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
    t.add(f"Round {event.round} of {event.rounds}" + ", the last" * (event.round == event.rounds), "round")


def _turn(t: Narrator, event: e.TurnBegan) -> None:
    t.paragraph()


def _acted(t: Narrator, event: e.Acted) -> None:
    how = ", ".join(filter(None, (event.using, WAYS.get(event.detail))))
    target = "their own hurts" if event.target == event.who.name else t.name(event.target)
    own_words = t.next_is(e.Told) if event.verb in _NARRATED else None
    if own_words and event.target in own_words.text and (event.target or event.who.name in own_words.text):
        return
    if wordings := _ACTS.get(event.verb):
        t.say(event.who, *wordings, target=target, how=f" ({how})" * bool(how))


def _complicated(t: Narrator, event: e.Complicated) -> None:
    if event.terms is None:
        t.say(event.who, "{who} [has/have] a Club: a Complication.", tone="note")
        return
    terms = t.content.complications[suit(event.terms)]
    cost = "suffer a mishap" if terms.mishap else "be Bumped" + f" {terms.bump} cards" * (terms.bump > 1)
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
    t.say(event.marker, _STANCES[event.stance])


def _moved(t: Narrator, event: e.Moved) -> None:
    steps, fight = distance(event.origin, event.to), t.game.world.fight
    row, column = event.to
    far = f"{_NUMBERS.get(steps, steps)} card{'s' * (steps > 1)}"
    grid = fight.layout == "grid" if fight else max(event.origin[0], row) > 1
    wordings: tuple[str, ...]
    if event.cause == "walk":
        wordings = (
            "{who} run[s] to position {column}." if steps > 1 else "{who} move[s] to position {column}.",
        )
    elif grid:
        verb = "[is/are] Bumped" if event.cause == "bump" else "move[s]"
        wordings = (f"{{who}} {verb} to row {row}, column {column}.",)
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
