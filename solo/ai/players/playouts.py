"""Playing an option out on a fork, a few turns ahead."""

from collections.abc import Sequence
from zlib import crc32

from solo.ai.fight.position import Position
from solo.ai.players.heuristic import Heuristic
from solo.ai.rating import Rated, best_of
from solo.ai.view import View, study
from solo.engine import Game, Stuck
from solo.model import Fight, Luck, Person, Side, mix
from solo.model.cards import Card

MOST_STEPS = 120
"""A crowded fight is looked at only so many decisions ahead."""


class Streams(Luck):
    """Dice by who throws them and what for, so that two playouts on one seed meet much the same luck."""

    thrown: dict[int, int] = {}

    def die(self, sides: int, who: Person | None, what: str) -> int:
        return self._next(f"{who.id} {what}" if who else what) % sides + 1

    def card(self, left: Sequence[Card], who: Person | None, what: str) -> Card:
        return left[self._next(f"{who.id} {what}" if who else what) % len(left)]

    def _next(self, purpose: str) -> int:
        stream = crc32(purpose.encode())
        count = self.thrown[stream] = self.thrown.get(stream, 0) + 1
        return mix(self.seed + stream, count)


class Playouts:
    """Each move in a playout is scored by its exact odds, and not by how its dice fell.

    That takes out most of the luck, which would otherwise need thousands of playouts to even out.
    """

    def __init__(self, view: View, fight: Fight, policy: Heuristic, care: float) -> None:
        self.view, self.policy, self.care = view, policy, care
        self.side: Side = view.decision.side
        self.last_round = fight.round + 1
        self.steps = 0
        """The decisions in all the playouts so far."""

    def score(self, first: Rated, seed: int) -> float:
        game = self.view.fork(Streams(seed))
        view, fight = View(game), game.world.fight
        assert fight
        (chosen, rating), weight, score = first, 1.0, 0.0
        for _ in range(MOST_STEPS):
            self.steps += 1
            score += weight * rating.gain
            if not self._goes_on(game, chosen.id, fight):
                break
            chosen, rating = best_of(self.policy.rate(view))
            weight = 1.0 if view.decision.side == self.side else -self.care
        return score + Position(study(game.content, game.world), fight).standing(self.side)

    def _goes_on(self, game: Game, answer: str, fight: Fight) -> bool:
        try:
            game.choose(answer)
        except Stuck:  # The game itself will say so, if it ever gets there.
            return False
        return game.decision is not None and game.world.fight is fight and fight.round <= self.last_round
