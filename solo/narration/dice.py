"""Wordings for rolls, cards and Bennies."""

from collections.abc import Iterable

from msgspec.structs import asdict

from solo.base.cards import is_club, is_joker
from solo.console.lines import bennies
from solo.model import TARGET, Damage, Modifier, Purpose, Result, counted, listed
from solo.model import events as e
from solo.model.phrases import failure_of
from solo.model.wording import effects_text
from solo.narration.digest import Spending
from solo.narration.narrator import Narrator, Wordings

_OCCASIONS: dict[Purpose, str] = {
    "support": "to Support",
    "resist": "to resist",
    "control": "to keep control",
    "soak": "to Soak",
    "shaken": "to recover",
    "incapacitation": "to survive",
    "bleeding": "to hold on",
    "recovery": "to mend",
}
_FAILURES: dict[Purpose, str] = {"shaken": "still-shaken", "healing": "heal-fails", "repair": "repair-fails"}
_SUCCESSES: dict[Purpose, str] = {"complication": "complication-passed", "control": "control-kept"}
_USES = {
    "reroll": "benny-for-reroll",
    "reroll-damage": "benny-for-damage",
    "soak": "benny-for-soak",
    "unshake": "benny-for-shaken",
    "redraw": "benny-for-card",
}


def modifiers_text(modifiers: Iterable[Modifier]) -> list[str]:
    return [f"{amount:+} {label}" for label, amount in modifiers]


def toughness_text(damage: Damage) -> str:
    if damage.unarmored:
        return f"Toughness {damage.target} (the limb has no Armor)"
    pierced = damage.toughness - damage.target
    return f"Toughness {damage.target}" + (f" ({damage.toughness}, less AP {pierced})" if pierced else "")


def grade_text(result: Result) -> str:
    raises, purpose = result.successes - 1, result.roll.purpose
    if result.critical:
        return "Critical Failure"
    if purpose == "resist":
        return "Enough" if result.successes else "Not enough"
    if purpose == "attack":
        hits = sum(total >= result.roll.target for total in result.totals)
        return f"{hits} hits" if hits > 1 else ("Miss", "Hit", "Hit, with a raise")[min(raises + 1, 2)]
    return f"{raises} raises" if raises > 1 else ("Failure", "Success", "Raise")[raises + 1]


def _aced(faces: tuple[int, ...]) -> str:
    return "+".join(map(str, faces))


def _sum(result: Result) -> str:
    roll = result.roll
    parts = [listed([_aced(die) for die in result.faces])]
    parts += [f"Wild Die {_aced(result.wild)}"] if result.wild else []
    parts += modifiers_text((*roll.modifiers, *filter(None, [result.bonus])))
    against = f" against {roll.target}" if roll.target != TARGET or roll.purpose == "resist" else ""
    check = f" A further d6 shows {result.confirming}." if result.confirming else ""
    totals = listed([str(total) for total in result.totals])
    working = ", ".join(parts)
    return f"{working if working == totals else f'{working} = {totals}'}{against}.{check}"


def _unsettled(t: Narrator, use: str) -> bool:
    """The roll just told is about to be made again, or its maker is being asked."""
    if not t.ahead:
        return t.game.decision is not None and t.game.decision.kind == use
    spent, rolled = t.next_is(e.BennySpent), t.next_is(e.Rolled)
    return bool(spent and spent.use == use) or bool(rolled and rolled.earlier)


def _brief(event: e.Rolled) -> str:
    result, roll = event.result, event.result.roll
    if roll.purpose == "support":  # One that works has a sentence.
        return "" if result.successes or result.critical else f"{roll.who.name}'s Support fails"
    total = "Critical Failure" if result.critical else listed([str(total) for total in result.totals])
    against = f" against {roll.target}" if roll.target != TARGET or roll.purpose == "resist" else ""
    return f"{roll.who.name}'s {roll.trait} " + (f"again {total}" if event.earlier else f"{total}{against}")


