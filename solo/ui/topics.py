"""The rules in brief, for `rules TOPIC`. A topic's first paragraph is also its tip."""

from solo.model.content.pack import Content
from solo.model.errors import UsageError
from solo.packs.problems import clipped
from solo.ui.lines import Line
from solo.ui.matching import respelled, words_of

TOPICS: dict[str, tuple[str, ...]] = {
    "rolls": (
        "A roll needs 4, and 8 or more is a raise. A hero also rolls a d6, the Wild Die, and keeps the "
        "better. A die that shows its top face is rolled again and added.",
        "Each further 4 is another raise. An Extra has no Wild Die. Without the skill, you roll d4-2. In an "
        "opposed roll the actor needs 4 and has to beat the defender, and raises count from the loser's total.",
    ),
    "critical-failure": (
        "Ones on both dice are a Critical Failure. It fails whatever the modifiers, and no Benny can mend it.",
        "An Extra's 1 is critical only if a further d6 also shows 1. One that comes up on a reroll stands.",
    ),
    "bennies": (
        "Bennies are a hero's luck. One buys a reroll, and the better total counts. They come back only "
        "with a Joker, a tale, or a day's rest at a haven.",
        "A Benny also rerolls damage, Soaks Wounds, ends Shaken or draws another Action Card. The other side "
        "has its own. `auto bennies` lets the computer judge them, and `ask all` offers every chance of one.",
    ),
    "cards": (
        "Action Cards set the order of a round: the highest goes first, and a Club brings trouble.",
        "Aces are high, and ties go Spades, Hearts, Diamonds, Clubs. A Joker gives +2 on every roll that round "
        "and a Benny to each hero. The deck is shuffled after a round with a Joker.",
    ),
    "support": (
        "Anyone with nothing better to do Supports: a success gives a friend +1 on their next roll, and a "
        "raise +2.",
        "A Critical Failure gives -2. The most is +4, and it lapses when the friend's turn ends.",
    ),
    "chases": (
        "You are above the cards, and they are below. Move first, then act. Words work as well as numbers, "
        "and `hint` gives advice.",
        "Change Position gains a card on a success and two on a raise. It is free, or +2 if it takes your "
        "action. The faster side gets +1, or +2 if twice as fast. Handling counts on every manoeuvre.",
        "Dropping back needs no roll. The chase ends when a side meets its goal, or the rounds run out.",
    ),
    "grid": (
        "On a grid you move along rows and columns, and the edges are walls. Letters show where everyone is.",
        "Distance is rows plus columns. When a marker is Bumped, the other side picks where to.",
    ),
    "flee": (
        "With enough of a lead you can Flee, and a success ends the chase. Each further card of lead takes "
        "2 off the penalty.",
        "It is an action, at -4 with the least lead allowed (normally 4 cards). Only a side whose goal is to "
        "escape or protect may try, and on a line only from in front.",
    ),
    "evade": (
        "Evade is free: -2 on attacks at you, and on yours. Hold Steady spares your shooters -2, but gives "
        "theirs +2. Either lasts until you type `straight`.",
        "Evading as an action gives -4. A stance is set before the move, once a turn.",
    ),
    "force": (
        "On the same card you can Force, Ram or Board. Each is an opposed roll, and a tie goes to the defender.",
        "Force Bumps the loser, and a raise adds a mishap. Ram damages both vehicles, by size, Toughness and "
        "speed. Board locks the two together: the boarded one has its next turn to break free, at -4.",
    ),
    "complications": (
        "In a chase, a Club as your Action Card means a roll to avoid trouble. The card that you stand on "
        "sets the terms.",
        "Failing on a Spade is a mishap, and on a Club a mishap at -2. On a Heart you are Bumped, and on a "
        "Diamond Bumped at -2. A Joker is at +2, but Bumps you two cards.",
    ),
    "bumps": (
        "To be Bumped is to be moved one card the wrong way.",
        "It comes of being Forced, of a failed Complication, or of a hit that reaches Toughness. One attacker "
        "can do it once a turn.",
    ),
    "mishaps": (
        "A mishap sends a vehicle Out of Control: usually the crew are only Distracted, but it can be Wounded.",
        "It comes of a Critical Failure on a manoeuvre, or a failed Complication on a black card. A runner or "
        "rider loses the turn or takes Fatigue instead.",
    ),
    "attacks": (
        "An attack has to hit, and then its damage has to reach Toughness. `orders NAME shoot` or "
        "`orders NAME support` saves being asked each round.",
        "A shot needs 4: -2 at medium range, -4 at long, and -2 from a moving vehicle (Unstable Platform). "
        "Cover and Scale count. A blow needs the target's Parry. A raise adds a d6 to the damage.",
        "A Called Shot is -2 at a limb, or -4 at the head for +4 damage. A Wild Attack is +2 to hit and "
        "damage, but leaves you Vulnerable. Aiming takes a turn, and gives +2 or cancels up to -4.",
    ),
    "actions": (
        "You may declare up to three actions: two are each at -2, and three at -4.",
        "One that has become impossible is lost, and the penalty stays. To Hold is to keep your turn for later "
        "in the round; interrupting someone then takes an opposed roll.",
    ),
    "tests": (
        "A Test pits a skill against a foe's attribute. A win leaves them Distracted or Vulnerable, and a "
        "raise Shakes them too.",
        "Distracted is -2 on their rolls; Vulnerable is +2 on actions against them. Each lasts to the end of "
        "their next turn.",
    ),
    "shaken": (
        "Shaken means no actions until a Spirit roll or a Benny ends it. Being Shaken again by damage is a Wound.",
        "Damage that reaches Toughness Shakes. The Spirit roll is free, at the start of the turn.",
    ),
    "wounds": (
        "Each Wound is -1 on every roll. A fourth puts a hero down; one is enough for an Extra.",
        "Each 4 of damage over Toughness is a Wound. A hero who goes down rolls Vigor against injury and death. "
        "Each healer gets one try after a scene or a leg, and Wounds may mend every five days.",
    ),
    "soak": (
        "A Benny buys a Vigor roll to Soak: the success and each raise cancel one of the new Wounds.",
        "Cancelling them all also ends Shaken. A driver with the Ace Edge can Soak for the vehicle.",
    ),
    "fatigue": (
        "Each level of Fatigue is -1 on every roll. A day's rest lifts one, or all at a haven.",
        "Hunger needs a place with food, or a Hunter's success. A third level puts you down, though "
        "journeys stop at two.",
    ),
    "vehicles": (
        "Each Wound on a vehicle is -1 Handling, which counts on every manoeuvre, and it lasts until repaired.",
        "A hit that reaches Toughness Bumps it, and the driver rolls to keep control. Each raise is a Wound. "
        "One more than it can survive Wrecks it, and hurts all aboard. Without it, legs take twice as long.",
        "Repairs take two hours a Wound: at -2 in the field with tools, 0 in a garage and +2 in a facility.",
    ),
    "tasks": (
        "Earn the tokens before the rounds run out: one for a success, and one more for each raise.",
        "A Critical Failure loses one. A Club is -2 on the roll, and failing then fails the task, so you may "
        "pass or spend a Benny on another card.",
    ),
    "journeys": (
        "Each role is rolled once. The Guide and Scout decide how long the leg takes, the Hunter whether "
        "you eat, and the Lookout whether you get hurt.",
        "A Guide's failure doubles the time or hinders another role. A Scout's raise saves a quarter of it, and "
        "a failure tires everyone. A Hunter's failure means hunger. A Lookout's Wounds everyone.",
        "Nobody holds two roles, and an empty one fails. Maps, gear and knowing the land all count. A route "
        "may have results of its own, and a Jack or higher on the encounter card brings something.",
    ),
    "interludes": (
        "A tale by the fire earns its teller a Benny. Afterwards, `tale TEXT` adds your own words to the story.",
        "A card sets the theme: Spades a triumph, Hearts love, Diamonds a wish, Clubs a misfortune.",
    ),
    "quick-encounters": (
        "In a Quick Encounter each hero rolls once, and you need as many successes and raises as heroes.",
        "If it is dangerous, a success costs a level of Fatigue and a failure a Wound. Only a raise is free.",
    ),
    "battles": (
        "A battle is fought on six positions. Moving one is free, and two is -2 on actions. Blows need the "
        "same position.",
        "It ends when a side is out, withdraws or yields. Extras break when most of their side is down.",
    ),
}
_OTHER_NAMES = {
    "rolls": "dice, raise, raises, wild die, wild card, acing, extra, extras, trait, opposed, unskilled, skills",
    "bennies": "benny, reroll",
    "cards": "action cards, joker, initiative",
    "chases": "change position, drop back, speed",
    "evade": "hold steady, steady, stance",
    "force": "ram, board, seize, manoeuvres",
    "complications": "clubs",
    "bumps": "bumped",
    "mishaps": "out of control",
    "attacks": "shoot, shooting, melee, range, cover, scale, parry, aim, called shot, unstable platform",
    "actions": "multi-action, hold, interrupt",
    "tests": "distracted, vulnerable",
    "wounds": "damage, toughness, healing, incapacitated, bleeding out",
    "fatigue": "hunger, rest, haven",
    "vehicles": "handling, repair, wrecked, critical hit",
    "tasks": "dramatic tasks, tokens",
    "journeys": "roles, guide, scout, hunter, lookout, routes",
    "interludes": "tales",
}


def explain(content: Content, typed: str) -> list[Line]:
    """A topic, an Edge or a Hindrance. With nothing typed, the list of topics."""
    if not typed:
        return [Line(f"Type `rules` and the name of an Edge, or one of: {', '.join(TOPICS)}.")]
    pages = {name: (name.replace("-", " ").title(), *TOPICS[name]) for name in TOPICS}
    pages |= {other: pages[name] for name, others in _OTHER_NAMES.items() for other in others.split(", ")}
    features = (*content.edges.values(), *content.hindrances.values())
    pages |= {feature.name: (feature.name, feature.text) for feature in features}
    known = {" ".join(words_of(name)): page for name, page in pages.items()}
    for wanted in filter(None, (" ".join(words_of(typed)), respelled(typed, " ".join(known).split()))):
        if page := known.get(wanted) or next(
            (known[name] for name in known if name.startswith(wanted)), None
        ):
            return [Line(page[0], "round"), *(Line(text) for text in page[1:] if text)]
    raise UsageError(
        f"There is nothing on `{clipped(typed)}`. `rules` lists the topics, and `help` the commands."
    )
