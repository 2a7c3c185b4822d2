"""The actions that several kinds of scene offer."""

from solo.model import Action

SAVING = "The Benny will do more good later."

KEEP = Action("keep", "no", because=SAVING, idle=True)
PASS = Action(
    "pass",
    "no nothing skip",
    order="wait",
    because="Nothing on offer is worth its risk.",
    tells=("{who} [hold] off this round.", "{who} [will] not risk it, and [wait]."),
    idle=True,
)
SUPPORT = Action(
    "support",
    "help",
    heading="Support",
    prompted=7,
    order="support",
    because="It does more than anything they could do alone.",
)
ROLL_FOR_TOKENS = Action("roll", topic="tasks", because="The tokens are worth the risk.")
