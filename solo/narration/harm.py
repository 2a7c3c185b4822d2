"""Wordings for what befalls people and vehicles."""

from solo.model import counted
from solo.model import events as e
from solo.narration.narrator import Narrator, Wordings

_STATES: dict[tuple[e.State, bool], tuple[str, ...]] = {
    ("shaken", True): ("{who} [is/are] Shaken.", "{who} reel[s], Shaken.", "That leaves {who} Shaken."),
    ("shaken", False): ("{who} shake[s] it off.", "{who} [is/are] no longer Shaken."),
    ("distracted", True): ("{who} [is/are] Distracted (-2 on rolls).",),
    ("vulnerable", True): ("{who} [is/are] Vulnerable (+2 on actions against them).",),
    ("incapacitated", True): ("{who} go[es] down.", "{who} drop[s], and stay[s] down."),
    ("incapacitated", False): ("{who} [is/are] up again.", "{who} come[s] round."),
    ("laid-up", True): ("{who} [is/are] laid up until healed or rested.",),
    ("bleeding", True): ("{who} [is/are] Bleeding Out.",),
    ("bleeding", False): ("{who} will live.",),
    ("dead", True): ("{who} [is/are] dead.",),
    ("in-party", True): ("{who} join[s] the party.", "{who} come[s] with you."),
    ("in-party", False): ("{who} leave[s] the party.",),
}
_RIDES = {
    "wrecked": ("{who} [is/are] Wrecked.", "That finishes {who}: Wrecked."),
    "mount-down": ("{who} go[es] down.", "{who} can go no further."),
    "rebuilt": ("{who} will run again.",),
    "shaken": ("{who} [is/are] Shaken.",),
    "fatigue": ("{who} [is/are] tiring (-1 on Riding).",),
    "vulnerable": ("{who} [is/are] Vulnerable (+2 on actions against it).",),
    "guidance": ("{who} [is/are] harder to steer now (Handling -1).",),
    "locomotion": ("{who} lose[s] a tenth of its speed.",),
    "weapon": ("{who} lose[s] a weapon: {part}.",),
    "system": ("{who} lose[s] a system: {part}.",),
}
_INJURIES = {
    "until-healed": "{who} [has/have] an injury, until healed: {name}.",
    "lasting": "{who} [has/have] an injury that will last: {name}.",
    "healed": "{who} [is/are] over an injury: {name}.",
}


def wounds_text(count: int) -> str:
    return "a Wound" if count == 1 else f"{count} Wounds"


def _state(t: Narrator, event: e.StateChanged) -> None:
    """Distracted and Vulnerable wear off without a word."""
    people = [alike.who for alike in t.take_alike(event, "state", "on")]
    if wordings := _STATES.get((event.state, event.on)):
        t.say(people, *wordings)


def _wounds(t: Narrator, event: e.WoundsChanged) -> None:
    run = t.take_alike(event, "change")
    people, wounds = [alike.who for alike in run], wounds_text(abs(event.change))
    if event.change < 0:
        left = f", with {event.total} left" if event.total and len(run) == 1 else ""
        t.say(people, "{who} recover[s] from {wounds}{left}.", wounds=wounds, left=left)
    else:
        in_all = f", making {event.total}" if event.total > event.change and len(run) == 1 else ""
        wordings = ("{who} take[s] {wounds}{in_all}.", "{who} suffer[s] {wounds}{in_all}.")
        t.say(people, *wordings, wounds=wounds, in_all=in_all)


def _soaked(t: Narrator, event: e.Soaked) -> None:
    if event.cancelled == event.wounds and event.ride:
        t.say(event.who, "{who} save[s] {ride} from harm.", ride=t.name(event.ride))
    elif event.cancelled == event.wounds:
        t.say(event.who, "{who} Soak[s] it: only a graze.", "It looked worse than it was: {who} Soak[s] it.")
    elif event.cancelled:
        t.say(event.who, "{who} Soak[s] {some} of {all} Wounds.", some=event.cancelled, all=event.wounds)
    else:
        t.say(event.who, "{who} cannot Soak it.")


def _fatigue(t: Narrator, event: e.FatigueChanged) -> None:
    people = [alike.who for alike in t.take_alike(event, "change", "hunger")]
    levels = "a level" if abs(event.change) == 1 else counted(abs(event.change), "level")
    if event.change > 0:
        cause = " from hunger" if event.hunger else ""
        t.say(people, "{who} take[s] {levels} of Fatigue{cause}.", levels=levels, cause=cause)
    elif event.hunger:
        t.say(people, "{who} [is/are] no longer hungry.")
    else:
        t.say(people, "{who} shed[s] {levels} of Fatigue.", levels=levels)


def _injury(t: Narrator, event: e.InjuryChanged) -> None:
    t.say(event.who, _INJURIES[event.how], name=event.name)


def _ride_wounds(t: Narrator, event: e.RideWoundsChanged) -> None:
    wounds, handling = wounds_text(abs(event.change)), f"{event.handling:+}" if event.handling else "0"
    if event.change > 0:
        in_all = f", making {event.total}" if event.total > event.change else ""
        wording = "{who} take[s] {wounds}{in_all} (Handling {handling})."
        t.say(event.ride, wording, wounds=wounds, in_all=in_all, handling=handling)
    elif event.total:
        t.say(event.ride, "{who} [is/are] patched up, with {left} left.", left=wounds_text(event.total))
    else:
        t.say(event.ride, "{who} [is/are] as good as new.", "{who} [is/are] sound again.")


def _ride(t: Narrator, event: e.RideChanged) -> None:
    t.say(event.ride, *_RIDES[event.how], part=event.name)


WORDINGS: Wordings = {
    e.StateChanged: _state,
    e.WoundsChanged: _wounds,
    e.Soaked: _soaked,
    e.FatigueChanged: _fatigue,
    e.InjuryChanged: _injury,
    e.RideWoundsChanged: _ride_wounds,
    e.RideChanged: _ride,
}
