"""All that can be chosen on a turn in a chase or battle. Importing a module makes its actions known."""

from solo.rules.fight.actions import attacks, helping, manoeuvres, moves, using, whole_turn
from solo.rules.fight.actions.base import FightAction, Turn

__all__ = ["FightAction", "Turn", "attacks", "helping", "manoeuvres", "moves", "using", "whole_turn"]
