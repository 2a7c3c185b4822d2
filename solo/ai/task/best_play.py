"""Best play in a Dramatic Task, by dynamic programming on a deck that never runs down."""

from functools import cache, lru_cache
from itertools import accumulate, pairwise
from math import inf
from typing import NamedTuple

from solo.ai.chances import botch_of, tail_of
from solo.model.rolls import Roller
from solo.odds.tasks import CLUB, FULL, JOKER, PLAIN

A_CLUB, A_PLAIN, A_JOKER = (count / sum(FULL) for count in FULL)
"""The chance of drawing one."""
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


class _Cards(NamedTuple):
    """By the card in hand, and then by Bennies."""

    keeping: dict[int, list[float]]
    drawing: dict[int, list[float]]


class Plan:
    """It gives the worth of a moment, with `turns` to come after it and `wanted` tokens to go.

    That is worked out for every number of Bennies at once, since the worth with each builds on one fewer.
    """

    def __init__(self, terms: Terms, most_bennies: int = MOST_BENNIES) -> None:
        self.terms, self._bennies = terms, range(most_bennies + 1)
        self._between_turns, self._cards = cache(self._find_between_turns), cache(self._find_cards)
        self._rolls = lru_cache(maxsize=256)(self._find_rolls)

    def waiting(self, turns: int, wanted: int, bennies: int) -> float:
        return self._between_turns(turns)[bennies][max(0, wanted)]

    def drawing(self, turns: int, wanted: int, bennies: int, held: int) -> float:
        return self._cards(turns, wanted).drawing[held][bennies]

    def keeping(self, turns: int, wanted: int, bennies: int, card: int) -> float:
        return self._cards(turns, wanted).keeping[card][bennies]

    def stopping(self, turns: int, wanted: int, bennies: int, club: bool, earned: int) -> float:
        return self._stops(turns, wanted, bennies, club)[earned]

    def rolling(
        self, turns: int, wanted: int, bennies: int, needed: int, club: bool, best: int, way: Way | None
    ) -> float:
        """About to roll, with `best` tokens from the throws before."""
        return self._rolls(turns, wanted, needed, club, way)[bennies][best]

    def _over(self, wanted: int, bennies: int, botched: bool = False) -> float:
        terms = self.terms
        earned = terms.credit * (1 - wanted / terms.tokens)
        passed = wanted <= terms.spare and not botched
        return earned + (1 - terms.credit) * passed + terms.price * bennies

    def _find_between_turns(self, turns: int) -> list[list[float]]:
        """By Bennies, and then by the tokens wanted."""
        return [
            [
                self.drawing(turns - 1, wanted, bennies, CLUB)
                if turns and wanted
                else self._over(wanted, bennies)
                for wanted in range(self.terms.tokens + 1)
            ]
            for bennies in self._bennies
        ]

    def _find_cards(self, turns: int, wanted: int) -> _Cards:
        keeping = {
            card: [
                it[0] for it in self._find_rolls(turns, wanted, self.terms.needed - card, card == CLUB, None)
            ]
            for card in (CLUB, PLAIN, JOKER)
        }
        keeping[CLUB] = [*map(max, keeping[CLUB], (it[wanted] for it in self._between_turns(turns)))]
        drawing: dict[int, list[float]] = {CLUB: [], PLAIN: [], JOKER: []}
        for bennies in self._bennies:
            holding = {card: worths[bennies] for card, worths in keeping.items()}
            for card in (CLUB, PLAIN) if bennies else ():
                holding[card] = max(holding[card], drawing[card][bennies - 1])
            lucky = keeping[JOKER][min(bennies + self.terms.jokers_wild, self._bennies[-1])]
            for held, worths in drawing.items():
                worths.append(A_CLUB * holding[held] + A_PLAIN * holding[max(held, PLAIN)] + A_JOKER * lucky)
        return _Cards(keeping, drawing)

    def _stops(self, turns: int, wanted: int, bennies: int, club: bool) -> list[float]:
        """By the tokens earned. A token lost comes last, so that -1 finds it."""
        waiting = self._between_turns(turns)[bennies]
        stops = [*waiting[wanted::-1], waiting[min(wanted + 1, self.terms.tokens)]]
        if club and self.terms.club_fails:
            stops[0] = stops[-1] = self._over(wanted, bennies, botched=True)
        return stops

    def _find_rolls(
        self, turns: int, wanted: int, needed: int, club: bool, way: Way | None
    ) -> list[list[float]]:
        """By Bennies, and then by the best of the throws before."""
        botch, exactly, at_most = _throws(way or Way(self.terms.roller, 0), needed, wanted)
        rolls, again = [], [-inf] * (wanted + 1)
        for bennies in self._bennies:
            stops = self._stops(turns, wanted, bennies, club)
            better, worths = botch * stops[-1], again[:]
            for best in range(wanted, -1, -1):
                after = stops[best] if stops[best] > again[best] else again[best]
                worths[best] = better + at_most[best] * after
                better += exactly[best] * after
            rolls.append(again := worths)
        return rolls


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
    """For reading ahead. The Bennies that Jokers may bring would make it several times the work."""
    return Plan(terms._replace(jokers_wild=False), bennies).waiting(turns, terms.tokens, bennies)
