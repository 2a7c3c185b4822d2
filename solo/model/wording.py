"""An effect in words, for whatever has no text of its own."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache

from solo.base.text import counted, duration, listed
from solo.model.content.effects import Effect, Quantity, Response, Source, Target, Trigger
from solo.model.content.fields import Situation
from solo.model.content.pack import Content
from solo.model.content.talents import RANKS, Requirements
from solo.model.content.walk import within

QUANTITIES: dict[Quantity, str] = {
    "roll": "{by:+} on {traits}",
    "die": "{by:+} die type on {traits}",
    "ignore-penalties": "up to -{by} ignored on {traits}",
    "ignore-wounds": "up to -{by} ignored from Wounds",
    "reroll": "{by:+} when a Benny rerolls {traits}",
    "free-reroll": "a free reroll on {traits}",
    "attack": "{by:+} on attacks",
    "attacked": "{by:+} on attacks at them",
    "damage": "{by:+} damage",
    "cover": "cover of {by}",
    "wild-die": "{by:+} die type on their Wild Die",
    "wound-cap": "no hit of theirs causes more Wounds than {by}",
    "stable": "no Unstable Platform",
    "parry": "{by:+} Parry",
    "toughness": "{by:+} Toughness",
    "armor": "{by:+} Armor",
    "pace": "{by:+} Pace",
    "size": "{by:+} Size",
    "running": "{by:+} on actions after running",
    "wounds": "{by:+} to the Wounds that they can bear",
    "heft": "{by:+} die type of Strength for wielding a heavy weapon",
    "immune": "no need to resist with {traits}",
    "darkness": "up to -{by} ignored from bad light",
    "rally": "Support with {traits}, and {by:+} die for another friend",
    "damage-taken": "{by:+} damage to them",
    "damage-reroll": "{by:+} when a Benny rerolls damage",
    "double-damage": "double damage on their first hit of a round",
    "unarmed": "{by:+} die type of damage without a weapon",
    "flurry": "{by:+} die on their first blow of a turn",
    "sweep": "a blow at several foes at once, with its -2 lessened by each point past 1",
    "off-hand": "{by:+} with the off hand",
    "hands": "{by:+} hand",
    "ignore-gang-up": "up to {by} ignored from Gang Up",
    "extraction": "{by} fewer free blows when leaving a melee",
    "wary": "nobody has The Drop on them",
    "range": "{by:+} inch of short range, doubled at medium and again at long",
    "aim": "+1, or up to -{by} ignored, on their first shot of a turn",
    "rapid-fire": "+1 Rate of Fire on {by} of a turn's attacks",
    "ignore-recoil": "no Recoil",
    "hardy": "no Wound from being Shaken twice",
    "no-vitals": "no extra damage from Called Shots",
    "cheat-death": "an even chance of living through their death",
    "healing-days": "{by:+} days between natural healing rolls",
    "immobile": "no way to move",
    "helpless": "no way to move or act",
    "bennies": "{by:+} to their Bennies",
    "cards": "{by:+} to their Action Cards",
    "redraw": "a new Action Card for a {by} or less",
    "vehicle-soak": "a Soak for the vehicle on {traits}",
    "fast-repairs": "half the time for a repair with a raise",
    "improvise": "repairs without tools",
    "power-points": "{by:+} Power Points",
    "recharge": "{by:+} Power Points recovered an hour",
    "duration": "{by:+} rounds to their powers",
    "powers": "{by:+} to the powers that they may learn",
    "free-edges": "{by:+} to a new hero's Edges",
    "attribute-points": "{by:+} to a new hero's attribute points",
    "skill-points": "{by:+} to a new hero's skill points",
}
RESPONSES: dict[Response, str] = {
    "strike": "a free blow",
    "off-hand": "a second attack, with the other hand",
    "damage": "{dice} damage",
    "shake": "Shaken",
    "distract": "Distracted",
    "expose": "Vulnerable",
    "tire": "{by:+} Fatigue",
    "rally": "an end to being Distracted or Vulnerable",
    "support": "{by:+} on their next roll",
    "recharge": "{by} Power Points back",
    "recover": "an end to Shaken",
    "heal": "{by} off their Wounds",
    "refresh": "{by} off their Fatigue",
    "benny": "{by:+} to Bennies",
}
TRIGGERS: dict[Trigger, str] = {
    "use": "when used",
    "fight-start": "as a fight starts",
    "round-start": "as each round starts",
    "turn-start": "as their turn starts",
    "foe-alongside": "when a foe comes alongside",
    "attack": "when they attack",
    "test-won": "when they win a Test",
    "missed": "when a foe's attack misses them",
    "hit": "when a hit hurts them",
    "wounded": "when Wounded",
    "new-day": "each new day",
}
SITUATIONS: dict[Situation, str] = {
    "wild": "in the wild",
    "foot-chase": "in a chase on foot",
    "water": "in the water",
    "dim": "in dim light",
    "dark": "in the dark",
    "pitch-dark": "in pitch dark",
    "sight": "by sight",
    "far-sight": "by sight at a distance",
    "hearing": "by ear",
    "danger": "as Lookout",
    "action": "for an action",
    "support": "to Support",
    "task": "in a task",
    "test": "to Test a foe",
    "tested": "against a Test",
    "power": "where a power is at work",
    "evasion": "to get clear",
    "fear": "against Fear",
    "fatigue": "against Fatigue",
    "soak": "to Soak",
    "shaken": "to stop being Shaken",
    "dying": "to stay alive",
    "natural-healing": "to mend",
    "melee": "in melee",
    "ranged": "at range",
    "unarmed": "without a weapon",
    "firearm": "with a firearm",
    "single-shot": "on a single shot",
    "trademark": "with their favourite weapon",
    "still": "if they have not moved",
    "wild-attack": "on a Wild Attack",
    "opening": "when the foe is off guard",
}
TARGETS: dict[Target, str] = {
    "self": "",
    "friend": "on a friend",
    "foe": "on a foe",
    "followers": "on the Extras nearby",
    "foes": "on every foe",
}
NO_EFFECT = "no effect in this game"
ASKED_FOR = "the story may call for it"


def effect_text(content: Content, effect: Effect) -> str:
    return effects_text(content, [effect])


def effects_text(content: Content, effects: Iterable[Effect]) -> str:
    """Those that come and go together share the words for when."""
    alike: dict[str, dict[str, None]] = defaultdict(dict)
    for effect in effects:
        alike[_timing(content, effect)][_what(content, effect)] = None
    return listed([f"{listed(list(whats))} {timing}".strip() for timing, whats in alike.items()])


def _what(content: Content, effect: Effect) -> str:
    wording = RESPONSES[effect.do] if effect.do else QUANTITIES[effect.modifies or "roll"]
    traits = listed([content.trait_names[id_] for id_ in effect.traits]) or "rolls"
    words = [wording.format(by=effect.by, traits=traits, dice=effect.dice)]
    words += (SITUATIONS[it] for it in effect.situations)
    return " ".join([*words, f"but not {SITUATIONS[effect.unless]}"] if effect.unless else words)


def _timing(content: Content, effect: Effect) -> str:
    parts = {
        TARGETS[effect.target]: effect.on and effect.target != "self",
        f"for {counted(effect.rounds, 'round')}": effect.rounds and not effect.ends,
        f"until a success on {content.trait_names.get(effect.ends or '')}": effect.ends,
        f"for {duration(effect.hours)}": effect.hours,
        f"while {effect.while_}": effect.while_,
        TRIGGERS[effect.on or "use"]: effect.on,
    }
    return " ".join(part for part, applies in parts.items() if applies)


def source_text(content: Content, source: Source) -> str:
    """The pack's words for it, or else what the rules make of it."""
    if is_inert(content, source):
        return f"{source.text} ({NO_EFFECT})" if source.text else NO_EFFECT
    return source.text or effects_text(content, source.all_effects()) or ASKED_FOR


