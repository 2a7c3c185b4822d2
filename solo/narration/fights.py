"""Wordings for tasks, chases and battles."""

from solo.base.cards import suit
from solo.model import GROUNDS, stance_effects
from solo.model import events as e
from solo.model.frames import COURSES
from solo.narration.narrator import Narrator, Wordings
from solo.narration.story import freshest
from solo.rules.fight.track import PURSUED, catches

_STANCES = {
    "evade": "evading",
    "evade:action": "evading-hard",
    "steady": "holding-steady",
    "evade:steady": "evading-steady",
    "evade:action+steady": "evading-hard-steady",
    "straight": "straightened-out",
}
_CHANGES = {
    "turn-lost": "turn-lost",
    "hold-lost": "hold-lost",
    "boarded": "boarded",
    "seized": "seized",
    "freed": "freed",
    "finished": "finished-first",
}
_FATES = {
    "fled": "escaped",
    "down": "out-of-the-fight",
    "caught": "caught",
    "yielded": "yielded",
    "withdrew": "withdrew",
}
_NUMBERS = {1: "one", 2: "two", 3: "three"}


def _round(t: Narrator, event: e.RoundBegan) -> None:
    t.paragraph()
    phrase = "last-round" if event.round == event.rounds else "round"
    t.say("", phrase, tone="round", round=event.round, rounds=event.rounds)


def _turn(t: Narrator, event: e.TurnBegan) -> None:
    t.paragraph("turn" if event.marker.side == "party" else "their-turn")


def _acted(t: Narrator, event: e.Acted) -> None:
    t.bout()
    how = ", ".join(filter(None, (event.using, event.detail)))
    target = t.words(event.who, "own-hurts") if event.target == event.who.name else t.name(event.target)
    own_words = t.next_is(e.Told) if event.action.moment else None
    # A pack's own words stand in for ours, if they say whom it is about.
    text = freshest(t, own_words) if own_words else ""
    if text and event.target in text and (event.target or event.who.name in text):
        return
    if event.action.tells:
        t.say(
            event.who,
            event.action.verb,
            stock=event.action.tells,
            on=t.words("", "on-target", target=target) if target else "",
            target=target,
            using=event.using,
            how=f" ({how})" if how else "",
        )


def _complicated(t: Narrator, event: e.Complicated) -> None:
    t.bout()
    if event.terms is None:
        t.say(event.who, "complication", tone="note")
        return
    terms = t.content.complications[suit(event.terms)]
    bump = "complication-bump-far" if terms.bump > 1 else "complication-bump"
    phrase = "complication-mishap" if terms.mishap else bump
    t.say(event.who, phrase, tone="note", card=t.card(event.terms), count=terms.bump)


def _tokens(t: Narrator, event: e.TokensChanged) -> None:
    t.routine = event.change in (0, 1) and event.total < event.needed
    if event.change > 0:
        phrase = "tokens-gained" if event.change > 1 else "token-gained"
    else:
        phrase = "tokens-lost" if event.change else "no-tokens"
    t.say(event.who, phrase, tally=f"{event.total} of {event.task.counted(event.needed)}")


def _task(t: Narrator, event: e.TaskMoved) -> None:
    if event.how == "step":
        t.say("", "next-step" if event.who else "first-step", tone="round", name=event.name)
    elif event.who and event.how == "done":
        t.say(event.who, "task-done")
    elif event.who:
        t.say(event.who, "task-raced" if event.how == "first" else "task-botched")


def _tally(t: Narrator, event: e.QuickTally) -> None:
    t.say(t.party, "quick-tally", tone="note", count=event.successes, needed=event.needed)


def _stance(t: Narrator, event: e.StanceTaken) -> None:
    t.bout()
    effects = stance_effects(t.content, COURSES[event.stance])
    t.say(event.marker, _STANCES[event.stance], modifier=effects.total("attacked"))


def _moved(t: Narrator, event: e.Moved) -> None:
    if event.cause == "drop-back":
        t.bout()
    ground = GROUNDS[event.layout]
    steps = ground.distance(event.origin, event.to)
    far = f"{_NUMBERS.get(steps, steps)} {'cards' if steps > 1 else 'card'}"
    t.routine = steps < 2 or event.cause != "manoeuvre"
    if event.cause == "walk":
        phrase = "ran" if steps > 1 else "walked"
    elif ground.rows > 1:
        phrase = "bumped-on-grid" if event.cause == "bump" else "moved-on-grid"
    elif event.cause == "bump":
        phrase = "bumped-back" if event.to < event.origin else "bumped-forward"
    elif event.cause == "drop-back":
        phrase = "dropped-back"
    elif event.marker.goal in (*PURSUED, "race"):
        phrase = "pulled-ahead-far" if steps > 1 else "pulled-ahead"
    else:
        phrase = "closed-in-far" if steps > 1 else "closed-in"
    t.say(event.marker, phrase, far=far, count=steps, position=event.to[1], place=ground.name(event.to))


def _marker(t: Narrator, event: e.MarkerChanged) -> None:
    t.routine = event.how in ("turn-lost", "hold-lost")
    t.say(event.marker, _CHANGES[event.how], other=t.name(event.other or ""))
    if event.other:
        phrase = "nearly-caught" if catches(event.other, event.marker) else "held-fast"
        t.say(event.marker, phrase, tone="note", other=t.name(event.other))


def _lost(t: Narrator, event: e.ActionLost) -> None:
    t.say(event.who, "action-lost", label=event.label)


def _out(t: Narrator, event: e.MarkerOut) -> None:
    """A wreck has been told already, and so has the fall of someone on foot."""
    marker = event.marker
    if event.fate == "fled" and marker.goal not in PURSUED:
        t.say(marker, "broke-off")
    elif event.fate in _FATES and (event.fate != "down" or marker.ride or marker.group):
        t.say(marker, _FATES[event.fate])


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
