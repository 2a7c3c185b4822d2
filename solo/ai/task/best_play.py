"""Best play in a Dramatic Task, by dynamic programming on a deck that never runs down."""

from functools import cache, lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from solo.ai.chances import botch_of, tail_of
from solo.model.rolls import Roller
from solo.odds.tasks import CLUB, FULL, JOKER, PLAIN

DRAWS = tuple(zip((CLUB, PLAIN, JOKER), (count / sum(FULL) for count in FULL), strict=True))
MOST_BENNIES = 5


class Terms(NamedTuple):
    roller: Roller
    needed: int
    """What the dice must show in a round with a plain card."""
    tokens: int
    spare: int
    """The tokens that can be missed in a success."""
    credit: float
    """What all but the last token are worth in a failure."""
    price: float
    """What a Benny is worth afterwards."""
    club_fails: bool
    jokers_wild: bool


class Way(NamedTuple):
    """One round's roll, where that is not the usual."""

    roller: Roller
    bonus: int


class Plan:
    """Each method gives the worth of a moment, with `turns` to come after it and `wanted` tokens to go."""

    def __init__(self, terms: Terms) -> None:
        self.terms = terms
        self.waiting = cache(self._waiting)
        self.holding = cache(self._holding)
        self._stops = cache(self._find_stops)
        self._rolls = cache(self._find_rolls)

    def _over(self, wanted: int, bennies: int, botched: bool = False) -> float:
        terms = self.terms
        earned = terms.credit * (1 - wanted / terms.tokens)
        passed = wanted <= terms.spare and not botched
        return earned + (1 - terms.credit) * passed + terms.price * bennies

    def _waiting(self, turns: int, wanted: int, bennies: int) -> float:
        if wanted <= 0 or not turns:
            return self._over(max(0, wanted), bennies)
        return self.drawing(turns - 1, wanted, bennies, CLUB)

    def drawing(self, turns: int, wanted: int, bennies: int, held: int) -> float:
        lucky, worth = min(bennies + self.terms.jokers_wild, MOST_BENNIES), 0.0
        for card, chance in DRAWS:
            worth += chance * self.holding(
                turns, wanted, lucky if card == JOKER else bennies, max(held, card)
            )
        return worth

    def keeping(self, turns: int, wanted: int, bennies: int, card: int) -> float:
        rolled = self._rolls(turns, wanted, bennies, self.terms.needed - card, card == CLUB, None)[0]
        return max(rolled, self.waiting(turns, wanted, bennies)) if card == CLUB else rolled

    def _holding(self, turns: int, wanted: int, bennies: int, card: int) -> float:
        kept = self.keeping(turns, wanted, bennies, card)
        may_redraw = bennies and card != JOKER
        return max(kept, self.drawing(turns, wanted, bennies - 1, card)) if may_redraw else kept

    def stopping(self, turns: int, wanted: int, bennies: int, club: bool, earned: int) -> float:
        return self._stops(turns, wanted, bennies, club)[earned]

    def rolling(
        self, turns: int, wanted: int, bennies: int, needed: int, club: bool, best: int, way: Way | None
    ) -> float:
        """About to roll, with `best` tokens from the throws before."""
        return self._rolls(turns, wanted, bennies, needed, club, way)[best]

    def _find_stops(self, turns: int, wanted: int, bennies: int, club: bool) -> list[float]:
        """By the tokens earned. A token lost comes last, so that -1 finds it."""
        if not club:
            left = (*range(wanted, -1, -1), min(wanted + 1, self.terms.tokens))
            return [self.waiting(turns, it, bennies) for it in left]
        stops = self._stops(turns, wanted, bennies, False)
        undone = self._over(wanted, bennies, botched=True)
        return [undone, *stops[1:-1], undone] if self.terms.club_fails else stops

    def _find_rolls(
        self, turns: int, wanted: int, bennies: int, needed: int, club: bool, way: Way | None
    ) -> list[float]:
        """`rolling`, for each `best`."""
        botch, exactly, at_most = _throws(way or Way(self.terms.roller, 0), needed, wanted)
        after = self._stops(turns, wanted, bennies, club)
        better = botch * after[-1]
        if bennies:
            again = self._rolls(turns, wanted, bennies - 1, needed, club, way)
            after = [stop if stop > roll else roll for stop, roll in zip(after, again, strict=False)]
        worths = [0.0] * (wanted + 1)
        for best in range(wanted, -1, -1):
            worths[best] = better + at_most[best] * after[best]
            better += exactly[best] * after[best]
        return worths


@lru_cache(maxsize=4096)
def _throws(way: Way, needed: int, wanted: int) -> tuple[float, list[float], list[float]]:
    """The chance of a Critical Failure; and else of each number of tokens, and of no more than that."""
    botch, exactly = botch_of(way.roller.sides, way.roller.wild), [0.0] * (wanted + 1)
    tail = (1 - botch, *tail_of(*way.roller, needed, wanted), 0.0)
    for successes, (at_least, more) in enumerate(pairwise(tail)):
        exactly[min(wanted, successes and successes + way.bonus)] += at_least - more
    return botch, exactly, list(accumulate(exactly))


plan_for = lru_cache(maxsize=256)(Plan)


@lru_cache(maxsize=8192)
def worth_at_the_start(terms: Terms, turns: int, bennies: int) -> float:
    """For reading ahead. The Bennies that Jokers may bring would make it five times the work."""
    return Plan(terms._replace(jokers_wild=False)).waiting(turns, terms.tokens, bennies)