def is_inert(content: Content, source: Source) -> bool:
    """Neither the rules nor the story make anything of it."""
    if any(source.all_effects()) or getattr(source, "links", None) or getattr(source, "of_character", False):
        return False
    return source.name not in _asked_for(content)


@lru_cache(maxsize=16)
def _asked_for(content: Content) -> set[str]:
    """The names of the Edges and Hindrances that the story's conditions and choices mention."""
    entries = (it for node in (*content.story.values(), *content.routes.values()) for it in within(node))
    names: set[str] = set()
    for entry in entries:
        needs = [it for it in [getattr(entry, "needs", None)] if it]
        for it in needs:
            needs += it.any_of
        flaws = [*getattr(entry, "tempts", ()), *(id_ for it in needs for id_ in it.hindrances)]
        names |= {content.edges[id_].name for it in needs for id_ in it.edges}
        names |= {content.hindrances[id_].name for id_ in flaws}
    return names


def requirements_text(content: Content, it: Requirements) -> list[str]:
    traits = content.trait_names
    found = {
        it.rank.title(): it.rank != RANKS[0],
        "a Wild Card": it.wild_card,
        "an Arcane Background": it.arcane,
        "no other Arcane Background": it.arcane is False,
        **{f"{traits[id_]} {die}": True for id_, die in it.traits.items()},
        listed([f"{traits[id_]} {die}" for id_, die in it.any_trait.items()], "or"): it.any_trait,
        **{content.edges[id_].name: True for id_ in it.edges},
        listed([content.hindrances[id_].name for id_ in it.any_hindrance], "or"): it.any_hindrance,
    }
    return [words for words, wanted in found.items() if wanted]