def _rolled(t: Narrator, event: e.Rolled) -> None:
    roll = event.result.roll
    standing = event.result if event.stands or not event.earlier else event.earlier
    if roll.purpose == "role" and not event.earlier and not isinstance(t.last, e.Supported):
        t.paragraph("bout")
    elif not event.earlier and roll.purpose in ("quick", "shaken"):
        t.bout()
    trait = " ".join(filter(None, (roll.trait, str(roll.die), _OCCASIONS.get(roll.purpose))))
    verdict = grade_text(event.result) if event.stands else f"No better, so {standing.total} stands"
    t.add(
        f"{roll.who.name}, {trait}{' again' if event.earlier else ''}: {_sum(event.result)} {verdict}.",
        "dice",
        _brief(event),
    )
    if (roll.purpose == "shaken" and t.next_is(e.BennySpent)) or _unsettled(t, "reroll"):
        return
    if event.action and not standing.successes:
        if event.action.misses:
            t.say(roll.who, failure_of(event.action.verb), stock=event.action.misses)
    elif phrase := (_SUCCESSES if standing.successes else _FAILURES).get(roll.purpose):
        t.say(roll.who, phrase)


def _contest(t: Narrator, event: e.ContestSettled) -> None:
    if event.successes:
        t.say(event.who, "contest-won", other=t.name(event.against))
    else:
        t.say(event.against, "contest-resisted", other=t.name(event.who))


def _damage(t: Narrator, event: e.DamageRolled) -> None:
    damage = event.damage
    dice = " + ".join(f"({_aced(die)})" if len(die) > 1 else str(die[0]) for die in event.faces)
    bonus = [f"{damage.dice.bonus:+}"] if damage.dice.bonus else []
    working = ", ".join(
        [dice, *bonus, *modifiers_text(damage.modifiers), *(["doubled"] if damage.times > 1 else [])]
    )
    rolled = f" {damage.dice}{' again' if event.reroll else ''}: {working} =" if event.faces else ":"
    worse = "" if event.stands else " No better."
    aimed = isinstance(t.last, e.Rolled) and t.last.result.roll.purpose == "attack" and damage.who
    victim = (
        "" if aimed or event.reroll else f" to {t.name(damage.victim.name)}" + ("," if event.faces else "")
    )
    brief = f"damage again {event.total}" if event.reroll else f"damage {event.total} against {damage.target}"
    t.add(f"Damage{victim}{rolled} {event.total} against {toughness_text(damage)}.{worse}", "dice", brief)
    if event.stands and event.total < damage.target and not _unsettled(t, "reroll-damage"):
        t.say(damage.victim.name, "unharmed")


def _table(t: Narrator, event: e.TableRolled) -> None:
    working = " + ".join(map(str, event.faces)) + (f" = {sum(event.faces)}" if len(event.faces) > 1 else "")
    t.add(f"{event.name} table: {working}, {event.row}.", "dice")
    t.routine = True
    if event.table == "out-of-control":
        t.say(event.victim, "out-of-control", result=event.row)
    elif not event.table.endswith("injury"):  # The injury itself is told next.
        t.say(event.victim, "table-rolled", name=event.name, result=event.row)


def _dealt(t: Narrator, event: e.Dealt) -> None:
    run, rest = [event], []
    while t.next_is(e.Dealt) or t.next_is(e.BenniesChanged):
        following = t.ahead.pop(0)
        if isinstance(following, e.Dealt):
            run.append(following)
        else:
            rest.append(following)
    t.ahead[:0] = rest

    def hand(dealt: e.Dealt) -> str:
        others = [t.card(card) for card in dealt.drawn if card != dealt.card]
        return f"{dealt.who.name} {t.card(dealt.card)}" + (f" (not {listed(others, 'or')})" if others else "")

    if isinstance(t.last, e.BennySpent) and t.last.use == "redraw" and not is_joker(event.card):
        phrase = "club-redrawn" if is_club(event.card) else "card-redrawn"
        t.say(event.who, phrase, tone="note", card=t.card(event.card))
        return
    run.sort(key=lambda dealt: -dealt.card)
    brief = ", ".join(f"{dealt.who.name} {t.card(dealt.card)}" for dealt in run)
    t.say("", "cards-dealt" if run[1:] else "card-dealt", "note", brief, cards=", ".join(map(hand, run)))
    if jokers := [dealt.who for dealt in run if is_joker(dealt.card)]:
        t.say(jokers, "joker", tone="note")


