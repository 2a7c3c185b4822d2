"""Wordings for scenes, goods, time and journeys."""

import re
from itertools import takewhile

from solo.base.text import capital
from solo.console.lines import sentence
from solo.model import counted, duration, listed
from solo.model import events as e
from solo.model.content.scenes import Battle, Chase
from solo.model.grammar import pattern
from solo.model.names import as_written, with_articles
from solo.model.template import Phrase
from solo.model.wording import source_text
from solo.narration.narrator import Narrator, Remark, Wordings
from solo.rules.fight.scene import party_goal
from solo.rules.fight.track import PURSUED

_THEMES = {
    "triumph": "theme-triumph",
    "love": "theme-love",
    "wish": "theme-wish",
    "misfortune": "theme-misfortune",
}
_VERDICTS = {"success": "scene-won", "failure": "scene-lost", "timeout": "scene-drawn"}


def freshest(t: Narrator, event: e.Told) -> str:
    """In its least worn variants. Passing words that are all worn give way to the stock sentences."""

    def wear(phrase: Phrase) -> tuple[int, int]:
        return t.wear(re.compile(pattern(phrase.fixed), re.IGNORECASE)) if phrase.fixed else (0, 0)

    chosen = [min(ways, key=wear) if ways[1:] else ways[0] for ways in event.pieces]
    whole = Phrase("", tuple(words.strip() for phrase in chosen for words in phrase.fixed))
    worn = event.passing and wear(whole)[0]
    return "" if worn else "".join(phrase.text for phrase in chosen).strip() or event.text


def _told(t: Narrator, event: e.Told) -> None:
    t.routine = event.passing
    t.add(with_articles(t.content, freshest(t, event), event.names))


def _remark(t: Narrator, remark: Remark) -> None:
    t.add(t.sentence(remark.who, remark.phrase, **remark.given), "note")


def _opened(t: Narrator, event: e.SceneOpened) -> None:
    t.paragraph()
    t.add(event.name, "title" if event.what == "adventure" else "heading")


def _closed(t: Narrator, event: e.SceneClosed) -> None:
    t.paragraph()
    rounds = counted(event.rounds, "round")
    after = t.words("", "after-rounds", rounds=rounds, count=event.rounds) if event.rounds else ""
    phrase, scene = _VERDICTS[event.verdict], t.content.story[event.id]
    if event.verdict == "timeout" and isinstance(scene, Chase | Battle) and event.rounds == scene.rounds:
        phrase = "scene-lasted-out" if party_goal(scene) in PURSUED else "scene-out-of-time"
    verdict = t.words(t.party, phrase, after=after)
    if event.name:
        verdict = verdict.removesuffix(".")
    # There is always a line, since the digest and the journal know a scene's end by it.
    t.add(sentence(": ".join(filter(None, (verdict, event.name))) or event.id), "round")


def _reckoned(t: Narrator, event: e.Reckoned) -> None:
    if t.game.world.alone:
        return
    said = []
    if words := event.change.words:
        said.append(t.sentence(t.party, "reckoning", changes=", ".join(words)))
    elif event.spared:
        said.append(t.sentence(t.party, "nothing-lost"))
    if event.spared and event.spared.words:
        said.append(t.sentence(t.party, "spared", changes=", ".join(event.spared.words)))
    t.add(" ".join(filter(None, said)), "note")


def _chose(t: Narrator, event: e.Chose) -> None:
    t.bout()
    if event.locked is None:
        t.say(t.party, "chose", tone="choice", label=event.label)
        return
    for it in event.locked:
        t.say(t.party, "choice-locked", tone="quiet", label=it.label, reason=it.reason)
    t.say(t.party, "choice-left" if event.locked else "only-choice", "choice", label=sentence(event.label))


def _ended(t: Narrator, event: e.Ended) -> None:
    if not t.game.world.alone:
        t.paragraph()
        t.add(event.name or t.sentence(t.party, "the-end"), "heading")
    t.add(event.text)


def _overtaken(t: Narrator, event: e.Overtaken) -> None:
    t.paragraph()
    t.say(t.party, "deadline-passed" if event.by == "deadline" else "party-defeated")


