"""Plain data: what packs describe, what a game remembers, and what the rules ask and report.

The names that most of the program needs are gathered here.
"""

from solo.base.errors import SoloError, UsageError
from solo.base.text import counted, duration, listed, printable, slug
from solo.model.chance import Chance, Luck, mix
from solo.model.content.pack import Content
from solo.model.decisions import BENNY_KINDS, Blow, DamageTotal, Decision, Shaken
from solo.model.dice import TRAIT_SIDES, Dice, Die
from solo.model.frames import SHARED, Closing, Course, Cue, Fate, Fight, Leg, Marker, Talk, TaskAttempt, Visit
from solo.model.ground import GROUNDS, ChaseLayout, Spot
from solo.model.options import EXOTIC, HANDY, RARE, SUBTLE, USUAL, Action, Barred, Option, Order
from solo.model.people import MOST_FATIGUE, MOST_WOUNDS, Person, Ride, Side
from solo.model.rolls import ANY, RAISE, TARGET, Contest, Damage, Penalties, Purpose, Result, Roll
from solo.model.sheet import Modifier, stance_effects
from solo.model.stakes import NO_STAKE, Consequence, Score, Stake
from solo.model.world import World

__all__ = [
    "ANY", "BENNY_KINDS", "EXOTIC", "GROUNDS", "HANDY", "MOST_FATIGUE", "MOST_WOUNDS", "NO_STAKE", "RAISE",
    "RARE", "SHARED", "SUBTLE", "TARGET", "TRAIT_SIDES", "USUAL", "Action", "Barred", "Blow",
    "Chance", "ChaseLayout", "Closing", "Consequence", "Content", "Contest", "Course", "Cue", "Damage",
    "DamageTotal", "Decision", "Dice", "Die", "Fate", "Fight", "Leg", "Luck", "Marker", "Modifier", "Option",
    "Order", "Penalties", "Person", "Purpose", "Result", "Ride", "Roll", "Score", "Shaken",
    "Side", "SoloError", "Spot", "Stake", "Talk", "TaskAttempt", "UsageError", "Visit", "World", "counted",
    "duration", "listed", "mix", "printable", "slug", "stance_effects",
]  # fmt: skip