def _spent(t: Narrator, event: e.BennySpent) -> None:
    before, left = len(t.lines), str(event.left or "none")
    t.say(event.who, "benny-spent", tone="note", use=t.words("", _USES[event.use]), left=left)
    if event.who.side == "party" and t.lines[before:]:
        spending, spender = t.form("spending"), t.form("spender")
        line = asdict(t.lines[-1])
        t.lines[-1] = Spending(**line, name=event.who.name, left=left, spending=spending, spender=spender)


def _bennies(t: Narrator, event: e.BenniesChanged) -> None:
    count = abs(event.change)
    words = "a Benny" if count == 1 else bennies(count)
    if not event.who:
        t.say("", "benny-gained-by-foes", tone="note", bennies=words, count=count)
        return
    people = [alike.who for alike in t.take_alike(event, "change", "why") if alike.who]
    phrase = "benny-gained" if event.change > 0 else "benny-lost"
    if event.why == "hindrance":
        phrase = "benny-gained-by-hindrance"
    t.say(people, phrase, tone="note", bennies=words, count=count)


def _effect(t: Narrator, event: e.EffectChanged) -> None:
    """One source's effects are told together, however many they are and on however many people."""
    run = [event]
    while (it := t.next_is(e.EffectChanged)) and (it.name, it.how, not it.effect) == (
        event.name,
        event.how,
        not event.effect,
    ):
        run.append(it)
        t.ahead.pop(0)
    people = list({it.who.id: it.who for it in run}.values())
    if event.how == "ended":
        t.say(people, "effect-ended", tone="note", name=event.name)
    elif event.effect:
        words = effects_text(t.content, (it.effect for it in run if it.effect))
        t.say(people, "effect-began", name=event.name, effect=words)
    else:
        t.say(people, "effect-triggered", name=event.name)


def _points(t: Narrator, event: e.PowerPoints) -> None:
    if event.who.side == "party":
        t.routine = True
        phrase, count = "power-points-gained" if event.change > 0 else "power-points-spent", abs(event.change)
        points = counted(count, "Power Point")
        t.say(event.who, phrase, tone="note", points=points, count=count, left=event.left or "none")


def _supported(t: Narrator, event: e.Supported) -> None:
    """The dice of a run of helpers come first, and then one sentence for any who made a difference."""
    run = [event]
    while (at := _next_support(t, event)) is not None:
        for between in t.ahead[:at]:
            if isinstance(between, e.Rolled):
                t.tell_as(between, _rolled)
        following = t.ahead[at]
        assert isinstance(following, e.Supported)
        run.append(following)
        del t.ahead[: at + 1]
    helpers, total = [one.who for one in run if one.bonus > 0], sum(one.bonus for one in run)
    helped = t.name(event.helped)
    if bunglers := [one.who for one in run if one.bonus < 0]:
        t.say(bunglers, "support-bungled", other=helped, modifier=f"{total:+}")
    elif helpers:
        t.say(helpers, "supported", other=helped, modifier=f"{total:+}")


def _next_support(t: Narrator, event: e.Supported) -> int | None:
    for at, following in enumerate(t.ahead):
        if isinstance(following, e.Supported):
            return at if following.helped.id == event.helped.id else None
        helping = isinstance(following, e.Acted) and not following.action.tells
        if not helping and not (
            isinstance(following, e.Rolled) and following.result.roll.purpose == "support"
        ):
            break
    return None


WORDINGS: Wordings = {
    e.Rolled: _rolled,
    e.ContestSettled: _contest,
    e.DamageRolled: _damage,
    e.TableRolled: _table,
    e.Dealt: _dealt,
    e.BennySpent: _spent,
    e.BenniesChanged: _bennies,
    e.EffectChanged: _effect,
    e.PowerPoints: _points,
    e.Backlash: lambda t, event: t.say(event.who, "backlash"),
    e.CheatedDeath: lambda t, event: t.say(event.who, "cheated-death"),
    e.Supported: _supported,
}