def _time(t: Narrator, event: e.TimePassed) -> None:
    number = t.party if event.hours not in (1, 24) else ""  # Only to make the verb agree with the time.
    said = [t.sentence(number, "time-passes", time=duration(event.hours), hours=event.hours)]
    if event.clock // 24 > (event.clock - event.hours) // 24:
        said.append(t.sentence(t.party, "new-day", day=event.clock // 24 + 1))
    t.add(" ".join(filter(None, said)))


def _coin(t: Narrator, event: e.CoinChanged) -> None:
    money = t.content.adventures[t.game.world.adventure].money
    phrase = "coin-gained" if event.change > 0 else "coin-lost"
    t.say(t.party, phrase, tone="note", sum=money(abs(event.change)), total=event.total or "none")


def _entry(t: Narrator, name: str, text: str) -> None:
    """A line of the accounts. A name that heads it stays as it is written."""
    t.add(text if text.startswith(f"{name}:") else capital(text), "note")


def _score(t: Narrator, event: e.ScoreChanged) -> None:
    """The days of one leg come as one change."""
    name, change, total = event.name, event.change, event.total
    for other in list(takewhile(lambda it: isinstance(it, e.ScoreChanged), t.ahead)):
        if isinstance(other, e.ScoreChanged) and other.name == name and other.change * change > 0:
            change, total = change + other.change, other.total
            t.ahead.remove(other)
    _entry(t, name, t.words(t.party, "counter-changed", name=name, change=f"{change:+}", total=total))


def _weather(t: Narrator, event: e.WeatherChanged) -> None:
    if not event.told:
        t.say(t.party, "weather-starts" if event.on else "weather-ends", tone="note", name=event.name)
    if event.on and any((weather := t.content.weather[event.id]).all_effects()):
        text = sentence(source_text(t.content, weather))
        t.say(t.party, "weather-means", tone="note", name=event.name, text=text)


def _noted(t: Narrator, event: e.Noted) -> None:
    t.add(t.sentence(t.party, event.phrase, **event.given))


def _gained(t: Narrator, event: e.Gained) -> None:
    t.routine, name = event.what == "item", event.name
    if event.who:
        t.say(event.who, "weapon-gained", name=name)
    elif event.what == "circumstance":
        t.say(t.party, "circumstance-gained", tone="note", name=name)
    else:
        change, held = _stock(t, event)
        if held > change:
            _entry(t, name, t.words(t.party, "more-gained", name=name, count=change, total=held))
        else:
            t.say(t.party, "item-gained", tone="note", name=f"{name} x{change}" if change > 1 else name)


def _lost(t: Narrator, event: e.Lost) -> None:
    t.routine, name = event.what == "item", event.name
    change, held = _stock(t, event)
    if event.who:
        t.say(event.who, "weapon-lost", name=name)
    elif held:
        phrase = "some-stolen" if event.stolen else "some-lost"
        _entry(t, name, t.words(t.party, phrase, name=name, count=change, total=held))
    else:
        t.say(t.party, "item-stolen" if event.stolen else "item-lost", tone="note", name=name)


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
    t.say(t.party, "rested-in-haven" if event.haven else "rested")


def _set_out(t: Narrator, event: e.SetOut) -> None:
    t.paragraph()
    t.add(event.name, "heading")
    t.say(t.party, "set-out", place=as_written(event.to), time=duration(event.hours))


def _roles(t: Narrator, event: e.RolesGiven) -> None:
    posts = (
        t.words(who, "role-held", role=role) if who else t.words("", "role-empty", role=role)
        for role, who in event.holders
    )
    if roles := listed([post for post in posts if post]):
        t.say(t.party, "roles-given", roles=roles)
    t.paragraph("bout")


def _role(t: Narrator, event: e.RolePlayed) -> None:
    """A filled role needs no words: its roll and the pack's text have told it."""
    if not event.who:
        t.say(t.party, "role-missed", tone="note", role=event.name)


def _nudged(t: Narrator, event: e.Nudged) -> None:
    roles = [event.name]
    while (following := t.next_is(e.Nudged)) and following.modifier == event.modifier:
        roles.append(following.name)
        t.ahead.pop(0)
    t.say(t.party, "roles-modified", tone="note", roles=listed(roles), modifier=f"{event.modifier:+}")


def _leg(t: Narrator, event: e.LegChanged) -> None:
    t.say(t.party, "leg-longer" if event.factor > 1 else "leg-shorter", "note", time=duration(event.hours))


def _encounter_card(t: Narrator, event: e.EncounterCard) -> None:
    t.paragraph("bout")
    t.say(t.party, "encounter-ahead" if event.brings else "no-encounter", "dice", card=t.card(event.card))


def _interlude(t: Narrator, event: e.Interlude) -> None:
    t.paragraph()
    theme = t.words("", _THEMES[event.theme])
    t.say(event.who, "interlude-card", tone="dice", card=t.card(event.card), theme=theme)
    if event.tale:
        t.add(event.tale)
    else:
        t.say(event.who, "tale-told", theme=theme)


WORDINGS: Wordings = {
    Remark: _remark,
    e.Told: _told,
    e.Reckoned: _reckoned,
    e.ScoreChanged: _score,
    e.WeatherChanged: _weather,
    e.Noted: _noted,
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
