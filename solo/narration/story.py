"""Wordings for scenes, goods, time and journeys."""

from solo.console.lines import sentence
from solo.model import counted, duration, listed
from solo.model import events as e
from solo.narration.names import place_name, with_articles
from solo.narration.narrator import Narrator, Wordings

_THEMES = {"triumph": "a triumph", "love": "love", "wish": "a wish", "misfortune": "misfortune"}
_VERDICTS = {"success": "success", "failure": "failure", "timeout": "time is up"}


def _told(t: Narrator, event: e.Told) -> None:
    """A pack's words for an action have its actor's and target's names filled in bare."""
    names = (t.last.who.name, t.last.target) if isinstance(t.last, e.Acted) else ()
    t.add(with_articles(t.content, event.text, names))


def _opened(t: Narrator, event: e.SceneOpened) -> None:
    t.paragraph()
    t.add(event.name, "title" if event.what == "adventure" else "heading")


def _closed(t: Narrator, event: e.SceneClosed) -> None:
    t.paragraph()
    after = f" after {counted(event.rounds, 'round')}" if event.rounds else ""
    t.add(sentence(f"{_VERDICTS[event.verdict]}{after}: {event.name}"), "round")


def _chose(t: Narrator, event: e.Chose) -> None:
    t.add(f"You choose: {event.label}", "choice")


def _ended(t: Narrator, event: e.Ended) -> None:
    if not t.game.world.alone:
        t.paragraph()
        t.add(event.name or "The end", "heading")
    t.add(event.text)


def _overtaken(t: Narrator, event: e.Overtaken) -> None:
    t.paragraph()
    t.add("Your time has run out." if event.by == "deadline" else "No hero is left standing.")


def _time(t: Narrator, event: e.TimePassed) -> None:
    passes = "passes" if event.hours in (1, 24) else "pass"
    new_day = event.clock // 24 > (event.clock - event.hours) // 24
    t.add(f"{duration(event.hours)} {passes}." + (f" It is day {event.clock // 24 + 1}." if new_day else ""))


def _coin(t: Narrator, event: e.CoinChanged) -> None:
    currency = t.content.adventures[t.game.world.adventure].currency
    if event.change > 0:
        t.add(f"You gain {event.change} {currency}, and have {event.total}.", "note")
    else:
        t.add(f"You part with {-event.change} {currency}, and have {event.total or 'none'} left.", "note")


def _gained(t: Narrator, event: e.Gained) -> None:
    if event.who:
        t.say(event.who, "{who} take[s] up {it}.", it=t.name(event.name))
    elif event.what == "circumstance":
        t.add(f"This will count on the next journey: {event.name}.", "note")
    else:
        change, held = _stock(t, event)
        several = f"{event.name}: {change} more, making {held}." if held > change else ""
        t.add(several or f"You now have: {event.name}{f' x{change}' if change > 1 else ''}.", "note")


def _lost(t: Narrator, event: e.Lost) -> None:
    change, held = _stock(t, event)
    if held:
        t.add(f"{event.name}: {change} {'stolen' if event.stolen else 'gone'}, {held} left.", "note")
    else:
        t.add(f"{'Stolen' if event.stolen else 'You no longer have'}: {event.name}.", "note")


def _stock(t: Narrator, event: e.Gained | e.Lost) -> tuple[int, int]:
    """How many of an item come or go in this run of like events, and how many are then held."""
    change = 1
    while t.ahead[:1] == [event]:
        change += 1
        t.ahead.pop(0)
    held = sum(t.content.items[id_].name == event.name for id_ in t.game.world.items)
    for other in (*t.ahead, *t.later):
        if isinstance(other, e.Gained | e.Lost) and (other.what, other.name) == ("item", event.name):
            held += 1 if isinstance(other, e.Lost) else -1
    return change, held if event.what == "item" else 0


def _rested(t: Narrator, event: e.Rested) -> None:
    if event.haven:
        t.say("", "The party eats well and sleeps soundly.", "For once, nobody has to keep watch.")
    else:
        t.say("", "The party gets what rest it can.", "It is not a bed, but it is a rest.")


def _set_out(t: Narrator, event: e.SetOut) -> None:
    t.paragraph()
    t.add(event.name, "heading")
    wordings = (
        "You set out for {place}: {time}, if all goes well.",
        "It is {time} to {place}, with luck.",
        "You start for {place}, reckoning on {time}.",
    )
    t.say("", *wordings, place=place_name(event.to), time=duration(event.hours))


def _roles(t: Narrator, event: e.RolesGiven) -> None:
    posts = [f"{t.name(who) if who else 'nobody'} is {role}" for role, who in event.holders]
    t.say("", "{posts}.", posts=listed(posts))
    t.paragraph()


def _role(t: Narrator, event: e.RolePlayed) -> None:
    """A filled role needs no words: its roll and the pack's text have told it."""
    if not event.who:
        t.add(f"There is no {event.name}, which counts as a failure.", "note")


def _nudged(t: Narrator, event: e.Nudged) -> None:
    roles = [event.name]
    while (following := t.next_is(e.Nudged)) and following.modifier == event.modifier:
        roles.append(following.name)
        t.ahead.pop(0)
    t.add(f"The {listed(roles)} will roll at {event.modifier:+}.", "note")


def _leg(t: Narrator, event: e.LegChanged) -> None:
    t.add(f"The leg will {'now take' if event.factor > 1 else 'take only'} {duration(event.hours)}.", "note")


def _encounter_card(t: Narrator, event: e.EncounterCard) -> None:
    t.paragraph()
    meaning = "Something lies ahead." if event.brings else "The way is quiet."
    t.add(f"Encounter card: {t.card(event.card)}. {meaning}", "dice")


def _interlude(t: Narrator, event: e.Interlude) -> None:
    t.paragraph()
    t.add(f"Interlude card: {t.card(event.card)}, for a tale of {_THEMES[event.theme]}.", "dice")
    if event.tale:
        t.add(event.tale)
    else:
        t.say(event.who, "{who} tell[s] a tale of {theme}.", theme=_THEMES[event.theme])


WORDINGS: Wordings = {
    e.Told: _told,
    e.SceneOpened: _opened,
    e.SceneClosed: _closed,
    e.Chose: _chose,
    e.Ended: _ended,
    e.Overtaken: _overtaken,
    e.TimePassed: _time,
    e.CoinChanged: _coin,
    e.Gained: _gained,
    e.Lost: _lost,
    e.Rested: _rested,
    e.SetOut: _set_out,
    e.RolesGiven: _roles,
    e.RolePlayed: _role,
    e.Nudged: _nudged,
    e.LegChanged: _leg,
    e.EncounterCard: _encounter_card,
    e.Interlude: _interlude,
}
