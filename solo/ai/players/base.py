"""What a player is, and the simplest of them."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from solo.ai.view import View
from solo.model.chance import mix, mix_along

SALT = 0x5EED0F41
"""Keeps a player's whims apart from the dice of a game with the same seed."""


class Advice(NamedTuple):
    option: str
    reason: str


class Player(ABC):
    def __init__(self, seed: int) -> None:
        self._seed = mix(seed ^ SALT, 1)

    @abstractmethod
    def choose(self, view: View) -> str:
        """The id of an option."""

    @abstractmethod
    def advise(self, view: View) -> Advice:
        """The same choice, with its reason."""

    def whim(self, view: View) -> int:
        """64 bits of the player's own, which an undo or a reload does not change."""
        beat, answers = view.moment
        return mix(mix_along(self._seed, beat), answers + 1)


class Random(Player):
    def choose(self, view: View) -> str:
        options = view.decision.options
        return options[self.whim(view) % len(options)].id

    def advise(self, view: View) -> Advice:
        return Advice(self.choose(view), "It was picked at random.")
