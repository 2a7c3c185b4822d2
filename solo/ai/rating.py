"""What an option is thought to be worth."""

from msgspec import Struct

from solo.model import Option


class Rating(Struct, frozen=True, gc=False):
    """In a scene, 1 is the difference between winning and losing it; on the road, the whole adventure."""

    gain: float = 0.0
    """What it brings by itself, on exact odds: harm, tokens, and Bennies spent."""
    promise: float = 0.0
    """A guess at what it leads to."""

    @property
    def total(self) -> float:
        return self.gain + self.promise


Rated = tuple[Option, Rating]
NOTHING = Rating()


def together(ratings: list[Rating]) -> Rating:
    gain = promise = 0.0
    for it in ratings:
        gain, promise = gain + it.gain, promise + it.promise
    return Rating(gain, promise)


def best_of(rated: list[Rated]) -> Rated:
    """The first, of equals."""
    totals = [rating.gain + rating.promise for _, rating in rated]
    return rated[totals.index(max(totals))]
