"""One loop for everyone: the game offers a decision, takes an answer, and reports events."""

from solo.engine.game import Game, IllegalAnswer, Stuck
from solo.engine.record import Record
from solo.rules.start import Start

__all__ = ["Game", "IllegalAnswer", "Record", "Start", "Stuck"]
